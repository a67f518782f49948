import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { copyInstalled, type Installed, placesFor } from '../scratch/installed.js';
import type { Host, Place } from './sandbox.js';

/** Where tools keep their caches in `node_modules`. Each job gets these empty and writable. */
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
