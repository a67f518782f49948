import { existsSync, mkdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { execa } from 'execa';
import { copyInstalled, type Installed, placesFor } from '../scratch/installed.js';
import { openCaches, SANDBOX_HOME } from './caches.js';
import { commandEnvironment, findProgram, type Host, type Place, type Sandbox } from './sandbox.js';
import { visiblePaths } from './visible.js';

const ISOLATION = ['--unshare-all', '--unshare-user', '--cap-drop', 'ALL', '--die-with-parent', '--as-pid-1'];
// Root may write kernel settings without any capability.
const KERNEL = ['--proc', '/proc', '--ro-bind', '/proc/sys', '/proc/sys', '--dev', '/dev'];
const WAY_OUT = 'Or set sandbox to none, for code that you trust.';

export async function openBubblewrap(host: Host): Promise<Sandbox | { cause: string }> {
  const bwrap = findProgram('bwrap', host.env, host.checkout);
  if (!bwrap) {
    return {
      cause: `No command was run, because there is no sandbox. On Linux, install bubblewrap (sudo apt-get install bubblewrap). ${WAY_OUT}`,
    };
  }
  const caches = openCaches(host);
  const { shown, covered } = visiblePaths(host, caches.shown);
  const system = [
    ...ISOLATION,
    ...KERNEL,
    ...['/tmp', '/var/tmp'].flatMap((path) => ['--tmpfs', path]),
    ...readOnly(shown, covered),
    ...standInSettings(host.directory, shown),
  ];
  const trial = await execa(bwrap, [...system, host.bash, '--norc', '-c', ':'], {
    env: {},
    extendEnv: false,
    stdin: 'ignore',
    reject: false,
    timeout: 30_000,
  });
  if (trial.failed) {
    return {
      cause: `No command was run, because the sandbox does not start (${trial.stderr.trim() || 'no message'}). On Ubuntu, run sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0 first; a container must allow user namespaces. ${WAY_OUT}`,
    };
  }

  // At the checkout's own path, editable installs and workspace links lead into the scratch copy.
  const root = host.checkout ?? '/issuegate/project';
  const mountDependencies = dependencyMounts(host, root);
  const PATH = [join(SANDBOX_HOME, '.local/bin'), join(SANDBOX_HOME, 'go/bin'), host.env.PATH].join(delimiter);
  return {
    async furnish(place) {
      const dependencies = await mountDependencies(place);
      const launch = (network: boolean) => ({
        bash: host.bash,
        cwd: '/',
        env: commandEnvironment(host, network, {
          HOME: SANDBOX_HOME,
          USER: 'issuegate',
          PATH,
          ...caches.variables(network),
        }),
        prefix: [
          [bwrap, ...system, ...(network ? ['--share-net'] : [])],
          ['--bind', place.tree, root, ...dependencies],
          ['--bind', place.home, SANDBOX_HOME, ...caches.mounts(network)],
          ['--remount-ro', '/', '--chdir', join(root, host.settings['working-directory']), '--'],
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
export function dependencyMounts(host: Host, root: string): (place: Place) => Promise<string[]> {
  const mirrors = new Map<Installed, string>();

  async function mountReadOnly(item: Installed, target: string): Promise<string[]> {
    if (item.kind !== 'node') return ['--ro-bind', item.source, target];
    const mirror = mirrors.get(item) ?? (await mirrorOf(item, join(host.directory, `mirror-${mirrors.size}`)));
    mirrors.set(item, mirror);
    return ['--ro-bind', mirror, target, ...TOOL_CACHES.flatMap((name) => ['--tmpfs', join(target, name)])];
  }

  return async (place) => {
    const mounts: string[] = [];
    for (const { item, copy } of placesFor(host.installed, place)) {
      const target = item.path === null ? item.source : join(root, item.path);
      // A setup command may reinstall, so it gets copies that it can write.
      if (host.settings['setup-command'] || item.kind === 'built') {
        await copyInstalled(item, copy);
        if (item.path === null) mounts.push('--bind', copy, target);
      } else {
        mkdirSync(copy);
        mounts.push(...(await mountReadOnly(item, target)));
      }
    }
    return mounts;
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
  for (const name of TOOL_CACHES) {
    rmSync(join(mirror, name), { recursive: true, force: true });
    mkdirSync(join(mirror, name));
  }
  return mirror;
}
