import { setMaxListeners } from 'node:events';
import type { Usage } from '../../core/result/review.js';
import type { Settings } from '../../core/settings/settings.js';
import type { Redact } from '../../core/text/redact.js';
import { realSleep, type RetryOptions, type Sleep } from '../http/retry.js';
import type { Asker } from './asker.js';
import { Budget } from './budget.js';
import { createSender, type Send } from './caller.js';
import { priceLookup, defaultContextSize } from './catalogue.js';
import { createAsker } from './conversation.js';
import { modelAt } from './create.js';
import { type ClientOptions, criticEndpoint, type Endpoint, mainEndpoint, VENDORS } from './endpoint.js';
import { type Env, variable } from '../../core/settings/env.js';
import { missingSettingFault } from './faults.js';
import type { Model } from './model.js';
import { Recorder } from './recording.js';
import { ContextWindow, totalInput } from './size.js';

const ANNOUNCED_WAIT_MS = 5000;

export interface Models {
  /** Fixed for the run; null when no model is set up. */
  name: string | null;
  asker: Asker;
  critic: Asker;
  usage(): Usage;
  notices(): string[];
}

export interface ModelOptions {
  env: Env;
  /** Ends calls and retries at once. */
  signal?: AbortSignal | undefined;
  redact: Redact;
  /** The date that the model is told, as YYYY-MM-DD; the clock's by default. */
  today?: string | undefined;
  model?: Model | undefined;
  critic?: Model | undefined;
  identityToken?: ClientOptions['identityToken'];
  /** Is told of long waits before a retry. */
  progress?: ((message: string) => void) | undefined;
  sleep?: Sleep | undefined;
}

interface ModelSource {
  model: Model;
  endpoint: Endpoint | null;
}

interface Shared extends ModelOptions {
  signal: AbortSignal;
  settings: Settings;
  budget: Budget;
  retry: RetryOptions;
  recorder: Recorder;
  notices: Set<string>;
}

/** Never throws. A set-up error is returned as the answer to the first question. */
export function openModels(settings: Settings, options: ModelOptions): Models {
  const started = performance.now();
  const { signal = new AbortController().signal } = options;
  // Every running call adds a listener.
  setMaxListeners(0, signal);
  const shared = {
    ...options,
    signal,
    settings,
    budget: new Budget(settings),
    retry: {
      timeLeft: () => started + settings.timeout * 1000 - performance.now(),
      sleep(milliseconds: number, abort?: AbortSignal) {
        if (milliseconds >= ANNOUNCED_WAIT_MS)
          options.progress?.(`The model's server is not available. Retrying in ${Math.round(milliseconds / 1000)} s`);
        return (options.sleep ?? realSleep)(milliseconds, abort);
      },
    },
    recorder: new Recorder(settings, options.redact),
    notices: new Set<string>(),
  };
  const source = options.model
    ? { model: options.model, endpoint: null }
    : connectModel(mainEndpoint(settings, options.env), shared);
  const main = openRole('main', source, shared);
  const critic = openRole('critic', criticSource(source, shared), shared);
  return {
    name: main.name(),
    asker: main.asker,
    critic: critic.asker,
    usage: () => ({
      model: main.name(),
      ...shared.budget.spent,
      seconds: Math.round((performance.now() - started) / 100) / 10,
    }),
    notices: () => [...shared.recorder.notices(), ...shared.notices],
  };
}

/** Whether there is a key, an OIDC token, a recording, or a local server that needs none of them. */
export function hasCredentials(settings: Settings, env: Env): boolean {
  const { provider, url, key, federated } = mainEndpoint(settings, env);
  if (key || settings.replay) return true;
  const tokenSources = ['ACTIONS_ID_TOKEN_REQUEST_URL', 'ANTHROPIC_IDENTITY_TOKEN', 'ANTHROPIC_IDENTITY_TOKEN_FILE'];
  if (federated) return provider === 'bedrock' || variable(env, ...tokenSources) !== undefined;
  return VENDORS[provider].api !== 'messages' && /^http:/i.test(url);
}

function connectModel(endpoint: Endpoint, shared: Shared): ModelSource {
  return { endpoint, model: modelAt(endpoint, { ...shared, timeout: shared.settings.timeout }) };
}

function criticSource(main: ModelSource, shared: Shared): ModelSource {
  const { settings, critic } = shared;
  if (critic) return { model: critic, endpoint: null };
  const endpoint = criticEndpoint(settings, shared.env);
  const configured = settings['critic-provider'] ?? settings['critic-model'] ?? settings['critic-base-url'];
  const same = main.endpoint ? JSON.stringify(endpoint) === JSON.stringify(main.endpoint) : !configured;
  return same ? main : connectModel(endpoint, shared);
}

function openRole(role: 'main' | 'critic', { model, endpoint }: ModelSource, shared: Shared) {
  const { settings, budget, recorder, redact, signal } = shared;
  const modelRole = { prefix: role === 'main' ? '' : 'critic-', endpoint } as const;
  const context = new ContextWindow(contextSizeOf(role, { model, endpoint }, shared), settings.effort);
  const priceOf = priceLookup(settings.price, role, endpoint?.provider === 'vertex' ? endpoint.region : undefined);
  const setupFault = missingSettingFault(modelRole);
  const live: Send = setupFault
    ? () => Promise.resolve({ ok: false, fault: setupFault })
    : createSender({
        model,
        role: modelRole,
        context,
        budget,
        priceLookup: priceOf,
        signal,
        retry: shared.retry,
        redact,
        notice: (text) => shared.notices.add(text),
      });
  let replayed: string | undefined;
  const asker = createAsker({
    role: modelRole,
    context,
    redact,
    today: shared.today ?? new Date().toISOString().slice(0, 10),
    needsControl: recorder.needsControl(model),
    open: (question) =>
      recorder.open(question, live, ({ reply: { usage }, model: name }) => {
        replayed = name;
        budget.charge(usage, priceOf(name, totalInput(usage)));
      }),
  });
  return { asker, name: () => replayed ?? recorder.model ?? (setupFault ? null : model.name) };
}

/** If one role is a local model and the other is Claude, `context-window` applies only to the local one. */
function contextSizeOf(role: 'main' | 'critic', { model, endpoint }: ModelSource, { settings, env }: Shared): number {
  const other = role === 'main' ? criticEndpoint(settings, env) : mainEndpoint(settings, env);
  const forTheOther =
    endpoint && VENDORS[endpoint.provider].api === 'messages' && VENDORS[other.provider].api !== 'messages';
  return (forTheOther ? undefined : settings['context-window']) ?? defaultContextSize(model.name);
}
