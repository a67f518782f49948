import { existsSync, lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { pathDirectories, folderEntries, isWithin } from '../files.js';
import { CERTIFICATE_VARIABLES, type SandboxContext, neededByStacks, pick, TOOLCHAIN_VARIABLES } from './sandbox.js';

const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/nix/store', '/sys/devices/system/cpu'];

// The rest of /etc holds password hashes, host keys and registry logins.
const ETC =
  /^(?:alternatives|ld\.so\..*|ld-musl.*|hosts|host\.conf|resolv\.conf|nsswitch\.conf|gai\.conf|services|protocols|localtime|timezone|os-release|debian_version|mime\.types|fonts|crypto-policies|java.*|python3.*|perl|php)$/;
const ETC_NESTED = [
  'ssl/certs',
  'ssl/cert.pem',
  'ssl/openssl.cnf',
  'pki/tls/certs',
  'pki/ca-trust',
  'ca-certificates/extracted',
  'maven/m2.conf',
  'maven/logging',
];

const TOOLCHAIN_MARKERS = [...neededByStacks('toolchainMarkers'), 'Cellar'];
const BIN_SIBLINGS = ['lib', 'lib64', 'libexec', 'include'];

/** These hooks rewrite pyenv's shims after `pip install`. The shims are read-only here, so the install would fail. */
const PYENV_HOOKS = 'pyenv.d/exec';

export const homeOf = (env: NodeJS.ProcessEnv) => env.HOME || homedir();

/** The host paths that commands may read, and the folders inside them that must be hidden. */
export function visiblePaths(
  host: Pick<SandboxContext, 'env' | 'checkout' | 'installed'>,
  more: string[],
): { visible: string[]; hidden: string[] } {
  const { env, checkout, installed } = host;
  const privateFolders = [
    homeOf(env),
    tmpdir(),
    '/etc',
    '/run',
    env.RUNNER_TEMP,
    env.GITHUB_WORKSPACE,
    checkout,
  ].flatMap((path) => (path && existsSync(path) ? [realpathSync(path)] : []));
  const inCheckout = (path: string) => checkout !== null && isWithin(path, checkout);

  const environments = installed.filter(({ kind }) => kind === 'python').map(({ source }) => join(source, 'bin'));
  const bins = [...pathDirectories(env).filter((directory) => !inCheckout(directory)), ...environments];
  const toolchains = [
    ...[...bins, dirname(process.execPath)].flatMap((directory) => toolchainOf(directory, homeOf(env))),
    ...bins
      .flatMap(linkedPrograms)
      .flatMap((program) =>
        basename(dirname(program)) === 'bin' ? toolchainOf(dirname(program), homeOf(env)) : [program],
      ),
    ...Object.values(pick(env, [...TOOLCHAIN_VARIABLES, ...CERTIFICATE_VARIABLES])),
    ...more,
  ]
    .filter((path) => isAbsolute(path) && existsSync(path))
    .flatMap((path) => [resolve(path), realpathSync(path)])
    .filter((path) => !inCheckout(realpathSync(path)) && !inCheckout(path))
    .filter((path) => !privateFolders.some((folder) => isWithin(folder, realpathSync(path))));

  const etc = [...folderEntries('/etc').filter((name) => ETC.test(name)), ...ETC_NESTED].map((name) =>
    join('/etc', name),
  );
  const system = [...SYSTEM, ...etc].filter((path) => existsSync(path));
  const hooks = [...new Set(toolchains)].map((path) => join(path, PYENV_HOOKS)).filter((path) => existsSync(path));
  return {
    visible: outermost([...system, ...toolchains]),
    hidden: [...privateFolders.filter((folder) => system.some((path) => isWithin(folder, path))), ...hooks],
  };
}

/**
 * The paths that the programs in one PATH folder need. `~/.cargo` and `~/.local` also hold logins, so they are never
 * mounted whole.
 */
function toolchainOf(directory: string, home: string): string[] {
  const parent = dirname(directory);
  const name = basename(directory);
  if (parent === resolve(home) || parent === '/') return [directory];
  if (name === 'shims' || basename(parent) === 'node_modules') return [parent];
  if (name !== 'bin') return [directory];
  if (TOOLCHAIN_MARKERS.some((mark) => existsSync(join(parent, mark)))) return [parent];
  return [directory, ...BIN_SIBLINGS.map((sibling) => join(parent, sibling))];
}

/** Where the symlinks among a folder's programs lead, such as a virtual environment's interpreter. */
function linkedPrograms(directory: string): string[] {
  if (/^(?:\/usr)?\/s?bin$/.test(directory)) return [];
  return folderEntries(directory)
    .map((name) => join(directory, name))
    .filter((path) => existsSync(path) && lstatSync(path).isSymbolicLink())
    .filter((path) => {
      const target = lstatSync(realpathSync(path));
      return target.isFile() && (target.mode & 0o111) !== 0;
    })
    .flatMap((path) => [resolve(directory, readlinkSync(path)), realpathSync(path)]);
}

function outermost(paths: string[]): string[] {
  const kept: string[] = [];
  for (const path of [...new Set(paths)].toSorted()) {
    if (!kept.some((outer) => isWithin(path, outer))) kept.push(path);
  }
  return kept;
}
