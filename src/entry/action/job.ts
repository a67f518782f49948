import * as core from '@actions/core';
import { context } from '@actions/github';
import { loadChange } from '../../github/change.js';
import type { PullRequest } from '../../github/pull-request.js';
import { stateKey } from '../../github/stored-state.js';
import { mainEndpoint } from '../../model/endpoint.js';
import { hasCredentials } from '../../model/open.js';
import { openServices, type Services } from '../services.js';
import type { OpenChange } from '../../workspace/change.js';
import { type Config, readConfig } from './config.js';
import { DEPENDABOT, type Target } from './event.js';
import { type Run, variable } from './run.js';

/** What the work on one pull request shares. The costly parts open on first use. */
export interface Job extends Config {
  run: Run;
  target: Target;
  /** Seals the state; null when no secret is at hand. */
  key: Buffer | null;
  /** GitHub keeps the repository's secrets from this run. */
  withheld: boolean;
  keyless: boolean;
  change: (pull: PullRequest) => Promise<OpenChange>;
  services: () => Services;
  close: () => void;
}

export function openJob(run: Run, target: Target, first: PullRequest): Job {
  const { settings, fault } = readConfig(run, first.config.current);
  const secret = settings['state-key'] ?? mainEndpoint(settings, process.env).key;
  const place = { repositoryId: first.repositoryId, number: first.number, gateId: settings['gate-id'] };
  const onPull = context.eventName === 'pull_request';
  const checkout = (onPull && variable('GITHUB_WORKSPACE')) || null;
  const withheld = onPull && !secret && (first.fork || context.actor === DEPENDABOT);

  const changes = new Map<string, OpenChange>();
  let services: Services | undefined;
  return {
    run,
    target,
    settings,
    fault,
    key: secret ? stateKey(secret, place) : null,
    withheld,
    keyless: withheld && !hasCredentials(settings, process.env),
    async change(pull) {
      const change = changes.get(pull.baseBranch) ?? (await loadChange(run.github, pull, settings.timeout));
      changes.set(pull.baseBranch, change);
      return change;
    },
    services: () =>
      (services ??= openServices(settings, {
        env: process.env,
        checkout,
        untrusted: first.fork || first.author === DEPENDABOT || context.actor === DEPENDABOT,
        progress: run.log.info,
        identityToken: core.getIDToken,
      })),
    close() {
      services?.close();
      for (const change of changes.values()) change.close();
    },
  };
}
