import { posix } from 'node:path';
import type { Settings } from '../settings/settings.js';
import type { Folder } from './stack.js';

/** The part of a tree that stacks read. */
export interface Files {
  paths(): Promise<string[]>;
  read(path: string): Promise<{ kind: string; text?: string }>;
  search(text: string, glob?: string): Promise<{ matches: unknown[] }>;
}

export async function openFolder(files: Files, prefix: string): Promise<Folder> {
  const all = await files.paths();
  const tracked = new Set(all);
  const at = (directory: string): Folder => {
    const start = workingDirectoryPrefix({ 'working-directory': directory });
    let paths: string[] | undefined;
    return {
      directory: start.slice(0, -1) || '.',
      get paths() {
        return (paths ??= pathsUnder(start, all));
      },
      has: (path) => tracked.has(start + path),
      read: async (path) => (await readText(files, start + path)).replace(/^\ufeff/, ''),
      holds: async (text, glob) => (await files.search(text, `${start}**/${glob}`)).matches.length > 0,
      open: (path) => at(posix.join(directory, path)),
    };
  };
  return at(prefix || '.');
}

/** The paths under `prefix`, relative to it. */
export function pathsUnder(prefix: string, paths: string[]): string[] {
  return paths.filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length));
}

/** Empty when there is no such text file. */
export async function readText(files: Files, path: string): Promise<string> {
  return (await files.read(path)).text ?? '';
}

/** The working directory with a closing slash; empty for the root. */
export function workingDirectoryPrefix(settings: Pick<Settings, 'working-directory'>): string {
  return posix.normalize(`${settings['working-directory']}/`).replace(/^\.\/$/, '');
}
