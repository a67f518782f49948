import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse as parseToml } from 'smol-toml';
import { expect, test } from 'vitest';
import { parse as parseYaml } from 'yaml';
import { registerAgent } from '../../../src/entry/agent/register.js';
import { runCommand } from '../../support/in-process.js';
import { makeRepository, scratchDirectory, writeFiles } from '../../support/repository.js';

const SERVER = { command: 'issuegate', args: ['mcp'] };
const IN_EDITOR = { ...SERVER, args: ['mcp', '--workspace', '${workspaceFolder}'] };
const command = (agent) => `issuegate hook --agent ${agent}`;
const nested = (agent, timeout) => [{ hooks: [{ type: 'command', command: command(agent), timeout }] }];

function folder(files = {}) {
  const root = scratchDirectory();
  writeFiles(root, files);
  return { root, read: (path) => readFileSync(join(root, path), 'utf8') };
}

test.each(
  Object.entries({
    claude: {
      '.mcp.json': { mcpServers: { issuegate: SERVER } },
      '.claude/settings.json': { hooks: { Stop: nested('claude', 600) } },
    },
    codex: {
      '.codex/config.toml': {
        mcp_servers: {
          issuegate: {
            ...SERVER,
            env_vars: expect.arrayContaining(['ISSUEGATE_API_KEY', 'AWS_REGION', 'HTTPS_PROXY', 'NODE_EXTRA_CA_CERTS']),
          },
        },
      },
      '.codex/hooks.json': { hooks: { Stop: nested('codex', 600) } },
    },
    cursor: {
      '.cursor/mcp.json': { mcpServers: { issuegate: IN_EDITOR } },
      '.cursor/hooks.json': { version: 1, hooks: { stop: [{ command: command('cursor'), timeout: 600 }] } },
    },
    gemini: {
      '.gemini/settings.json': {
        mcpServers: { issuegate: { ...SERVER, env: { JIRA_URL: '$JIRA_URL' } } },
        hooks: { AfterAgent: nested('gemini', 600_000) },
      },
    },
    copilot: {
      '.vscode/mcp.json': { servers: { issuegate: { type: 'stdio', ...IN_EDITOR } } },
      '.github/mcp.json': { mcpServers: { issuegate: SERVER } },
      '.github/hooks/issuegate.json': {
        version: 1,
        hooks: { agentStop: [{ bash: command('copilot'), timeoutSec: 600 }] },
      },
    },
  }),
)('%s gets the server, the hook and the skill, once', (agent, expected) => {
  const { root, read } = folder();
  const { written } = registerAgent(agent, root, {});
  for (const [path, value] of Object.entries(expected))
    expect((path.endsWith('toml') ? parseToml : JSON.parse)(read(path))).toMatchObject(value);
  expect(written.at(-1)).toBe(`${agent === 'claude' ? '.claude' : '.agents'}/skills/issuegate/SKILL.md`);
  expect(parseYaml(read(written.at(-1)).split('---')[1])).toEqual({
    name: 'issuegate',
    description: expect.any(String),
  });
  expect(registerAgent(agent, root, {})).toMatchObject({ written: [], kept: written });
});

test("the user's entries, comments, indentation and line ends stay", () => {
  const { root, read } = folder({
    '.gemini/settings.json':
      '\ufeff{\r\n\t// Mine\r\n\t"mcpServers": { "other": {}, },\r\n\t"hooks": { "AfterAgent": [{ "hooks": [] }] }\r\n}',
    '.codex/config.toml': '# Mine\n[mcp_servers.other]\ncommand = "x"',
  });
  for (const agent of ['gemini', 'codex']) registerAgent(agent, root, {});
  expect(read('.gemini/settings.json')).toMatch(
    /^\{\r\n\t\/\/ Mine\r\n[^]*"other"[^]*"issuegate"[^]*"hooks": \[\][^]*issuegate hook/,
  );
  expect(read('.codex/config.toml')).toMatch(
    /^# Mine\n\[mcp_servers.other\]\ncommand = "x"\n\n\[mcp_servers.issuegate\]/,
  );
});

test.each(['{ "hooks": ', '[]', '{ "hooks": { "Stop": {} } }'])(
  '%s is refused by name, and nothing is written',
  (text) => {
    const { root } = folder({ '.claude/settings.json': text });
    expect(() => registerAgent('claude', root, {})).toThrow('Cannot add to .claude/settings.json');
    expect(existsSync(join(root, '.mcp.json'))).toBe(false);
  },
);

test.each([
  ['claude', '.mcp.json', '{\n  "a": 1\n  "b": 2\n}', `(Line 3: Unexpected token '"').`],
  ['codex', '.codex/config.toml', 'a = 1\nb =\n', '(Line 2: Invalid TOML document'],
])('a slip in the settings of %s is refused with its line', (agent, path, text, why) => {
  expect(() => registerAgent(agent, folder({ [path]: text }).root, {})).toThrow(`Cannot add to ${path} ${why}`);
});

test('init --agent writes only for the agent, and starts a local install without downloading', async () => {
  const { root } = makeRepository({ 'node_modules/.bin/issuegate': '' });
  const { exitCode, json } = await runCommand(['init', '--agent', 'claude', '--json'], { cwd: root });
  expect([exitCode, json.written.length]).toEqual([0, 3]);
  expect(readFileSync(join(root, '.claude/settings.json'), 'utf8')).toContain('npx --no-install issuegate hook');
});

test('the next steps name a key that the agent will not take for its own, the commit, and the trust that Codex needs', () => {
  const next = registerAgent('codex', folder().root, {}).next.join('\n');
  expect(next).toMatch(/Commit these files[^]*ISSUEGATE_API_KEY[^]*codex exec skips/);
  expect(next).not.toContain('ANTHROPIC_API_KEY');
});
