import { randomUUID } from 'node:crypto';
import * as core from '@actions/core';
import { parseDocument } from 'yaml';
import { connect, type GitHub, repositoryUrl } from '../../adapters/hosts/github/client.js';
import { openPermissions, type Permissions } from '../../adapters/hosts/github/permissions.js';
import { configPathOf } from '../../adapters/hosts/github/repository.js';
import type { Fault } from '../../core/result/review.js';
import { faultFrom } from '../../core/result/causes.js';
import { parseConfig } from '../../core/settings/config-file.js';
import { problemsWith, type RawSettings, resolveSettings } from '../../core/settings/resolve.js';
import { ONLY_FROM_FILE, SECRET_SETTINGS, SETTING_NAMES, type Settings } from '../../core/settings/settings.js';
import { SetupError } from '../../core/settings/setup-error.js';
import { logSafe } from '../../core/text/invisible.js';
import { type Redact, redactor, SHORTEST_SECRET } from '../../core/text/redact.js';
import { knownSecrets } from '../services.js';

/** The only way to the log: no text that passes can leak a secret or issue a workflow command. */
export interface Log {
  redact: Redact;
  info: (message: string) => void;
  warn: (message: string) => void;
  error: (message: string) => void;
}

/** What holds for the whole job. */
export interface Job {
  /** The inputs that are not empty. */
  given: Record<string, string>;
  configPath: string;
  github: GitHub;
  permissions: Permissions;
  /** The page of this run. */
  url: string;
  /** Tells this attempt's commit statuses from those of any other. */
  id: string;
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

export function openJob(log: Log): Job {
  const inputs = SETTING_NAMES.filter((name) => !ONLY_FROM_FILE.includes(name)).map(
    (name) => [name, core.getInput(name)] as const,
  );
  const given = Object.fromEntries(inputs.filter(([, value]) => value));
  const token = given['github-token'] ?? variable('GITHUB_TOKEN');
  if (!token) throw new SetupError("Setting github-token is empty. Leave it out to use the job's own token.");
  const serverUrl = variable('GITHUB_SERVER_URL') || 'https://github.com';
  const apiUrl = variable('GITHUB_API_URL') || 'https://api.github.com';
  const [owner, repo] = variable('GITHUB_REPOSITORY').split('/');
  if (!owner || !repo) throw new SetupError('GITHUB_REPOSITORY is not set. Run this as a step of a GitHub workflow.');
  const github = connect({ serverUrl, apiUrl, graphqlUrl: variable('GITHUB_GRAPHQL_URL'), token }, { owner, repo });
  return {
    given,
    configPath: configPathOf(given),
    github,
    permissions: openPermissions(github),
    url: `${repositoryUrl(github)}/actions/runs/${variable('GITHUB_RUN_ID')}`,
    id: randomUUID().slice(0, 8),
    log,
  };
}

export function variable(name: string): string {
  return process.env[name]?.trim() ?? '';
}

// A broken config must still be reported under the right status, and the override must still work.
const ESSENTIAL = ['gate-id', 'override-label', 'state-key', 'api-key'];

export interface Config {
  /** With a fault, only the essential ones are the user's. */
  settings: Settings;
  fault: Fault | null;
}

/** `text` is the default branch's file, so a pull request cannot loosen its own gate. */
export function readConfig({ given, configPath }: Job, text: string | null): Config {
  try {
    return { settings: resolveSettings(given, parseConfig(text ?? '', configPath)), fault: null };
  } catch (error) {
    const settings = resolveSettings(essential(given), essential(legibleLines(text ?? '')));
    const remedy = `Correct it. A maintainer can pass the pull request that does with the label "${settings['override-label']}".`;
    return { settings, fault: { ...faultFrom(error), remedy } };
  }
}

function essential(raw: RawSettings): RawSettings {
  const usable = ESSENTIAL.filter((name) => problemsWith({ [name]: raw[name] }).length === 0);
  return Object.fromEntries(usable.map((name) => [name, raw[name]]));
}

/** Reads line by line, since one mistake can make the whole document unreadable. */
function legibleLines(text: string): RawSettings {
  const lines = [...text.matchAll(/^\ufeff?(gate-id|override-label) *:(.{1,200})$/gim)];
  return Object.fromEntries(
    lines.map(([, name = '', value = '']) => [name.toLowerCase(), parseDocument(value).contents?.toString()]),
  );
}

/** A step that fails becomes a warning, so that the others still happen. */
export function tryTo<T>({ log }: Job, step: Promise<T>, consequence = ''): Promise<T | null> {
  return step.catch((error: unknown) => {
    const { reason, remedy } = faultFrom(error);
    log.warn(`${reason} ${remedy} ${consequence}`.trim());
    return null;
  });
}
