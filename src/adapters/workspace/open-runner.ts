import { mkdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { onExit } from 'signal-exit';
import type { Settings } from '../../core/settings/settings.js';
import { someOf } from '../../core/text/clip.js';
import type { Redact } from '../../core/text/redact.js';
import { temporaryDirectory } from './files.js';
import type { Run, RunRequest, OpenRunner } from './runner.js';
import { openBubblewrap } from './sandbox/bubblewrap.js';
import { findProgram, passedSecretsRedactor, hasSetup } from './sandbox/sandbox.js';
import { openUnconfined } from './sandbox/unconfined.js';
import { versionTag } from './scratch/copy.js';
import { COMPILED, findInstalled } from './scratch/installed.js';
import {
  type NotRun,
  prepareCopy,
  type PreparedCopy,
  abortedRun,
  type RunContext,
  type SharedResources,
  prepareProject,
  runCommand,
} from './scratch/run.js';

/** One each for base, head and the current patch. */
const KEPT_COPIES = 3;
const UNTRUSTED =
  "No command was run, because this is a fork's or Dependabot's code and the job has secrets. Leave its checks to a job without secrets, such as your own CI.";
const UNCONFINED =
  'sandbox is none: commands ran with access to your files, network and secrets. Use it only for code that you trust.';

export interface RunnerOptions {
  /** Where dependencies may be installed already. It is never written to. */
  checkout: string | null;
  env: NodeJS.ProcessEnv;
  /** Kills the running command, and refuses all later ones. */
  signal?: AbortSignal | undefined;
  redact: Redact;
  /** True for a fork's or Dependabot's code in a job that has secrets. No command is run then. */
  untrusted: boolean;
}

export function openRunner(settings: Settings, options: RunnerOptions): OpenRunner {
  const closing = new AbortController();
  const redactPassed = passedSecretsRedactor(settings['pass-env'], options.env);
  const notices = new Set<string>();
  const context: RunContext = {
    settings,
    env: options.env,
    notice: (text) => notices.add(text),
    signal: AbortSignal.any([closing.signal, ...(options.signal ? [options.signal] : [])]),
    redact: (text) => redactPassed(options.redact(text)),
  };
  const cleanups: (() => void)[] = [];
  const copies = new Map<string, PreparedCopy>();
  const failedSetups = new Map<string, NotRun>();
  // Without a sandbox, one tree's setup can undo another's, as `pip install -e .` does.
  const keptCopies = settings.sandbox === 'none' && hasSetup(settings) ? 1 : KEPT_COPIES;
  let opening: Promise<SharedResources | { cause: string }> | undefined;

  async function openSandbox(): Promise<SharedResources | { cause: string }> {
    if (options.untrusted) return { cause: UNTRUSTED };
    const { env } = options;
    const checkout = options.checkout === null ? null : realpathSync(options.checkout);
    const bash = findProgram('bash', env, checkout);
    if (!bash) return { cause: 'No command was run, because bash is not on PATH. Install it.' };
    // Register this before any folder is made, so that on a signal the command is killed before its files are removed.
    cleanups.push(onExit(() => closing.abort()));
    const directory = temporaryDirectory('run');
    cleanups.push(() => directory.remove());
    const installed = await findInstalled(checkout, env);
    const compiled = installed.find(({ path }) => path !== null && COMPILED.test(path));
    if (compiled && !hasSetup(settings)) {
      notices.add(
        `Compiled files such as ${compiled.path} come from the checkout, for base and head alike. If the change touches their sources, build them in setup-command.`,
      );
    }
    const secrets = installed.flatMap(({ path, source, secrets }) => secrets.map((name) => join(path ?? source, name)));
    if (secrets.length > 0)
      notices.add(`Installed files that usually hold secrets were kept from the sandbox: ${someOf(secrets)}.`);
    const host = {
      settings,
      env,
      checkout,
      bash,
      directory: directory.path,
      installed,
    };
    const sandbox = await (settings.sandbox === 'none' ? openUnconfined(host) : openBubblewrap(host));
    if ('cause' in sandbox) return sandbox;
    const home = join(directory.path, 'home');
    mkdirSync(home);
    return { sandbox, home, tag: await versionTag(checkout) };
  }

  function keepNewest(number: number): void {
    for (const [id, { copy }] of copies) {
      if (copies.size <= number) return;
      copies.delete(id);
      copy.remove();
    }
  }

  async function run(request: RunRequest): Promise<Run> {
    if (context.signal.aborted) return abortedRun(context.signal);
    const shared = await (opening ??= openSandbox());
    if ('cause' in shared) {
      notices.add(shared.cause);
      return { kind: 'not-run', cause: shared.cause, ...(options.untrusted && { notAllowed: true }) };
    }
    if (settings.sandbox === 'none') notices.add(UNCONFINED);

    const { id } = request.tree;
    const known = failedSetups.get(id) ?? copies.get(id);
    if (!known) keepNewest(keptCopies - 1);
    const prepared = known ?? (await prepareCopy(request.tree, shared, context));
    if (prepared.kind === 'not-run') {
      failedSetups.set(id, prepared);
      return prepared;
    }
    copies.delete(id);
    try {
      const failure = await prepareProject(request, prepared, shared, context);
      const result = failure ? { run: failure, reusable: true } : await runCommand(request, prepared, context);
      if (result.reusable && !context.signal.aborted) copies.set(id, prepared);
      return result.run;
    } finally {
      if (!copies.has(id)) prepared.copy.remove();
    }
  }

  const oneAtATime = pLimit(1);
  const failed = (error: Error): Run => ({
    kind: 'not-run',
    interrupted: true,
    cause: context.redact(
      `The scratch copy could not be used: ${error.message}. Check that path, and the free space in the temporary folder.`,
    ),
  });
  return {
    run: (request) => oneAtATime(() => run(request).catch(failed)),
    notices: () => [...notices],
    close() {
      closing.abort();
      keepNewest(0);
      for (const cleanup of cleanups.splice(0)) cleanup();
    },
  };
}
