import { existsSync, readFileSync, readlinkSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { folderEntries, isWithin, walk } from '../files.js';
import { findProgram } from '../find-program.js';
import { copyInstalled, copyDestinations } from '../scratch/installed.js';
import {
  hasSetup,
  emptyFolders,
  userInstallVariables,
  commandEnvironment,
  type SandboxContext,
  neededByStacks,
  pick,
  type Sandbox,
} from './sandbox.js';

const HOST_VARIABLES = ['HOME', 'USER', ...neededByStacks('unconfinedVariables')];
/** The files through which Python finds an editable install. */
const EDITABLE = /(?:\.pth|\.egg-link|(?:^|\/)_+editable[^/]*\.py)$/;
const LAUNCHER = /^\.?bin\/[^/]+$/;
const SITE_FOLDERS = 'import site; print(*site.getsitepackages(), site.getusersitepackages(), sep="\\n")';

/** `sandbox: none`. Nothing can be mounted, so dependencies are copied and their paths rewritten. */
export async function openUnconfined(host: SandboxContext): Promise<Sandbox | { cause: string }> {
  const editable = await findEditableInstall(host);
  if (editable && !host.installed.some(({ source }) => isWithin(editable, source))) {
    return {
      cause: `No command was run: ${editable} makes Python import the checkout, which only the sandbox can redirect to the scratch copy. Install the project in a virtual environment, or use the sandbox.`,
    };
  }
  // An activated virtual environment that does not refer to the checkout needs no copy.
  const installed = host.installed.filter(({ path }) => path !== null || editable || hasSetup(host.settings));
  return {
    async addDependencies(place) {
      const copies = copyDestinations(installed, place);
      const newPaths = new Map(copies.map(({ item, copy }) => [item.source, copy]));
      if (host.checkout !== null) newPaths.set(host.checkout, place.tree);
      const replacePaths = pathReplacer(newPaths);
      for (const { item, copy } of copies) {
        await copyInstalled(item, copy);
        if (item.kind !== 'built') relocate(copy, replacePaths);
      }
      const launch = (network: boolean, directory: string) => {
        const [TMPDIR = ''] = emptyFolders(place, ['tmp']);
        const tools = hasSetup(host.settings) && userInstallVariables(place.home, host.env.PATH);
        const env = commandEnvironment(host, network, { ...pick(host.env, HOST_VARIABLES), ...tools, TMPDIR });
        const paths = Object.entries(pick(env, ['PATH', 'VIRTUAL_ENV', 'PYTHONPATH', 'NODE_PATH'])).map(
          ([name, value]) => [name, replacePaths(value)] as const,
        );
        return {
          bash: host.bash,
          prefix: [],
          cwd: join(place.tree, directory),
          writable: [place.directory],
          env: { ...env, ...Object.fromEntries(paths) },
        };
      };
      return { root: place.tree, launch };
    },
  };
}

/** Replaces whole paths only: `/src/app` is no part of `/src/app-old` or `/usr/src/app`. */
function pathReplacer(newPaths: Map<string, string>): (text: string) => string {
  if (newPaths.size === 0) return (text) => text;
  const sources = [...newPaths.keys()]
    .toSorted((a, b) => b.length - a.length)
    .map((path) => path.replace(/[^\w/]/g, '\\$&'));
  const pattern = new RegExp(`(?<![\\w.-])(?:${sources.join('|')})(?![\\w.-])`, 'g');
  return (text) => text.replace(pattern, (path) => newPaths.get(path) ?? path);
}

function relocate(directory: string, replacePaths: (text: string) => string): void {
  for (const [path, entry] of walk(directory, () => true)) {
    const place = join(directory, path);
    if (entry.isSymbolicLink()) {
      const target = readlinkSync(place);
      if (replacePaths(target) === target) continue;
      rmSync(place);
      symlinkSync(replacePaths(target), place);
    } else if (entry.isFile() && (LAUNCHER.test(path) || EDITABLE.test(path))) {
      const bytes = readFileSync(place);
      if (!bytes.includes(0)) writeFileSync(place, replacePaths(bytes.toString()));
    }
  }
}

/** The file, if any, that makes the Python on PATH import from the checkout. */
async function findEditableInstall({ env, checkout }: SandboxContext): Promise<string | undefined> {
  const python = findProgram('python3', env, checkout);
  if (checkout === null || !python) return undefined;
  const { stdout } = await execa(python, ['-I', '-c', SITE_FOLDERS], {
    cwd: '/',
    env: pick(env, ['PATH', 'HOME', 'PYENV_VERSION']),
    extendEnv: false,
    reject: false,
    timeout: 30_000,
  });
  const removeCheckoutPath = pathReplacer(new Map([[checkout, '']]));
  return stdout
    .split('\n')
    .flatMap((folder) => folderEntries(folder).map((name) => join(folder, name)))
    .filter((path) => EDITABLE.test(path) && existsSync(path))
    .find((path) => {
      const text = readFileSync(path, 'utf8');
      return removeCheckoutPath(text) !== text;
    });
}
