import { openMeter } from '../stages/measure/meter.js';
import type { Model } from '../adapters/model/model.js';
import type { OpenApp } from '../adapters/browser/app.js';
import { openModels } from '../adapters/model/open.js';
import type { Services } from '../jobs/review/request.js';
import type { Env } from '../core/settings/env.js';
import { resolveSettings } from '../core/settings/resolve.js';
import { SECRET_SETTINGS, type Settings } from '../core/settings/settings.js';
import { redactor, secretsIn } from '../core/text/redact.js';
import type { RunnerOptions } from '../adapters/workspace/open-runner.js';
import { existingReports } from '../adapters/workspace/reports.js';
import type { OpenRunner } from '../adapters/workspace/runner.js';
import { findServicePrograms } from '../adapters/workspace/services.js';
import { openFolderTree } from '../adapters/workspace/snapshot.js';

/** What a run needs from the process that it runs in. */
export interface RunEnvironment {
  env: Env;
  /** Where installed dependencies and earlier steps' reports are. */
  checkout: string | null;
  /** A fork's or Dependabot's code in a job that has secrets. */
  untrusted: boolean;
  mergedTree?: RunnerOptions['mergedTree'];
  progress: (message: string) => void;
  /** When the run began, by `performance.now()`, if work was done before the services were opened. */
  started?: number;
  /** The date that the model is told, when a past change is replayed. */
  today?: string;
  /** Cancels the run. */
  signal?: AbortSignal | undefined;
  model?: Model | undefined;
  critic?: Model | undefined;
  identityToken?: ((audience: string) => Promise<string>) | undefined;
}

export function openServices(settings: Settings, runtime: RunEnvironment): Services {
  const { env, checkout, untrusted, mergedTree, progress, started, signal: cancelling, ...injected } = runtime;
  const signal = deadlineOf(settings, started, cancelling);
  const redact = redactor(knownSecrets(settings, env));
  const models = openModels(settings, { env, signal, redact, progress, ...injected });
  const options = { checkout, env, signal, redact, untrusted, mergedTree };
  const runner = runnerOnDemand(settings, options);
  const app = appOnDemand(settings, runner, options);
  return {
    models,
    runner,
    app,
    meter: openMeter(settings, runner, checkout === null ? null : existingReports(checkout, env)),
    signal,
    redact,
    progress: (message) => progress(redact(message)),
    notices: () => [...models.notices(), ...runner.notices()],
    close() {
      app.close();
      runner.close();
    },
  };
}

/** An audit that only reads need not load the sandbox. Throws a SetupError if a service is not installed. */
function runnerOnDemand(settings: Settings, options: RunnerOptions): OpenRunner {
  const services = options.untrusted ? {} : findServicePrograms(settings.services, options.env, options.checkout);
  let opened: OpenRunner | undefined;
  const open = async () => {
    const { openRunner } = await import('../adapters/workspace/open-runner.js');
    return (opened ??= openRunner(settings, options, services));
  };
  return {
    run: async (request) => (await open()).run(request),
    serve: async (tree, use) => (await open()).serve(tree, use),
    notices: () => opened?.notices() ?? [],
    close: () => opened?.close(),
  };
}

function appOnDemand(settings: Settings, runner: OpenRunner, options: RunnerOptions): OpenApp {
  let opened: OpenApp | undefined;
  const open = async () => {
    const { openApp } = await import('../adapters/browser/open-app.js');
    return (opened ??= openApp(settings, runner, options));
  };
  return {
    browserProblem: async () => (await open()).browserProblem(),
    play: async (tree, scenario, how) => (await open()).play(tree, scenario, how),
    visit: async (tree, tour) => (await open()).visit(tree, tour),
    close: () => opened?.close(),
  };
}

/** Services that open on first use, so that a skipped run opens none. */
export function servicesOnDemand(
  settings: Settings,
  runtime: RunEnvironment,
): { services: () => Services; close: () => void } {
  let opened: Services | undefined;
  return { services: () => (opened ??= openServices(settings, runtime)), close: () => opened?.close() };
}

/** Fires when the run's `timeout` is up, or when it is cancelled. */
export function deadlineOf({ timeout }: Settings, started = performance.now(), cancelling?: AbortSignal): AbortSignal {
  const deadline = AbortSignal.timeout(Math.max(0, Math.ceil(started + timeout * 1000 - performance.now())));
  return cancelling ? AbortSignal.any([deadline, cancelling]) : deadline;
}

/** The secret settings, variables named like secrets, and passwords inside URLs. */
export function knownSecrets(settings: Settings, env: Env): (string | undefined)[] {
  const urls = { url: settings['base-url'], criticUrl: settings['critic-base-url'] };
  // Jira Cloud takes the two together, in base64.
  const signIn = settings['jira-token'] && `${settings['jira-email']}:${settings['jira-token']}`;
  return [signIn, ...SECRET_SETTINGS.map((name) => settings[name]), ...secretsIn(urls), ...secretsIn(env)];
}

/** A runner for the user's own checkout. */
export function localRunner(settings: Settings, checkout: string | null, signal: AbortSignal): OpenRunner {
  const redact = redactor(knownSecrets(settings, process.env));
  return runnerOnDemand(settings, { checkout, env: process.env, signal, redact, untrusted: false });
}

/** The app of the user's own checkout. */
export function localApp(settings: Settings, checkout: string | null, signal: AbortSignal): OpenApp {
  const redact = redactor(knownSecrets(settings, process.env));
  const options = { checkout, env: process.env, signal, redact, untrusted: false };
  const runner = runnerOnDemand(settings, options);
  const app = appOnDemand(settings, runner, options);
  return {
    ...app,
    close() {
      app.close();
      runner.close();
    },
  };
}

/** Runs a trivial command. Returns why that failed and what to do, or null if it worked. */
export async function sandboxFault(settings: Settings, signal: AbortSignal): Promise<string | null> {
  const runner = localRunner(resolveSettings({ sandbox: settings.sandbox }), null, signal);
  const { tree, close } = await openFolderTree(null);
  try {
    const run = await runner.run({ tree, command: 'true' });
    if (run.kind === 'not-run') return run.cause;
    return run.kind === 'exited' && run.exitCode === 0 ? null : `The simplest command failed: ${run.output}`;
  } finally {
    runner.close();
    close();
  }
}
