import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Env } from '../core/settings/env.js';
import { type Settings, valuesIn } from '../core/settings/settings.js';
import { SetupError } from '../core/settings/setup-error.js';
import { type State, NO_STATE, stateFromJson, stateToJson } from '../jobs/review/state.js';
import { digest } from '../core/text/digest.js';
import { homeOf } from '../adapters/workspace/sandbox/visible.js';

// What local runs remember lies outside the working tree, and losing it costs only money.

const KEPT_MILLISECONDS = 30 * 24 * 3600 * 1000;

export interface Memory {
  /** Empty if there is nothing. */
  read(): string;
  write(text: string): void;
}

/** `about` is any JSON value that tells this memory from the others. */
export function openMemory(about: unknown, env: Env): Memory {
  const home = env.XDG_STATE_HOME?.startsWith('/') ? env.XDG_STATE_HOME : join(homeOf(env), '.local/state');
  const folder = join(home, 'issuegate');
  const path = join(folder, `${digest(about)}.json`);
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
        forgetOld(folder);
        writeFileSync(`${path}.${process.pid}`, text, { mode: 0o600 });
        renameSync(`${path}.${process.pid}`, path);
      } catch (error) {
        const { code } = error as NodeJS.ErrnoException;
        throw new SetupError(
          `Cannot remember anything in ${folder} (${code}). Point XDG_STATE_HOME at a folder that you can write to.`,
        );
      }
    },
  };
}

function forgetOld(folder: string): void {
  for (const path of readdirSync(folder).map((name) => join(folder, name))) {
    const changed = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (Date.now() - changed > KEPT_MILLISECONDS) rmSync(path, { force: true });
  }
}

interface Work {
  root: string;
  /** Names the issue. */
  task: string;
  settings: Settings;
  env: Env;
  /** Start from nothing, and remember the new result. */
  fresh?: boolean | undefined;
}

/** Gives `work` the state that the last run on this task left. Also returns what to tell if the next could not be kept. */
export async function withMemory<T extends { state: State }>(
  { root, task, settings, env, fresh }: Work,
  work: (state: State) => Promise<T>,
): Promise<T & { unkept: string[] }> {
  // A recording has to hold every reply, and a replay has to use them.
  if (settings.record || settings.replay) return { ...(await work(NO_STATE)), unkept: [] };
  const memory = openMemory([root, task, valuesIn(settings, 'Model')], env);
  const earlier = (fresh ? null : stateFromJson(memory.read())) ?? NO_STATE;
  const result = await work(earlier);
  try {
    if (result.state !== earlier) memory.write(stateToJson(result.state));
    return { ...result, unkept: [] };
  } catch (error) {
    return { ...result, unkept: [(error as Error).message] };
  }
}
