import { realpathSync } from 'node:fs';
import pLimit from 'p-limit';
import { onExit } from 'signal-exit';
import type { Settings } from '../settings/settings.js';
import type { Redact } from '../text/redact.js';
import type { Job, Run, Runner } from './runner.js';
import { openBubblewrap } from './sandbox/bubblewrap.js';
import { passedSecrets } from './sandbox/environment.js';
import { findProgram, type Sandbox } from './sandbox/sandbox.js';
import { openUnconfined } from './sandbox/unconfined.js';
import { COMPILED, findInstalled } from './scratch/installed.js';
import { type Context, type NotRun, OUT_OF_TIME, prepare, type Prepared, runJob } from './scratch/job.js';
import { temporaryDirectory } from './temporary.js';

/** Base, head and the patch of the moment. */
const KEPT_COPIES = 3;
const UNTRUSTED =
  "No command was run, because this is a fork's or Dependabot's code and the job has secrets. Leave its checks to a job without secrets, such as your own CI.";
const UNCONFINED =
  'sandbox is none: commands ran with your files, network and secrets within their reach. Use it only for code that you trust.';

export interface RunnerOptions {
  /** Where dependencies may be installed already. It is never written to. */
  checkout: string | null;
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
  redact: Redact;
  /** A fork's or Dependabot's code, in a job that has secrets. */
  untrusted: boolean;
}

export function openRunner(
  settings: Settings,
  options: RunnerOptions,
): Runner & { notices(): string[]; close(): void } {
  const closing = new AbortController();
  const redactPassed = passedSecrets(settings['pass-env'], options.env);
  const context: Context = {
    settings,
    signal: AbortSignal.any([options.signal, closing.signal]),
    redact: (text) => redactPassed(options.redact(text)),
  };
  const notices = new Set<string>();
  const cleanups: (() => void)[] = [];
  const copies = new Map<string, Prepared>();
  const failedSetups = new Map<string, NotRun>();
  // Unconfined, one tree's setup can undo another's, as `pip install -e .` does.
  const keptCopies = settings.sandbox === 'none' && settings['setup-command'] ? 1 : KEPT_COPIES;
  let opening: Promise<Sandbox | { cause: string }> | undefined;

  async function openSandbox(): Promise<Sandbox | { cause: string }> {
    if (options.untrusted) return { cause: UNTRUSTED };
    const { env } = options;
    const checkout = options.checkout === null ? null : realpathSync(options.checkout);
    const bash = findProgram('bash', env, checkout);
    if (!bash) return { cause: 'No command was run, because bash is not on PATH. Install it.' };
    // Before any folder is made, so that on a signal the command dies before its files are removed.
    cleanups.push(onExit(() => closing.abort()));
    const directory = temporaryDirectory('run');
    cleanups.push(() => directory.remove());
    const installed = await findInstalled(checkout, env);
    const compiled = installed.find(({ path }) => path !== null && COMPILED.test(path));
    if (compiled && !settings['setup-command']) {
      notices.add(
        `Compiled files such as ${compiled.path} come from the checkout, for base and head alike. If the change touches their sources, build them in setup-command.`,
      );
    }
    const host = {
      settings,
      env,
      checkout,
      bash,
      directory: directory.path,
      installed,
    };
    return settings.sandbox === 'none' ? openUnconfined(host) : openBubblewrap(host);
  }

  function keepNewest(number: number): void {
    for (const [id, { copy }] of copies) {
      if (copies.size <= number) return;
      copies.delete(id);
      copy.remove();
    }
  }

  async function run(job: Job): Promise<Run> {
    if (context.signal.aborted) return OUT_OF_TIME;
    const sandbox = await (opening ??= openSandbox());
    if ('cause' in sandbox) {
      notices.add(sandbox.cause);
      return { kind: 'not-run', cause: sandbox.cause };
    }
    if (settings.sandbox === 'none') notices.add(UNCONFINED);

    const { id } = job.tree;
    const known = failedSetups.get(id) ?? copies.get(id);
    if (!known) keepNewest(keptCopies - 1);
    const prepared = known ?? (await prepare(job.tree, sandbox, context));
    if (prepared.kind === 'not-run') {
      failedSetups.set(id, prepared);
      return prepared;
    }
    copies.delete(id);
    try {
      const result = await runJob(job, prepared, context);
      if (result.reusable && !context.signal.aborted) copies.set(id, prepared);
      return result.run;
    } finally {
      if (!copies.has(id)) prepared.copy.remove();
    }
  }

  const oneAtATime = pLimit(1);
  const failed = (error: Error): Run => ({
    kind: 'not-run',
    cause: context.redact(
      `The scratch copy could not be used: ${error.message}. Check that path, and the free space in the temporary folder.`,
    ),
  });
  return {
    run: (job) => oneAtATime(() => run(job).catch(failed)),
    notices: () => [...notices],
    close() {
      closing.abort();
      keepNewest(0);
      for (const cleanup of cleanups.splice(0)) cleanup();
    },
  };
}
