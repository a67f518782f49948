import { type Meter, openMeter } from './measure/meter.js';
import type { Model } from './model/model.js';
import { type Models, openModels } from './model/open.js';
import { SECRET_SETTINGS, type Settings } from './settings.js';
import { type Redact, redactor } from './text/redact.js';
import { existingReports } from './workspace/existing-reports.js';
import { openRunner } from './workspace/open-runner.js';
import type { Runner } from './workspace/runner.js';

type Environment = Record<string, string | undefined>;

const SECRET_NAME = /(?:^|[_-])(?:TOKEN|KEY|SECRET|PASSWORD|PASSWD|CREDENTIALS?)$/i;
const PASSWORD_IN_URL = /^\w+:\/\/[^\s:/@]*:([^\s@/]+)@/;

export interface Surroundings {
  env: Environment;
  /** Where installed dependencies and earlier steps' reports are. */
  checkout: string | null;
  /** A fork's or Dependabot's code in a job that has secrets. */
  untrusted: boolean;
  progress: (message: string) => void;
  model?: Model | undefined;
  critic?: Model | undefined;
  identityToken?: ((audience: string) => Promise<string>) | undefined;
}

/** Everything outside the process that the stages use, behind small interfaces. */
export interface Services {
  models: Models;
  runner: Runner;
  meter: Meter | null;
  today: string;
  /** Fires when the run's `timeout` is up. */
  signal: AbortSignal;
  redact: Redact;
  progress: (message: string) => void;
  notices(): string[];
  close(): void;
}

export function openServices(settings: Settings, surroundings: Surroundings): Services {
  const { env, checkout, untrusted, progress, ...injected } = surroundings;
  const signal = AbortSignal.timeout(Math.ceil(settings.timeout * 1000));
  const redact = redactor(knownSecrets(settings, env));
  const models = openModels(settings, { env, signal, redact, ...injected });
  const runner = openRunner(settings, { checkout, env, signal, redact, untrusted });
  return {
    models,
    runner,
    meter: openMeter(settings, runner, checkout === null ? null : existingReports(settings, checkout, env)),
    today: new Date().toISOString().slice(0, 10),
    signal,
    redact,
    progress: (message) => progress(redact(message)),
    notices: () => [...models.notices(), ...runner.notices()],
    close: () => runner.close(),
  };
}

/** The secret settings, variables named like secrets, and passwords inside URLs. */
export function knownSecrets(settings: Settings, env: Environment): (string | undefined)[] {
  const fromEnvironment = Object.entries(env).map(([name, value]) =>
    SECRET_NAME.test(name) ? value : PASSWORD_IN_URL.exec(value ?? '')?.[1],
  );
  return [...SECRET_SETTINGS.map((name) => settings[name]), ...fromEnvironment];
}
