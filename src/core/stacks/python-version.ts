// Which Python a project asks for, and how to select it.
import { join } from 'node:path';
import type { Folder, HostMachine, Usage } from './stack.js';
import { minorVersion, newestFirst, pinnedVersion } from './versions.js';

/** The oldest Python that the workflow's runner has. */
const OLDEST_MINOR = 8;

const pinnedPython = (folder: Folder) => pinnedVersion(folder, 'python', ['.python-version', 'runtime.txt']);

/** The version for the workflow, and the interpreters to try in order. */
export async function pythonVersions(
  folder: Folder,
  usage: Usage,
  isInstalled: (program: string) => boolean,
): Promise<{ version: string; interpreters: string[] }> {
  const pinned = await pinnedPython(folder);
  const required = /^\s*(?:requires-python|python(?:_version)?) *= *["'](?:[>~=]=|[\^~])? *(3\.\d+)/m.exec(
    `${await folder.read('pyproject.toml')}\n${await folder.read('Pipfile')}`,
  )?.[1];
  const isUsable = (version: string) => Number(/^3\.(\d+)$/.exec(version)?.[1]) >= OLDEST_MINOR;
  const wanted = newestFirst(pinned ? [pinned] : usage.versions).filter(isUsable);
  const here = (wanted.length > 0 ? wanted : [required ?? '']).find(
    (each) => isUsable(each) && isInstalled(`python${each}`),
  );
  const own = here ? [`python${here}`] : [];
  return {
    version: (wanted.length > 0 ? (here ?? wanted[0]) : undefined) ?? '3.x',
    // A project that is tested on several versions probably works with the usual one.
    interpreters: wanted.length === 1 ? [...own, 'python3'] : ['python3', ...own],
  };
}

/**
 * pyenv refuses to start if the exact pinned release is not installed. This selects another release of that version,
 * and lets `python3.12` and its like start too.
 */
export async function pickPython(
  folder: Folder,
  { env, home, list, read }: HostMachine,
): Promise<{ variables: Record<string, string>; notice?: string } | null> {
  const root = env.PYENV_ROOT ?? join(home, '.pyenv');
  if (!env.PATH?.includes(join(root, 'shims'))) return null;
  const installed = newestFirst(list(join(root, 'versions')).filter((name) => /^3[\d.]+$/.test(name)));
  const pinned = env.PYENV_VERSION ? undefined : await pinnedPython(folder);
  const matching = installed.filter((name) => `${minorVersion(name)}.`.startsWith(`${pinned}.`));
  const usual = (env.PYENV_VERSION || read(join(root, 'version')).trim() || 'system').split(/[\s:]+/);
  const variables = { PYENV_VERSION: [...new Set([...matching, ...usual, ...installed])].join(':') };
  if (!pinned || matching.length > 0) return { variables };
  const notice = `Python ${pinned} is not installed, so ${usual[0]} ran in its place. To use it, first run: pyenv install ${pinned}`;
  return { variables, notice };
}
