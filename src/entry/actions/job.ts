// Gives the gate what the Actions runner provides: inputs, the repository, secrets and the log.
import { randomUUID } from 'node:crypto';
import * as core from '@actions/core';
import { context } from '@actions/github';
import type { Host } from '../../adapters/hosts/host.js';
import { openHost } from '../../adapters/hosts/registry.js';
import { hasCredentials } from '../../adapters/model/open.js';
import { resolveSettings } from '../../core/settings/resolve.js';
import { ONLY_FROM_FILE, SECRET_SETTINGS, SETTING_NAMES } from '../../core/settings/settings.js';
import { SetupError } from '../../core/settings/setup-error.js';
import { logSafe } from '../../core/text/invisible.js';
import { redactor, MIN_SECRET_LENGTH } from '../../core/text/redact.js';
import type { GateRun, Log } from '../../jobs/gate/run.js';
import { configPathOf } from '../remote-config.js';
import { stateSecret } from '../state-secret.js';
import { knownSecrets, servicesOnDemand } from '../services.js';

export function openLog(): Log {
  const secrets = SECRET_SETTINGS.map((name) => core.getInput(name));
  for (const secret of new Set(secrets)) if (secret.length >= MIN_SECRET_LENGTH) core.setSecret(secret);
  const redact = redactor([...secrets, ...knownSecrets(resolveSettings({}), process.env)]);
  const safe = (message: string) => redact(logSafe(message));
  return {
    redact,
    info: (message) => core.info(safe(message)),
    warn: (message) => core.warning(safe(message)),
    error: (message) => core.error(safe(message)),
  };
}

export function openJobHost(): Promise<Host> {
  const token = core.getInput('github-token') || variable('GITHUB_TOKEN');
  if (!token) throw new SetupError("Setting github-token is empty. Leave it out to use the job's own token.");
  if (!variable('GITHUB_REPOSITORY').includes('/'))
    throw new SetupError('GITHUB_REPOSITORY is not set. Run this as a step of a workflow.');
  const { serverUrl, apiUrl } = context;
  // The toolkit's default for GraphQL is github.com, even when the API is another server.
  const graphqlUrl = variable('GITHUB_GRAPHQL_URL');
  return openHost({ serverUrl, apiUrl, graphqlUrl, token, ...context.repo }, process.env);
}

export function openRun(host: Host, log: Log, beforePending: GateRun['beforePending']): GateRun {
  const names = SETTING_NAMES.filter((name) => !ONLY_FROM_FILE.includes(name));
  const inputs = Object.fromEntries(
    names.map((name) => [name, core.getInput(name)] as const).filter(([, value]) => value),
  );
  const { env } = process;
  return {
    host,
    inputs,
    configPath: configPathOf(inputs),
    // The variable reads `owner/repo/path@ref`.
    workflowPath: /^[^/]+\/[^/]+\/([^@]+)@/.exec(variable('GITHUB_WORKFLOW_REF'))?.[1] ?? null,
    workspace: variable('GITHUB_WORKSPACE') || null,
    url: host.runUrl({ id: context.runId, number: context.runNumber }),
    id: randomUUID().slice(0, 8),
    log,
    now: () => new Date().toISOString(),
    secrets: (settings) => ({ stateSecret: stateSecret(settings, env), mayReachModel: hasCredentials(settings, env) }),
    openServices: (settings, code) =>
      servicesOnDemand(settings, { ...code, env, progress: log.info, identityToken: core.getIDToken }),
    beforePending,
  };
}

export function variable(name: string): string {
  return process.env[name]?.trim() ?? '';
}
