import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, onTestFinished } from 'vitest';
import { BASE, ISSUE, SCRIPT, UNFINISHED } from '../../support/audit-script.js';
import { CLEAN_ENV, DIST } from '../../support/bundle.js';
import { startModelServer } from '../../support/model-server.js';
import { makeRepository, scratchDirectory, writeFiles } from '../../support/repository.js';

export const TASK = `# ${ISSUE.title}\n\n${ISSUE.body}\n`;
export const CONFIG = '.github/issuegate.yml';
const THREE_KEYS = ['verdict', 'missing_items', 'suggested_follow_up'];

/** The built server in a repository with unfinished work. `options` may give other `flags`, `cwd` and `env`. */
export async function connected(script, base, options = () => ({})) {
  const { root, commit } = makeRepository({ ...BASE, 'task.md': TASK, ...base });
  writeFiles(root, UNFINISHED);
  const model = await startModelServer({ ...SCRIPT, ...script });
  const flags = ['--base-url', model.url, '--api-key', 'dummy-key-1', '--sandbox', 'none'];
  const given = options(root);
  const env = { ...CLEAN_ENV, XDG_STATE_HOME: scratchDirectory(), ...given.env };
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [join(DIST, 'cli.js'), 'mcp', ...flags, ...(given.flags ?? [])],
      cwd: given.cwd ?? root,
      env,
    }),
  );
  onTestFinished(() => client.close());
  async function call(name, args = {}, options) {
    const { content, structuredContent, isError } = await client.callTool({ name, arguments: args }, options);
    if (!structuredContent) return { isError, text: content[0].text };
    expect(JSON.parse(content[0].text)).toEqual(structuredContent);
    expect(Object.keys(structuredContent).slice(0, 3)).toEqual(THREE_KEYS);
    return { ...structuredContent, isError };
  }
  return { root, commit, model, client, call, env };
}
