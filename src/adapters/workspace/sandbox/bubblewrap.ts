import { existsSync, mkdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { SANDBOX_COMMANDS } from '../../../core/settings/config-file.js';
import { digest } from '../../../core/text/digest.js';
import { type Place, copyInstalled, type Installed, placesFor } from '../scratch/installed.js';
import { openCaches, SANDBOX_HOME } from './caches.js';
import {
  emptyFolders,
  toolsIn,
  hasSetup,
  commandEnvironment,
  findProgram,
  type Host,
  type Sandbox,
} from './sandbox.js';
import { visiblePaths } from './visible.js';

const ISOLATION = ['--unshare-all', '--unshare-user', '--cap-drop', 'ALL', '--die-with-parent', '--as-pid-1'];
// Root may write kernel settings without any capability.
const KERNEL = ['--proc', '/proc', '--ro-bind', '/proc/sys', '/proc/sys', '--dev', '/dev'];
const TEMPORARY = ['/tmp', '/var/tmp', '/dev/shm'];
/** Stops a fork bomb between two looks at the limits. The kernel counts threads too, and exempts root. */
const THREADS_IN_PROCESS = 8;
const FEWEST_THREADS = 4096;

/** What to do when bubblewrap is missing or refused. */
function remedy({ env }: Host, locally: string): string {
  if (env.GITHUB_ACTIONS)
    return `On an Ubuntu runner, add this step before issuegate's: - run: ${SANDBOX_COMMANDS.join(' && ')}`;
  return `${locally} Or, for code that you trust, set sandbox to none; issuegate init --sandbox none remembers that for this repository.`;
}

export async function openBubblewrap(host: Host): Promise<Sandbox | { cause: string }> {
  const bwrap = findProgram('bwrap', host.env, host.checkout);
  if (!bwrap) {
    return {
      cause: `No command was run, because there is no sandbox. ${remedy(host, 'On Linux, install bubblewrap (sudo apt-get install bubblewrap).')}`,
    };
  }
  const caches = openCaches(host);
  const { shown, covered } = visiblePaths(host, caches.shown);
  const files = [...readOnly(shown, covered), ...standInSettings(host.directory, shown)];
  const system = [...ISOLATION, ...KERNEL];
  const trial = await execa(bwrap, [...system, '--tmpfs', '/tmp', ...files, host.bash, '--norc', '-c', ':'], {
    env: {},
    extendEnv: false,
    stdin: 'ignore',
    reject: false,
    timeout: 30_000,
  });
  if (trial.failed) {
    return {
      cause: `No command was run, because the sandbox does not start (${trial.stderr.trim() || 'no message'}). ${remedy(host, 'On Ubuntu, run sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0 first; a container must allow user namespaces.')}`,
    };
  }

  // At the checkout's own path, editable installs and workspace links lead into the scratch copy.
  const root = host.checkout ?? '/issuegate/project';
  const mountDependencies = dependencyMounts(host, root);
  const threads = Math.max(FEWEST_THREADS, THREADS_IN_PROCESS * host.settings['process-limit']);
  const bounded = [host.bash, '--norc', '-c', `ulimit -u ${threads} 2> /dev/null; exec "$@"`, host.bash];
  return {
    async furnish(place) {
      const dependencies = await mountDependencies(place);
      // On disk, where disk-limit sees them; in memory they would escape every limit.
      const writable = (paths: string[]) =>
        paths.flatMap((path) => ['--bind', ...emptyFolders(place, [digest(path)]), path]);
      const launch = (network: boolean, directory: string) => ({
        bash: host.bash,
        cwd: '/',
        writable: [place.directory, ...caches.written],
        env: commandEnvironment(host, network, {
          HOME: SANDBOX_HOME,
          USER: 'issuegate',
          ...toolsIn(SANDBOX_HOME, host.env.PATH),
          ...caches.variables(network),
        }),
        prefix: [
          [bwrap, ...system, ...(network ? ['--share-net'] : []), ...writable(TEMPORARY), ...files],
          ['--bind', place.tree, root, ...dependencies.mounts, ...writable(dependencies.caches)],
          ['--bind', place.home, SANDBOX_HOME, ...caches.mounts(network)],
          ['--remount-ro', '/', '--remount-ro', '/dev', '--chdir', join(root, directory), '--', ...bounded],
        ].flat(),
      });
      return { root, launch };
    },
  };
}

/** Outer paths first, so that a toolchain shows through the cover on the folder that holds it. */
function readOnly(shown: string[], covered: string[]): string[] {
  const mount = (path: string) => {
    if (covered.includes(path)) return ['--tmpfs', path];
    // Relative links inside /bin are written for /usr/bin.
    const isUsrAlias = realpathSync(path) === `/usr${path}`;
    return isUsrAlias ? ['--symlink', `/usr${path}`, path] : ['--ro-bind', path, path];
  };
  return [...shown, ...covered].toSorted((a, b) => a.length - b.length).flatMap(mount);
}

/** Java takes the home folder from the user database, and Debian's Maven insists on a settings file. */
function standInSettings(directory: string, shown: string[]): string[] {
  const [uid, gid] = [process.getuid?.(), process.getgid?.()];
  const files = {
    passwd: `issuegate:x:${uid}:${gid}::${SANDBOX_HOME}:/bin/sh\n`,
    group: `issuegate:x:${gid}:\n`,
    ...(existsSync('/etc/maven') && !shown.includes('/etc/maven') && { 'maven/settings.xml': '<settings/>\n' }),
  };
  mkdirSync(join(directory, 'etc/maven'), { recursive: true });
  return Object.entries(files).flatMap(([name, text]) => {
    writeFileSync(join(directory, 'etc', name), text);
    return ['--ro-bind', join(directory, 'etc', name), join('/etc', name)];
  });
}

/** Where tools keep their caches in `node_modules`. Each run gets these empty and writable. */
const TOOL_CACHES = ['.cache', '.vite', '.vite-temp', '.vitest', '.tmp'];

/** Puts the checkout's dependencies into a scratch copy, and gives the mounts that this takes. */
function dependencyMounts(host: Host, root: string): (place: Place) => Promise<{ mounts: string[]; caches: string[] }> {
  const mirrors = new Map<Installed, string>();

  async function mountReadOnly(item: Installed, target: string): Promise<string[]> {
    if (item.kind !== 'node') {
      const empty = join(host.directory, 'empty');
      writeFileSync(empty, '');
      const hidden = item.secrets.flatMap((path) => ['--ro-bind', empty, join(target, path)]);
      return ['--ro-bind', item.source, target, ...hidden];
    }
    const mirror = mirrors.get(item) ?? (await mirrorOf(item, join(host.directory, `mirror-${mirrors.size}`)));
    mirrors.set(item, mirror);
    return ['--ro-bind', mirror, target];
  }

  return async (place) => {
    const [mounts, caches]: [string[], string[]] = [[], []];
    for (const { item, copy } of placesFor(host.installed, place)) {
      const target = item.path === null ? item.source : join(root, item.path);
      // A setup command may reinstall, so it gets copies that it can write.
      if (hasSetup(host.settings) || item.kind === 'built') {
        await copyInstalled(item, copy);
        if (item.path === null) mounts.push('--bind', copy, target);
      } else {
        mkdirSync(copy);
        mounts.push(...(await mountReadOnly(item, target)));
        if (item.kind === 'node') caches.push(...TOOL_CACHES.map((name) => join(target, name)));
      }
    }
    return { mounts, caches };
  };
}

/**
 * The caches need mount points, which must not be made in the checkout. The mirror's files are hard links
 * where the file system allows, so it is only ever mounted read-only.
 */
async function mirrorOf(item: Installed, mirror: string): Promise<string> {
  const linked = await execa('cp', ['-al', '--', item.source, mirror], { reject: false, stdio: 'ignore' });
  if (linked.failed) {
    rmSync(mirror, { recursive: true, force: true });
    await copyInstalled(item, mirror);
  }
  for (const path of item.secrets) rmSync(join(mirror, path), { force: true });
  for (const name of TOOL_CACHES) {
    rmSync(join(mirror, name), { recursive: true, force: true });
    mkdirSync(join(mirror, name));
  }
  return mirror;
}
