import { mkdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { onExit } from 'signal-exit';
import type { Settings } from '../../core/settings/settings.js';
import { someOf } from '../../core/text/clip.js';
import type { Redact } from '../../core/text/redact.js';
import { temporaryDirectory } from './files.js';
import { findProgram } from './find-program.js';
import type { NotServed, OpenRunner, Run, RunningApp, RunRequest, Served } from './runner.js';
import { openBubblewrap } from './sandbox/bubblewrap.js';
import { passedSecretsRedactor, hasSetup } from './sandbox/sandbox.js';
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
import { restoreDownloads, saveDownloads } from './scratch/saved-downloads.js';
import { buildApp, resetApp, serveApp } from './scratch/serve.js';
import { planServices, type ServicePlan, type ServicePrograms } from './services.js';
import type { Tree } from './tree.js';

/** One each for base, head and the current patch. The app is built in copies of its own, which tests never see. */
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
  /** A tree of the default branch. Only what its setup downloads is saved in `cache-directory`. */
  mergedTree?: (() => Promise<Tree>) | undefined;
}

export function openRunner(settings: Settings, options: RunnerOptions, services: ServicePrograms = {}): OpenRunner {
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
  const slowBuilds = new Map<string, NotServed>();
  // Without a sandbox, one tree's setup can undo another's, as `pip install -e .` does.
  const keptCopies = settings.sandbox === 'none' && hasSetup(settings) ? 1 : KEPT_COPIES * (settings.app ? 2 : 1);
  let opening: Promise<SharedResources | { cause: string }> | undefined;
  let refreshing: Promise<void> | undefined;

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
      services,
    };
    const sandbox = await (settings.sandbox === 'none' ? openUnconfined(host) : openBubblewrap(host));
    if ('cause' in sandbox) return sandbox;
    const home = join(directory.path, 'home');
    mkdirSync(home);
    // Planned once, so that base and head see the same variables.
    const plans = new Map<boolean, ServicePlan>();
    const planFor = async (network: boolean) => {
      const plan = plans.get(network) ?? (await planServices(services, network || settings.sandbox === 'none'));
      plans.set(network, plan);
      return plan;
    };
    return { sandbox, directory: directory.path, home, services: planFor, tag: await versionTag(checkout) };
  }

  function keepNewest(number: number): void {
    for (const [id, { copy }] of copies) {
      if (copies.size <= number) return;
      copies.delete(id);
      copy.remove();
    }
  }

  /** Calls `use` with the copy that `key` names, or a new one. The copy is kept if `use` leaves it reusable. */
  async function withCopy<T>(
    tree: Tree,
    key: string,
    use: (prepared: PreparedCopy, shared: SharedResources, isNew: boolean) => Promise<{ run: T; reusable: boolean }>,
  ): Promise<T | NotRun> {
    if (context.signal.aborted) return abortedRun(context.signal);
    const shared = await (opening ??= openSandbox());
    if ('cause' in shared) {
      notices.add(shared.cause);
      return { kind: 'not-run', cause: shared.cause, ...(options.untrusted && { notAllowed: true }) };
    }
    if (settings.sandbox === 'none') notices.add(UNCONFINED);

    const known = failedSetups.get(tree.id) ?? copies.get(key);
    if (!known) keepNewest(keptCopies - 1);
    const prepared = known ?? (await prepareCopy(tree, shared, context));
    if (prepared.kind === 'not-run') {
      failedSetups.set(tree.id, prepared);
      return prepared;
    }
    copies.delete(key);
    try {
      const result = await use(prepared, shared, !known);
      if (result.reusable && !context.signal.aborted) copies.set(key, prepared);
      return result.run;
    } finally {
      if (!copies.has(key)) prepared.copy.remove();
    }
  }

  /** Restores the saved downloads, and brings them up to date before any of a pull request's code has run. */
  async function refreshDownloads(project: RunRequest['project']): Promise<void> {
    const cache = settings['cache-directory'];
    // Without a sandbox, a later command could write to the cache. With pass-env, a secret could end up in it.
    if (!cache || settings.sandbox === 'none' || settings['pass-env'].length > 0 || !hasSetup(settings)) return;
    const opened = await (opening ??= openSandbox());
    if ('cause' in opened) return;
    try {
      const source = await restoreDownloads(cache, opened.directory);
      const tree = await options.mergedTree?.();
      if (!tree || tree.id === source) return;
      await withCopy(tree, tree.id, async (prepared, shared) => {
        if (!(await prepareProject({ tree, ...(project && { project }) }, prepared, shared, context)))
          await saveDownloads(cache, shared.directory, tree.id);
        return { run: null, reusable: true };
      });
    } catch {
      notices.add(
        `The downloads in ${cache} could not be read or saved. Check cache-directory, and the free space there.`,
      );
    }
  }

  async function run(request: RunRequest): Promise<Run> {
    await (refreshing ??= refreshDownloads(request.project));
    return withCopy(request.tree, request.tree.id, async (prepared, shared) => {
      const failure = await prepareProject(request, prepared, shared, context);
      return failure ? { run: failure, reusable: true } : runCommand(request, prepared, context);
    });
  }

  async function serve<T>(tree: Tree, use: (app: RunningApp) => Promise<T>): Promise<Served<T>> {
    const { app } = settings;
    if (!app) return { kind: 'not-run', cause: 'There is no app to start. Set app in the config file.' };
    await (refreshing ??= refreshDownloads(undefined));
    const earlier = slowBuilds.get(tree.id);
    if (earlier) return earlier;
    return withCopy<Served<T>>(tree, `app ${tree.id}`, async (prepared, shared, isNew) => {
      let failure: NotServed | null = null;
      // An app is often made of several projects, such as a server and its pages.
      for (const { 'working-directory': directory, 'setup-command': setup } of settings.projects ?? [])
        if (setup) failure ??= await prepareProject({ tree, project: { directory, setup } }, prepared, shared, context);
      if (isNew) failure ??= await buildApp(app, tree, prepared, context);
      // A build that failed may be tried again, to see whether that repeats. One that hit a limit is not.
      if (failure?.kind === 'not-run') slowBuilds.set(tree.id, failure);
      if (failure) return { run: failure, reusable: false };
      const served = await serveApp(app, { tree, use }, prepared, context);
      return { run: served, reusable: resetApp(prepared) };
    });
  }

  const oneAtATime = pLimit(1);
  const failed = (error: Error): NotRun => ({
    kind: 'not-run',
    interrupted: true,
    cause: context.redact(
      `The scratch copy could not be used: ${error.message}. Check that path, and the free space in the temporary folder.`,
    ),
  });
  return {
    run: (request) => oneAtATime(() => run(request).catch(failed)),
    serve: (tree, use) => oneAtATime(() => serve(tree, use).catch(failed)),
    notices: () => [...notices],
    close() {
      closing.abort();
      keepNewest(0);
      for (const cleanup of cleanups.splice(0)) cleanup();
    },
  };
}
