import { readFileSync, statfsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import type { Settings } from '../../core/settings/settings.js';
import { folderEntries } from './files.js';

// Limits are enforced by polling. Control groups would need changes to the host, and a limit on address space would
// stop runtimes, which reserve far more than they use.
const POLL_INTERVAL_MS = 200;
/** After measuring the disk, wait this many times as long as the measurement took. */
const DISK_PAUSE_FACTOR = 6;
const KB_IN_PAGE = 4;
/** The shells and sandbox processes around the command, which do not count against the limit. */
const WRAPPER_PROCESSES = 4;

export type Limits = Pick<Settings, 'memory-limit' | 'process-limit' | 'disk-limit'>;

export interface LimitWatcher {
  /** Calls `stop` if `pid` and its descendants exceed a limit. */
  start(pid: number, stop: () => void): void;
  /** Stops watching. If a limit was exceeded, returns a message that names it. */
  end(): Promise<string | undefined>;
}

/** `folders` are all the folders that the command can write to. */
export async function watchLimits(limits: Limits, folders: string[]): Promise<LimitWatcher> {
  const before = await megabytesIn(folders);
  const ended = new AbortController();
  let exceededLimit: string | undefined;
  const limitMessage = (what: string, name: keyof Limits) =>
    `The command was stopped: it ${what.replace('#', String(limits[name]))}. Look for a runaway test, or raise ${name}.`;

  async function disk(): Promise<string | undefined> {
    const written = (await megabytesIn(folders)) - before;
    return written > limits['disk-limit'] ? limitMessage('wrote over # MB to disk', 'disk-limit') : undefined;
  }

  function processes(pid: number): string | undefined {
    const members = processTree(pid);
    if (members.length - WRAPPER_PROCESSES > limits['process-limit'])
      return limitMessage('had over # processes', 'process-limit');
    const isOver = (kilobytes: (member: Process) => number) =>
      members.reduce((sum, member) => sum + kilobytes(member), 0) / 1024 > limits['memory-limit'];
    // Resident size is cheap to read, but counts shared pages once per process. Confirm with the proportional size.
    return isOver(({ resident }) => resident) && isOver(proportionalMemory)
      ? limitMessage('used over # MB of memory', 'memory-limit')
      : undefined;
  }

  async function poll(
    check: () => Promise<string | undefined> | string | undefined,
    pauseFactor: number,
    stop: () => void,
  ) {
    for (let pause = POLL_INTERVAL_MS; await sleep(pause, true, { signal: ended.signal }).catch(() => false); ) {
      const started = performance.now();
      const found = await check();
      if (found && !ended.signal.aborted) {
        exceededLimit ??= found;
        return stop();
      }
      pause = Math.max(POLL_INTERVAL_MS, (performance.now() - started) * pauseFactor);
    }
  }

  return {
    start(pid, stop) {
      void poll(() => processes(pid), 1, stop);
      void poll(disk, DISK_PAUSE_FACTOR, stop);
    },
    async end() {
      ended.abort();
      return exceededLimit ?? (await disk());
    },
  };
}

const FULL_BELOW_MB = 2;
/** A tool may delete its temporary files after it fails, which frees some space again. */
const NEARLY_FULL_BELOW_MB = 500;

/** Whether a command that printed `output` ran out of space. The text alone is not enough, since a test may print it. */
export function ranOutOfDisk(folder: string, output: string): boolean {
  const { blocks, bavail, bsize, files, ffree } = statfsSync(folder);
  const mentionsFullDisk = /No space left on device|\bENOSPC\b/i.test(output);
  const isLow = blocks > 0 && (bavail * bsize) / 2 ** 20 < (mentionsFullDisk ? NEARLY_FULL_BELOW_MB : FULL_BELOW_MB);
  return isLow || (files > 0 && ffree === 0);
}

async function megabytesIn(folders: string[]): Promise<number> {
  // du reports an error for files that are deleted while it runs, but still prints a total.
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

/** The members of a process group and their descendants. Empty where there is no /proc. */
function processTree(leader: number): Process[] {
  const children = new Map<number, Process[]>();
  const members = new Set<Process>();
  for (const name of folderEntries('/proc').filter((entry) => /^\d+$/.test(entry))) {
    const stat = readProcFile(Number(name), 'stat');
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
    if (member.group === leader) members.add(member);
    else if (children.has(member.parent)) children.get(member.parent)?.push(member);
    else children.set(member.parent, [member]);
  }
  for (const { pid } of members) for (const child of children.get(pid) ?? []) members.add(child);
  return [...members];
}

function proportionalMemory({ pid, resident }: Process): number {
  return Number(/^Pss:\s+(\d+)/m.exec(readProcFile(pid, 'smaps_rollup'))?.[1] ?? resident);
}

function readProcFile(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'latin1');
  } catch {
    return '';
  }
}
