import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { hasSetup, type Host, needed, NEEDS } from './sandbox.js';
import { homeOf } from './visible.js';

export const SANDBOX_HOME = '/issuegate/home';
const DOWNLOADS = '/issuegate/downloads';
const GO_BUILD = '/issuegate/go-build';

export interface Caches {
  /** Host paths to show read-only where they are. */
  shown: string[];
  mounts(network: boolean): string[];
  variables(network: boolean): Record<string, string>;
}

/** Commands that can download get caches of their own; the others read the host's. */
export function openCaches(host: Host): Caches & { written: string[] } {
  const { settings, env, directory } = host;
  const caches = hasSetup(settings) || settings['allow-network'] ? privateCaches(directory) : hostCaches(env);
  const rustup = join(homeOf(env), '.rustup');
  const toolchains = existing({ RUSTUP_HOME: env.RUSTUP_HOME ?? rustup });
  // Keyed by content, so one run's entries cannot be mistaken for another's.
  const goBuild = join(directory, 'go-build');
  mkdirSync(goBuild);
  return {
    written: [goBuild, join(directory, 'downloads')],
    shown: [...caches.shown, ...Object.values(toolchains)],
    mounts: (network) => [...caches.mounts(network), '--bind', goBuild, GO_BUILD],
    variables: (network) => ({ ...toolchains, ...caches.variables(network), GOCACHE: GO_BUILD }),
  };
}

/** Shared by all trees. */
function privateCaches(directory: string): Caches {
  const downloads = join(directory, 'downloads');
  mkdirSync(downloads);
  const under = (names: string[]) =>
    Object.fromEntries(names.map((name) => [name, join(DOWNLOADS, name.toLowerCase())]));
  return {
    shown: [],
    mounts: (network) => [network ? '--bind' : '--ro-bind', downloads, DOWNLOADS],
    variables: (network) => ({
      ...under(needed('downloads')),
      ...(network && under(needed('installCaches'))),
      CARGO_INSTALL_ROOT: join(SANDBOX_HOME, '.local'),
    }),
  };
}

function hostCaches(env: NodeJS.ProcessEnv): Caches {
  const home = homeOf(env);
  const caches = NEEDS.map((needs) => needs.hostCaches?.(env, home) ?? {});
  const all = (part: 'named' | 'inHome') =>
    existing(Object.fromEntries(caches.flatMap((cache) => Object.entries(cache[part] ?? {}))));
  const [named, inHome] = [all('named'), all('inHome')];
  const userPackages = join(home, '.local/lib');
  return {
    shown: [...Object.values(named), userPackages],
    mounts: () => Object.entries(inHome).flatMap(([path, source]) => ['--ro-bind', source, join(SANDBOX_HOME, path)]),
    variables: () => ({ ...named, ...(existsSync(userPackages) && { PYTHONUSERBASE: join(home, '.local') }) }),
  };
}

function existing(paths: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(paths).filter(([, path]) => existsSync(path)));
}
