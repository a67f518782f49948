import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { hasSetup, type SandboxContext, neededByStacks, STACK_NEEDS } from './sandbox.js';
import { homeOf } from './visible.js';

export const SANDBOX_HOME = '/issuegate/home';
const DOWNLOADS = '/issuegate/downloads';
const GO_BUILD = '/issuegate/go-build';

export interface Caches {
  /** Host paths to mount read-only at the same path. */
  visible: string[];
  mounts(network: boolean): string[];
  variables(network: boolean): Record<string, string>;
}

/** If commands can download, they get private caches. Otherwise they read the host's caches. */
export function openCaches(host: SandboxContext): Caches & { written: string[] } {
  const { settings, env, directory } = host;
  const caches = hasSetup(settings) || settings['allow-network'] ? privateCaches(directory) : hostCaches(env);
  const rustup = join(homeOf(env), '.rustup');
  const toolchains = existing({ RUSTUP_HOME: env.RUSTUP_HOME ?? rustup });
  // Go keys its build cache by content, so base and head can share it.
  const goBuild = join(directory, 'go-build');
  mkdirSync(goBuild);
  return {
    written: [goBuild, join(directory, 'downloads')],
    visible: [...caches.visible, ...Object.values(toolchains)],
    mounts: (network) => [...caches.mounts(network), '--bind', goBuild, GO_BUILD],
    variables: (network) => ({ ...toolchains, ...caches.variables(network), GOCACHE: GO_BUILD }),
  };
}

/** Empty download caches, shared by all scratch copies. */
function privateCaches(directory: string): Caches {
  const downloads = join(directory, 'downloads');
  mkdirSync(downloads);
  const under = (names: string[]) =>
    Object.fromEntries(names.map((name) => [name, join(DOWNLOADS, name.toLowerCase())]));
  return {
    visible: [],
    mounts: (network) => [network ? '--bind' : '--ro-bind', downloads, DOWNLOADS],
    variables: (network) => ({
      ...under(neededByStacks('downloads')),
      ...(network && under(neededByStacks('installCaches'))),
      CARGO_INSTALL_ROOT: join(SANDBOX_HOME, '.local'),
    }),
  };
}

function hostCaches(env: NodeJS.ProcessEnv): Caches {
  const home = homeOf(env);
  const caches = STACK_NEEDS.map((needs) => needs.hostCaches?.(env, home) ?? {});
  const all = (part: 'named' | 'inHome') =>
    existing(Object.fromEntries(caches.flatMap((cache) => Object.entries(cache[part] ?? {}))));
  const [named, inHome] = [all('named'), all('inHome')];
  const userPackages = join(home, '.local/lib');
  return {
    visible: [...Object.values(named), userPackages],
    mounts: () => Object.entries(inHome).flatMap(([path, source]) => ['--ro-bind', source, join(SANDBOX_HOME, path)]),
    variables: () => ({ ...named, ...(existsSync(userPackages) && { PYTHONUSERBASE: join(home, '.local') }) }),
  };
}

function existing(paths: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(paths).filter(([, path]) => existsSync(path)));
}
