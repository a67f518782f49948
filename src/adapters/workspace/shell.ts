import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { failureLines, clipOutput } from '../../core/text/clip.js';
import { logSafe } from '../../core/text/invisible.js';
import type { Redact } from '../../core/text/redact.js';
import { type Limits, ranOutOfDisk, watchLimits } from './limits.js';

const OUTPUT_CHARACTERS = 16_000;
const KEPT_CHARACTERS = 4 * OUTPUT_CHARACTERS;
// This many characters are dropped next to each cut in the output, because half of a secret cannot be masked.
const SECRET_MARGIN = OUTPUT_CHARACTERS / 2;
const DRAIN_MS = 2000;

// Node's pipes are sockets, on which `> /dev/stdout` fails; cat puts a real pipe in between.
const THROUGH_PIPE = 'exec "$@" > >(command -p cat)';
// If the machine runs out of memory between two polls of the limits, the kernel kills the command and not issuegate.
const RAISE_OOM_SCORE = '{ echo 1000 > /proc/self/oom_score_adj; } 2> /dev/null';
// This shell stays as the sandbox's first process: when it ends, the kernel ends all the others.
const SUPERVISE = 'exec 2>&1; "$0" --norc -eo pipefail -c "$1"; exit $?';

export interface LaunchOptions {
  bash: string;
  /** The sandbox's program and arguments, or nothing. */
  prefix: string[];
  cwd: string;
  env: Record<string, string>;
  /** The folders whose growth counts against `disk-limit`. */
  writable: string[];
}

export type ShellResult =
  | { kind: 'exited'; exitCode: number; output: string }
  | { kind: 'timed-out'; output: string; overran?: string }
  | { kind: 'stopped' }
  | { kind: 'disk-full' }
  | { kind: 'not-started'; message: string };

interface ShellLimits {
  settings: Limits;
  seconds: number;
  /** Cancels the run, whose result is then `stopped`. */
  signal: AbortSignal;
  /** Ends a command that runs until it is told to, such as a server. Its output is kept. */
  stop?: AbortSignal | undefined;
  redact: Redact;
}

export async function runShell(
  command: string,
  { bash, prefix, cwd, env, writable }: LaunchOptions,
  { seconds, signal, stop, redact, settings }: ShellLimits,
): Promise<ShellResult> {
  const watcher = await watchLimits(settings, writable);
  if (signal.aborted) return { kind: 'stopped' };
  const args = [
    '--norc',
    '-c',
    `${RAISE_OOM_SCORE}; ${THROUGH_PIPE}`,
    bash,
    ...prefix,
    bash,
    '--norc',
    '-c',
    SUPERVISE,
    bash,
    command,
  ];
  const child = execa(bash, args, {
    cwd,
    env,
    extendEnv: false,
    stdin: 'ignore',
    detached: true,
    buffer: false,
    reject: false,
  });
  const { pid } = child;
  if (pid === undefined) return { kind: 'not-started', message: (await child).originalMessage ?? 'bash did not start' };

  const clean = (text: string) => redact(logSafe(text));
  const [output, sandboxErrors] = [outputCollector(clean), outputCollector(clean)];
  child.stdout.setEncoding('utf8').on('data', output.add);
  child.stderr.setEncoding('utf8').on('data', sandboxErrors.add);
  let timedOut = false;
  const kill = () => killGroup(pid);
  const timer = setTimeout(() => {
    timedOut = true;
    kill();
  }, seconds * 1000);
  signal.addEventListener('abort', kill);
  stop?.addEventListener('abort', kill);
  if (stop?.aborted) kill();
  watcher.start(pid, kill);

  const [exitCode] = (await once(child, 'exit')) as [number | null];
  clearTimeout(timer);
  // Without a sandbox, a process left in the background can hold the pipe open for ever.
  await Promise.race([child, sleep(DRAIN_MS, null, { ref: false })]);
  kill();
  signal.removeEventListener('abort', kill);
  stop?.removeEventListener('abort', kill);
  child.stdout.destroy();
  child.stderr.destroy();
  const overran = await watcher.end();

  if (signal.aborted) return { kind: 'stopped' };
  if (overran) return { kind: 'timed-out', output: `${output.text()}\n${overran}`.trim(), overran };
  if (writable[0] && ranOutOfDisk(writable[0], output.text())) return { kind: 'disk-full' };
  if (timedOut) return { kind: 'timed-out', output: output.text() };
  // The command's own standard error is part of `output`; only the sandbox writes here.
  const message = sandboxErrors.text();
  if (exitCode !== 0 && message.includes('bwrap: ')) return { kind: 'not-started', message };
  return { kind: 'exited', exitCode: exitCode ?? 137, output: output.text() };
}

export function killGroup(pid: number): void {
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // Every process of the group has ended already.
  }
}

/** Collects output of any length, and keeps its start, its end and the failure lines between them. */
function outputCollector(clean: (text: string) => string) {
  let [head, failures, tail, dropped] = ['', '', '', 0];
  return {
    add: (chunk: string) => {
      const room = KEPT_CHARACTERS - head.length;
      head += chunk.slice(0, room);
      tail += chunk.slice(room);
      if (tail.length < 2 * KEPT_CHARACTERS) return;
      const left = OUTPUT_CHARACTERS - failures.length;
      if (left > OUTPUT_CHARACTERS / 2 && failureLines(logSafe(dropped ? tail : head + tail), left))
        failures += `${failureLines(clean(dropped ? tail : head + tail).slice(SECRET_MARGIN, -SECRET_MARGIN), left)}\n`;
      dropped += tail.length - KEPT_CHARACTERS;
      tail = tail.slice(-KEPT_CHARACTERS);
    },
    text(): string {
      if (dropped === 0) return logSafe(clipOutput(clean(head + tail), OUTPUT_CHARACTERS)).trimEnd();
      const [start, end] = [clean(head).slice(0, -SECRET_MARGIN), clean(tail).slice(SECRET_MARGIN)];
      const between = [...new Set(failures.split('\n'))].filter((line) => !start.includes(line) && !end.includes(line));
      const kept = [start, ...between, end].join('\n');
      const omitted = head.length + dropped + tail.length - kept.length;
      // The cut may have put "::" at the start of a line.
      return logSafe(clipOutput(kept, OUTPUT_CHARACTERS, omitted)).trimEnd();
    },
  };
}
