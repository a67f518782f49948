import { existsSync, mkdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Host } from './sandbox.js';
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
export function openCaches(host: Host): Caches {
  const { settings, env, directory } = host;
  const caches = settings['setup-command'] || settings['allow-network'] ? privateCaches(directory) : hostCaches(env);
  const rustup = join(homeOf(env), '.rustup');
  const toolchains = existing({ RUSTUP_HOME: env.RUSTUP_HOME ?? rustup });
  // Keyed by content, so one job's entries cannot be mistaken for another's.
  const goBuild = join(directory, 'go-build');
  mkdirSync(goBuild);
  return {
    shown: [...caches.shown, ...Object.values(toolchains)],
    mounts: (network) => [...caches.mounts(network), '--bind', goBuild, GO_BUILD],
    variables: (network) => ({ ...toolchains, ...caches.variables(network), GOCACHE: GO_BUILD }),
  };
}

/** Shared by all trees. Maven's repository stays in each tree's home, since `mvn install` puts the project in it. */
function privateCaches(directory: string): Caches {
  const downloads = join(directory, 'downloads');
  mkdirSync(downloads);
  const under = (folders: Record<string, string>) =>
    Object.fromEntries(Object.entries(folders).map(([name, folder]) => [name, join(DOWNLOADS, folder)]));
  return {
    shown: [],
    mounts: (network) => [network ? '--bind' : '--ro-bind', downloads, DOWNLOADS],
    variables: (network) => ({
      ...under({ GOMODCACHE: 'go', CARGO_HOME: 'cargo', COREPACK_HOME: 'corepack' }),
      ...(network && under({ npm_config_cache: 'npm', PIP_CACHE_DIR: 'pip' })),
      CARGO_INSTALL_ROOT: join(SANDBOX_HOME, '.local'),
    }),
  };
}

function hostCaches(env: NodeJS.ProcessEnv): Caches {
  const home = homeOf(env);
  const cargo = env.CARGO_HOME ?? join(home, '.cargo');
  const named = existing({
    GOMODCACHE: env.GOMODCACHE ?? join(env.GOPATH?.split(delimiter)[0] || join(home, 'go'), 'pkg/mod'),
    COREPACK_HOME: env.COREPACK_HOME ?? join(home, '.cache/node/corepack'),
    PLAYWRIGHT_BROWSERS_PATH: env.PLAYWRIGHT_BROWSERS_PATH ?? join(home, '.cache/ms-playwright'),
  });
  // Only these parts: the folders around them hold registry logins.
  const inHome = existing({
    '.cargo/registry': join(cargo, 'registry'),
    '.cargo/git': join(cargo, 'git'),
    '.m2/repository': join(home, '.m2/repository'),
  });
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
