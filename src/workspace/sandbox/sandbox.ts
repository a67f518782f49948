import { existsSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import type { Settings } from '../../settings/settings.js';
import { isWithin } from '../files.js';
import type { Installed } from '../scratch/installed.js';
import type { Launch } from '../shell.js';

/** What a way of running commands is built from. */
export interface Host {
  settings: Settings;
  env: NodeJS.ProcessEnv;
  checkout: string | null;
  installed: Installed[];
  /** A private folder that lasts as long as the runner. */
  directory: string;
  bash: string;
}

/** The folders of one scratch copy, as the host sees them. */
export interface Place {
  directory: string;
  tree: string;
  home: string;
}

/** A scratch copy that has its dependencies. */
export interface Furnished {
  /** The copy's root as a command sees it. */
  root: string;
  launch(network: boolean): Launch;
}

export interface Sandbox {
  furnish(place: Place): Promise<Furnished>;
}

export function searchPath(env: NodeJS.ProcessEnv): string[] {
  return (env.PATH ?? '').split(delimiter).filter((directory) => isAbsolute(directory));
}

/** For programs that run outside the sandbox, which the checkout must not be able to supply. */
export function findProgram(name: string, env: NodeJS.ProcessEnv, checkout: string | null): string | undefined {
  return searchPath(env)
    .filter((directory) => checkout === null || !isWithin(directory, checkout))
    .map((directory) => join(directory, name))
    .find((path) => existsSync(path));
}
