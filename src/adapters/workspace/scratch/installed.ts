import { existsSync, realpathSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { execa } from 'execa';
import { pathDirectories, isWithin, statInside, walk } from '../files.js';
import { checkoutFiles } from '../git.js';
import { isSecretAmongPackages } from '../secret-files.js';

// Files that installing a project creates next to its sources.
export const COMPILED = /\.(?:so|dylib|node)$/;
const METADATA = /(?:\.egg-info|^_version\.py)$/;

/** The folders of one scratch copy, as the host sees them. */
export interface CopyFolders {
  directory: string;
  tree: string;
  home: string;
  /** Emptied before each command. */
  temporary: string;
}

/** An untracked folder or file that was installed for the checkout, such as `node_modules`. */
export interface InstalledDependency {
  kind: 'node' | 'python' | 'vendor' | 'built';
  source: string;
  /** From the repository's root; null for an activated virtual environment outside it. */
  path: string | null;
  /** Files inside it that usually hold secrets, relative to `source`. Commands do not get them. */
  secrets: string[];
}

export async function findInstalled(checkout: string | null, env: NodeJS.ProcessEnv): Promise<InstalledDependency[]> {
  const outside = pathDirectories(env)
    .map((bin) => resolve(bin, '..'))
    .find((folder) => isVirtualEnvironment(folder) && (checkout === null || !isWithin(realpathSync(folder), checkout)));
  const activated: InstalledDependency[] = outside
    ? [{ kind: 'python', source: outside, path: null, secrets: secretsIn(outside) }]
    : [];
  if (checkout === null) return activated;

  const list = (...flags: string[]) => checkoutFiles(checkout, ['--others', '--directory', ...flags]);
  // The second listing looks inside folders that are new but not ignored.
  const listings = await Promise.all([list(), list('--ignored', '--exclude-standard')]);
  const untracked = new Set(listings.flat().map((path) => path.replace(/\/$/, '')));
  const inside = [...untracked].toSorted().flatMap((path): InstalledDependency[] => {
    const kind = kindOf(checkout, path);
    if (!kind) return [];
    const source = realpathSync(join(checkout, path));
    return [{ kind, source, path, secrets: kind === 'built' ? [] : secretsIn(source) }];
  });
  return [...activated, ...inside];
}

function secretsIn(folder: string): string[] {
  const secrets: string[] = [];
  for (const [path, entry] of walk(folder, () => true))
    if (entry.isFile() && isSecretAmongPackages(path)) secrets.push(path);
  return secrets;
}

function kindOf(checkout: string, path: string): InstalledDependency['kind'] | null {
  const [fullPath, name] = [join(checkout, path), basename(path)];
  const found = statInside(checkout, path);
  if (!found || !existsSync(fullPath)) return null;
  if (COMPILED.test(name) || METADATA.test(name)) return found.isSymbolicLink() ? null : 'built';
  if (!statSync(fullPath).isDirectory()) return null;
  if (name === 'node_modules') return 'node';
  if (name === 'vendor') return 'vendor';
  return isVirtualEnvironment(fullPath) ? 'python' : null;
}

function isVirtualEnvironment(folder: string): boolean {
  return existsSync(join(folder, 'pyvenv.cfg'));
}

/**
 * Where each dependency goes in a scratch copy. It is skipped if the tree has a file there, or the path leads through
 * a symlink.
 */
export function copyDestinations(
  installed: InstalledDependency[],
  folders: CopyFolders,
): { item: InstalledDependency; copy: string }[] {
  return installed.flatMap((item) => {
    if (item.path === null) return [{ item, copy: join(folders.directory, 'environment') }];
    const isFree = statInside(folders.tree, dirname(item.path))?.isDirectory() && !statInside(folders.tree, item.path);
    return isFree ? [{ item, copy: join(folders.tree, item.path) }] : [];
  });
}

export async function copyInstalled({ source, secrets }: InstalledDependency, copy: string): Promise<void> {
  await execa('cp', ['-RPp', '--', realpathSync(source), copy]);
  for (const path of secrets) rmSync(join(copy, path), { force: true });
  // Root's copy keeps the original owner, and the sandbox cannot write another user's files.
  if (process.geteuid?.() === 0) await execa('chown', ['-Rh', `0:${process.getegid?.()}`, copy]);
}
