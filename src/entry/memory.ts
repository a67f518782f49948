import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Env } from '../core/settings/env.js';
import { type Settings, valuesIn } from '../core/settings/settings.js';
import { SetupError } from '../core/settings/setup-error.js';
import { type State, NO_STATE, stateFromJson, stateToJson } from '../jobs/review/state.js';
import { digest } from '../core/text/digest.js';
import { homeOf } from '../adapters/workspace/sandbox/visible.js';

// Local runs keep their state outside the working tree. This file only stores it; jobs/review decides what is reused.

const MAX_AGE_MS = 30 * 24 * 3600 * 1000;

export interface Memory {
  /** Empty if there is nothing. */
  read(): string;
  write(text: string): void;
}

/** `key` is any JSON value that identifies this memory. */
export function openMemory(key: unknown, env: Env): Memory {
  const home = env.XDG_STATE_HOME?.startsWith('/') ? env.XDG_STATE_HOME : join(homeOf(env), '.local/state');
  const folder = join(home, 'issuegate');
  const path = join(folder, `${digest(key)}.json`);
  return {
    read() {
      try {
        return readFileSync(path, 'utf8');
      } catch {
        return '';
      }
    },
    write(text) {
      try {
        mkdirSync(folder, { recursive: true, mode: 0o700 });
        deleteOldFiles(folder);
        writeFileSync(`${path}.${process.pid}`, text, { mode: 0o600 });
        renameSync(`${path}.${process.pid}`, path);
      } catch (error) {
        const { code } = error as NodeJS.ErrnoException;
        throw new SetupError(
          `Cannot save results in ${folder} (${code}). Point XDG_STATE_HOME at a folder that you can write to.`,
        );
      }
    },
  };
}

function deleteOldFiles(folder: string): void {
  for (const path of readdirSync(folder).map((name) => join(folder, name))) {
    const changed = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (Date.now() - changed > MAX_AGE_MS) rmSync(path, { force: true });
  }
}

/** The memory of one task in one checkout. With `fresh` it reads as empty, and still saves the new result. */
export function taskMemory(
  { root, settings, env }: { root: string; settings: Settings; env: Env },
  task: string,
  fresh = false,
): Memory | null {
  // A recording has to hold every reply, and a replay has to use them.
  if (settings.record || settings.replay) return null;
  const memory = openMemory([root, task, valuesIn(settings, 'Model')], env);
  return fresh ? { ...memory, read: () => '' } : memory;
}

/** Runs `work` on the saved state, and saves the state that it returns. A failure to save is only a notice. */
export async function withMemory<T extends { state: State }>(
  memory: Memory | null,
  work: (state: State) => Promise<T>,
): Promise<T & { memoryNotices: string[] }> {
  const earlier = stateFromJson(memory?.read() ?? '') ?? NO_STATE;
  const result = await work(earlier);
  try {
    if (result.state !== earlier) memory?.write(stateToJson(result.state));
    return { ...result, memoryNotices: [] };
  } catch (error) {
    return { ...result, memoryNotices: [(error as Error).message] };
  }
}
