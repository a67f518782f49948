import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { agentFiles } from '../../jobs/init/agents.js';
import { present } from '../../core/render/document.js';
import { type AgentName, AGENTS } from '../../core/settings/agents.js';
import type { Env } from '../../core/settings/env.js';
import { SetupError } from '../../core/settings/setup-error.js';
import { findProgram } from '../../adapters/workspace/find-program.js';
import { readTextFile } from '../text-file.js';
import { VARIABLES } from './variables.js';

export interface Registered {
  written: string[];
  kept: string[];
  next: string[];
}

/** Merges the server, the hook and the skill into the agent's files. If one cannot be read, none is written. */
export function registerAgent(agent: AgentName, root: string, env: Env): Registered {
  // Never a bare npx, which would download whatever package has this name.
  const isLocal = existsSync(join(root, 'node_modules/.bin/issuegate'));
  const files = Object.entries(
    agentFiles(agent, isLocal ? ['npx', '--no-install', 'issuegate'] : ['issuegate'], VARIABLES),
  );
  const edits = files.map(([path, register]) => {
    const before = existsSync(join(root, path)) ? readTextFile(join(root, path), '--agent') : '';
    try {
      return { path, before, after: register(before) };
    } catch (error) {
      throw new SetupError(
        `Cannot add to ${path} (${faultIn(error as Error)}). Correct that file and run again; nothing was written.`,
      );
    }
  });
  const changed = edits.filter(({ before, after }) => before !== after);
  for (const { path, after } of changed) {
    try {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), after);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      throw new SetupError(`Cannot write ${path} (${code}). Make ${dirname(path)} a folder that you can write to.`);
    }
  }
  return {
    written: changed.map(({ path }) => path),
    kept: edits.filter((edit) => !changed.includes(edit)).map(({ path }) => path),
    next: present([
      !isLocal &&
        !findProgram('issuegate', env, null) &&
        'Put issuegate on your PATH, where the agent will look for it.',
      changed.length > 0 && 'Commit these files to the main branch. Until then, they count as part of the change.',
      "Set ISSUEGATE_API_KEY to your model's key where the agent runs, or add model flags to both commands.",
      AGENTS[agent].next,
    ]),
  };
}

/** The JSON parser's message quotes the file from its start, so that part is dropped. The line number is a separate property. */
function faultIn({ name, message, line }: Error & { line?: number }): string {
  if (name === 'ZodError') return 'a section is not an object';
  const what = message.replace(/, ".*/s, '').split('\n')[0] ?? '';
  return line ? `Line ${line}: ${what}` : what;
}
