import * as core from '@actions/core';
import { context } from '@actions/github';
import { connect, type GitHub, repositoryUrl } from '../../github/client.js';
import { configPathOf } from '../../github/config.js';
import { openPermissions, type Permissions } from '../../github/permissions.js';
import { knownSecrets } from '../services.js';
import { SECRET_SETTINGS, SETTING_NAMES } from '../../settings/settings.js';
import { resolveSettings } from '../../settings/resolve.js';
import { SetupError } from '../../settings/setup-error.js';
import { logSafe } from '../../text/invisible.js';
import { type Redact, redactor, SHORTEST_SECRET } from '../../text/redact.js';

/** The only way to the log: no text that passes can leak a secret or issue a workflow command. */
export interface Log {
  redact: Redact;
  info: (message: string) => void;
  warn: (message: string) => void;
  error: (message: string) => void;
}

/** What holds for the whole job. */
export interface Run {
  /** The inputs that are not empty. */
  given: Record<string, string>;
  configPath: string;
  github: GitHub;
  permissions: Permissions;
  /** The page of this run. */
  url: string;
  log: Log;
}

export function openLog(): Log {
  const secrets = SECRET_SETTINGS.map((name) => core.getInput(name));
  for (const secret of new Set(secrets)) if (secret.length >= SHORTEST_SECRET) core.setSecret(secret);
  const redact = redactor([...secrets, ...knownSecrets(resolveSettings({}), process.env)]);
  const safe = (message: string) => redact(logSafe(message));
  return {
    redact,
    info: (message) => core.info(safe(message)),
    warn: (message) => core.warning(safe(message)),
    error: (message) => core.error(safe(message)),
  };
}

export function openRun(log: Log): Run {
  const inputs = SETTING_NAMES.map((name) => [name, core.getInput(name)] as const);
  const given = Object.fromEntries(inputs.filter(([, value]) => value));
  const token = given['github-token'] ?? variable('GITHUB_TOKEN');
  if (!token) throw new SetupError("Setting github-token is empty. Leave it out to use the job's own token.");
  const { serverUrl, apiUrl } = context;
  const github = connect({ serverUrl, apiUrl, graphqlUrl: variable('GITHUB_GRAPHQL_URL'), token }, context.repo);
  return {
    given,
    configPath: configPathOf(given),
    github,
    permissions: openPermissions(github),
    url: `${repositoryUrl(github)}/actions/runs/${context.runId}`,
    log,
  };
}

export function variable(name: string): string {
  return process.env[name]?.trim() ?? '';
}
