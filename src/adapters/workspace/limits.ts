import { readFileSync, statfsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import type { Settings } from '../../core/settings/settings.js';
import { folderEntries } from './files.js';

// Control groups would need changes to the host, and runtimes reserve far more address space than they use. So we look.
const LOOK_EVERY_MS = 200;
/** Measuring the disk may take one part in this many of the time. */
const DISK_DUTY = 6;
const KB_IN_PAGE = 4;
/** The shells and the sandbox around the command. */
const OUR_PROCESSES = 4;

export type Limits = Pick<Settings, 'memory-limit' | 'process-limit' | 'disk-limit'>;

export interface Watch {
  /** Calls `stop` if the processes that descend from `pid` pass a limit. */
  start(pid: number, stop: () => void): void;
  /** Which limit was passed, if any, and what to do. */
  end(): Promise<string | undefined>;
}

/** `folders` are all that the command can write to. */
export async function watchLimits(limits: Limits, folders: string[]): Promise<Watch> {
  const before = await megabytesIn(folders);
  const ended = new AbortController();
  let overran: string | undefined;
  const exceeded = (what: string, name: keyof Limits) =>
    `The command was stopped: it ${what.replace('#', String(limits[name]))}. Look for a runaway test, or raise ${name}.`;

  async function disk(): Promise<string | undefined> {
    const written = (await megabytesIn(folders)) - before;
    return written > limits['disk-limit'] ? exceeded('wrote over # MB to disk', 'disk-limit') : undefined;
  }

  function processes(pid: number): string | undefined {
    const family = familyOf(pid);
    if (family.length - OUR_PROCESSES > limits['process-limit'])
      return exceeded('had over # processes', 'process-limit');
    const isOver = (kilobytes: (member: Process) => number) =>
      family.reduce((sum, member) => sum + kilobytes(member), 0) / 1024 > limits['memory-limit'];
    // The cheap figure counts shared pages once for each process.
    return isOver(({ resident }) => resident) && isOver(ownShare)
      ? exceeded('used over # MB of memory', 'memory-limit')
      : undefined;
  }

  async function keepLooking(
    look: () => Promise<string | undefined> | string | undefined,
    duty: number,
    stop: () => void,
  ) {
    for (let pause = LOOK_EVERY_MS; await sleep(pause, true, { signal: ended.signal }).catch(() => false); ) {
      const started = performance.now();
      const found = await look();
      if (found && !ended.signal.aborted) {
        overran ??= found;
        return stop();
      }
      pause = Math.max(LOOK_EVERY_MS, (performance.now() - started) * duty);
    }
  }

  return {
    start(pid, stop) {
      void keepLooking(() => processes(pid), 1, stop);
      void keepLooking(disk, DISK_DUTY, stop);
    },
    async end() {
      ended.abort();
      return overran ?? (await disk());
    },
  };
}

const FULL_BELOW_MB = 2;
/** A tool may delete its temporary files after it fails, which frees some space again. */
const NEARLY_FULL_BELOW_MB = 500;

/** Whether a command that printed `output` ran out of space. The text alone is not enough, since a test may print it. */
export function ranOutOfDisk(folder: string, output: string): boolean {
  const { blocks, bavail, bsize, files, ffree } = statfsSync(folder);
  const saysSo = /No space left on device|\bENOSPC\b/i.test(output);
  const isLow = blocks > 0 && (bavail * bsize) / 2 ** 20 < (saysSo ? NEARLY_FULL_BELOW_MB : FULL_BELOW_MB);
  return isLow || (files > 0 && ffree === 0);
}

async function megabytesIn(folders: string[]): Promise<number> {
  // It complains of files that vanish under it, and gives a total all the same.
  const { stdout } = await execa('du', ['-skc', '--', ...folders], {
    reject: false,
    stderr: 'ignore',
    stdin: 'ignore',
  });
  return (Number.parseInt(stdout.split('\n').at(-1) ?? '', 10) || 0) / 1024;
}

interface Process {
  pid: number;
  parent: number;
  group: number;
  /** In kilobytes. */
  resident: number;
}

/** The descendants of a group's leader, and the group's orphans. Empty where there is no /proc. */
function familyOf(leader: number): Process[] {
  const children = new Map<number, Process[]>();
  const family = new Set<Process>();
  for (const name of folderEntries('/proc').filter((entry) => /^\d+$/.test(entry))) {
    const stat = aboutProcess(Number(name), 'stat');
    const fields = stat
      .slice(stat.lastIndexOf(')') + 2)
      .split(' ')
      .map(Number);
    const member = {
      pid: Number(name),
      parent: fields[1] ?? 0,
      group: fields[2] ?? 0,
      resident: (fields[21] ?? 0) * KB_IN_PAGE,
    };
    if (member.group === leader) family.add(member);
    else if (children.has(member.parent)) children.get(member.parent)?.push(member);
    else children.set(member.parent, [member]);
  }
  for (const { pid } of family) for (const child of children.get(pid) ?? []) family.add(child);
  return [...family];
}

function ownShare({ pid, resident }: Process): number {
  return Number(/^Pss:\s+(\d+)/m.exec(aboutProcess(pid, 'smaps_rollup'))?.[1] ?? resident);
}

function aboutProcess(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'latin1');
  } catch {
    return '';
  }
}
