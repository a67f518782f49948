import { existsSync, readFileSync, readlinkSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { folderEntries, isWithin, walk } from '../files.js';
import { copyInstalled, placesFor } from '../scratch/installed.js';
import {
  hasSetup,
  emptyFolders,
  toolsIn,
  commandEnvironment,
  findProgram,
  type Host,
  needed,
  pick,
  type Sandbox,
} from './sandbox.js';

const HOST_VARIABLES = ['HOME', 'USER', ...needed('unconfinedVariables')];
/** Launchers, and the files by which Python finds an editable install. */
const EDITABLE = /(?:\.pth|\.egg-link|(?:^|\/)_+editable[^/]*\.py)$/;
const LAUNCHER = /^\.?bin\/[^/]+$/;
const SITE_FOLDERS = 'import site; print(*site.getsitepackages(), site.getusersitepackages(), sep="\\n")';

/** `sandbox: none`. Nothing can be mounted, so dependencies are copied and their paths rewritten. */
export async function openUnconfined(host: Host): Promise<Sandbox | { cause: string }> {
  const pinned = await editableInstall(host);
  if (pinned && !host.installed.some(({ source }) => isWithin(pinned, source))) {
    return {
      cause: `No command was run: ${pinned} makes Python import the checkout, which only the sandbox can redirect to the scratch copy. Install the project in a virtual environment, or use the sandbox.`,
    };
  }
  // An activated environment that knows nothing of the checkout serves as it is.
  const installed = host.installed.filter(({ path }) => path !== null || pinned || hasSetup(host.settings));
  return {
    async furnish(place) {
      const copies = placesFor(installed, place);
      const moves = new Map(copies.map(({ item, copy }) => [item.source, copy]));
      if (host.checkout !== null) moves.set(host.checkout, place.tree);
      const move = mover(moves);
      for (const { item, copy } of copies) {
        await copyInstalled(item, copy);
        if (item.kind !== 'built') relocate(copy, move);
      }
      const launch = (network: boolean, directory: string) => {
        const [TMPDIR = ''] = emptyFolders(place, ['tmp']);
        const tools = hasSetup(host.settings) && toolsIn(place.home, host.env.PATH);
        const env = commandEnvironment(host, network, { ...pick(host.env, HOST_VARIABLES), ...tools, TMPDIR });
        const paths = Object.entries(pick(env, ['PATH', 'VIRTUAL_ENV', 'PYTHONPATH', 'NODE_PATH'])).map(
          ([name, value]) => [name, move(value)] as const,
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
function mover(moves: Map<string, string>): (text: string) => string {
  if (moves.size === 0) return (text) => text;
  const sources = [...moves.keys()]
    .toSorted((a, b) => b.length - a.length)
    .map((path) => path.replace(/[^\w/]/g, '\\$&'));
  const pattern = new RegExp(`(?<![\\w.-])(?:${sources.join('|')})(?![\\w.-])`, 'g');
  return (text) => text.replace(pattern, (path) => moves.get(path) ?? path);
}

function relocate(directory: string, move: (text: string) => string): void {
  for (const [path, entry] of walk(directory, () => true)) {
    const place = join(directory, path);
    if (entry.isSymbolicLink()) {
      const target = readlinkSync(place);
      if (move(target) === target) continue;
      rmSync(place);
      symlinkSync(move(target), place);
    } else if (entry.isFile() && (LAUNCHER.test(path) || EDITABLE.test(path))) {
      const bytes = readFileSync(place);
      if (!bytes.includes(0)) writeFileSync(place, move(bytes.toString()));
    }
  }
}

/** The file, if any, by which the Python on PATH would import the checkout. */
async function editableInstall({ env, checkout }: Host): Promise<string | undefined> {
  const python = findProgram('python3', env, checkout);
  if (checkout === null || !python) return undefined;
  const { stdout } = await execa(python, ['-I', '-c', SITE_FOLDERS], {
    cwd: '/',
    env: pick(env, ['PATH', 'HOME', 'PYENV_VERSION']),
    extendEnv: false,
    reject: false,
    timeout: 30_000,
  });
  const erase = mover(new Map([[checkout, '']]));
  return stdout
    .split('\n')
    .flatMap((folder) => folderEntries(folder).map((name) => join(folder, name)))
    .filter((path) => EDITABLE.test(path) && existsSync(path))
    .find((path) => {
      const text = readFileSync(path, 'utf8');
      return erase(text) !== text;
    });
}
