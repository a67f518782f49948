import { existsSync, mkdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { SANDBOX_COMMANDS } from '../../../core/settings/config-file.js';
import { digest } from '../../../core/text/digest.js';
import { findProgram } from '../find-program.js';
import { type CopyFolders, copyInstalled, type InstalledDependency, copyDestinations } from '../scratch/installed.js';
import { openCaches, SANDBOX_HOME } from './caches.js';
import {
  emptyFolders,
  userInstallVariables,
  hasSetup,
  commandEnvironment,
  type SandboxContext,
  type Sandbox,
} from './sandbox.js';
import { SOCKET_FOLDER } from './relay.js';
import { visiblePaths } from './visible.js';

const ISOLATION = ['--unshare-all', '--unshare-user', '--cap-drop', 'ALL', '--die-with-parent', '--as-pid-1'];
// /proc/sys is read-only, because root can write kernel settings even without capabilities.
const KERNEL = ['--proc', '/proc', '--ro-bind', '/proc/sys', '/proc/sys', '--dev', '/dev'];
const ORDINARY_ID = '1000';
const TEMPORARY = ['/tmp', '/var/tmp', '/dev/shm'];
/**
 * For `ulimit -u`, which stops a fork bomb between two polls of the limits. The kernel counts threads too, and exempts
 * root.
 */
const THREADS_PER_PROCESS = 8;
const MIN_THREADS = 4096;

/** What to do when bubblewrap is missing or refused. */
function remedy({ env }: SandboxContext, locally: string): string {
  if (env.GITHUB_ACTIONS)
    return `On an Ubuntu runner, add this step before issuegate's: - run: ${SANDBOX_COMMANDS.join(' && ')}`;
  return `${locally} Or, for code that you trust, set sandbox to none; issuegate init --sandbox none remembers that for this repository.`;
}

export async function openBubblewrap(host: SandboxContext): Promise<Sandbox | { cause: string }> {
  const bwrap = findProgram('bwrap', host.env, host.checkout);
  if (!bwrap) {
    return {
      cause: `No command was run, because there is no sandbox. ${remedy(host, 'On Linux, install bubblewrap (sudo apt-get install bubblewrap).')}`,
    };
  }
  const caches = openCaches(host);
  // PostgreSQL keeps its libraries and data files beside its bin folder.
  const postgres = host.services.postgres ? [dirname(dirname(host.services.postgres))] : [];
  const { system, files } = confinement(host, [...caches.visible, ...postgres], postgres.length > 0);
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

  // Mount the copy at the checkout's path, so that editable installs and workspace links point into the copy.
  const root = host.checkout ?? '/issuegate/project';
  const mountDependencies = dependencyMounts(host, root);
  const threads = Math.max(MIN_THREADS, THREADS_PER_PROCESS * host.settings['process-limit']);
  const withThreadLimit = [host.bash, '--norc', '-c', `ulimit -u ${threads} 2> /dev/null; exec "$@"`, host.bash];
  return {
    async addDependencies(folders) {
      const dependencies = await mountDependencies(folders);
      // Back these folders by the disk, where disk-limit counts them. A tmpfs would escape every limit.
      const writable = (paths: string[]) =>
        paths.flatMap((path) => ['--bind', ...emptyFolders(folders, [digest(path)]), path]);
      const launch = (network: boolean, directory: string, sockets?: string) => ({
        bash: host.bash,
        cwd: '/',
        writable: [folders.directory, ...caches.written, ...(sockets ? [sockets] : [])],
        env: commandEnvironment(host, network, {
          HOME: SANDBOX_HOME,
          USER: 'issuegate',
          ...userInstallVariables(SANDBOX_HOME, host.env.PATH),
          ...caches.variables(network),
        }),
        prefix: [
          [bwrap, ...system, ...(network ? ['--share-net'] : []), ...writable(TEMPORARY), ...files],
          ['--bind', folders.tree, root, ...dependencies.mounts, ...writable(dependencies.caches)],
          ['--bind', folders.home, SANDBOX_HOME, ...caches.mounts(network)],
          sockets ? ['--bind', sockets, SOCKET_FOLDER] : [],
          ['--remount-ro', '/', '--remount-ro', '/dev', '--chdir', join(root, directory), '--', ...withThreadLimit],
        ].flat(),
      });
      return { root, launch };
    },
  };
}

/**
 * The arguments that every sandbox has: `system` isolates it, and `files` shows the system's programs and the paths in
 * `more`. With `neverRoot`, root appears inside as an ordinary user, because PostgreSQL refuses to run as root.
 */
export function confinement(
  host: Pick<SandboxContext, 'env' | 'checkout' | 'installed' | 'directory'>,
  more: string[],
  neverRoot: boolean,
): { system: string[]; files: string[] } {
  const { visible, hidden } = visiblePaths(host, more);
  const own = [process.getuid?.(), process.getgid?.()].map(String);
  const [uid = '', gid = ''] = neverRoot && own[0] === '0' ? [ORDINARY_ID, ORDINARY_ID] : own;
  return {
    system: [...ISOLATION, '--uid', uid, '--gid', gid, ...KERNEL],
    files: [...readOnlyMounts(visible, hidden), ...placeholderEtcFiles(host.directory, visible, uid, gid)],
  };
}

/** Mounts parent folders first, so that a toolchain inside a hidden folder is still visible. */
function readOnlyMounts(visible: string[], hidden: string[]): string[] {
  const mount = (path: string) => {
    if (hidden.includes(path)) return ['--tmpfs', path];
    // Relative links inside /bin are written for /usr/bin.
    const isUsrAlias = realpathSync(path) === `/usr${path}`;
    return isUsrAlias ? ['--symlink', `/usr${path}`, path] : ['--ro-bind', path, path];
  };
  return [...visible, ...hidden].toSorted((a, b) => a.length - b.length).flatMap(mount);
}

/** Minimal /etc files. Java reads the home folder from /etc/passwd, and Debian's Maven needs a settings file. */
function placeholderEtcFiles(directory: string, visible: string[], uid: string, gid: string): string[] {
  const files = {
    passwd: `issuegate:x:${uid}:${gid}::${SANDBOX_HOME}:/bin/sh\n`,
    group: `issuegate:x:${gid}:\n`,
    ...(existsSync('/etc/maven') && !visible.includes('/etc/maven') && { 'maven/settings.xml': '<settings/>\n' }),
  };
  mkdirSync(join(directory, 'etc/maven'), { recursive: true });
  return Object.entries(files).flatMap(([name, text]) => {
    writeFileSync(join(directory, 'etc', name), text);
    return ['--ro-bind', join(directory, 'etc', name), join('/etc', name)];
  });
}

/** Where tools keep their caches in `node_modules`. Each run gets these empty and writable. */
const TOOL_CACHES = ['.cache', '.vite', '.vite-temp', '.vitest', '.tmp'];

/** Returns a function that puts the checkout's dependencies into a scratch copy, and returns the mounts needed. */
function dependencyMounts(
  host: SandboxContext,
  root: string,
): (folders: CopyFolders) => Promise<{ mounts: string[]; caches: string[] }> {
  const mirrors = new Map<InstalledDependency, string>();

  async function mountReadOnly(item: InstalledDependency, target: string): Promise<string[]> {
    if (item.kind !== 'node') {
      const empty = join(host.directory, 'empty');
      writeFileSync(empty, '');
      const hidden = item.secrets.flatMap((path) => ['--ro-bind', empty, join(target, path)]);
      return ['--ro-bind', item.source, target, ...hidden];
    }
    const mirror = mirrors.get(item) ?? (await createMirror(item, join(host.directory, `mirror-${mirrors.size}`)));
    mirrors.set(item, mirror);
    return ['--ro-bind', mirror, target];
  }

  return async (folders) => {
    const [mounts, caches]: [string[], string[]] = [[], []];
    for (const { item, copy } of copyDestinations(host.installed, folders)) {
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
async function createMirror(item: InstalledDependency, mirror: string): Promise<string> {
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
