import * as core from '@actions/core';
import { MERGE_QUEUE } from '../../jobs/gate/exemptions.js';
import { gapInFailOn, unaudited, withNotices } from '../../jobs/gate/gate.js';
import { objectionsTo } from '../../jobs/gate/ruling.js';
import type { Terms } from '../../jobs/gate/submission.js';
import { ourComment } from '../../adapters/hosts/github/comment.js';
import { loadPullRequest, type PullRequest } from '../../adapters/hosts/github/pull-request.js';
import { loadConfigText } from '../../adapters/hosts/github/repository.js';
import { hasCredentials } from '../../adapters/model/open.js';
import type { Review } from '../../core/result/review.js';
import { type Fault, faultFrom } from '../../core/result/causes.js';
import type { Settings } from '../../core/settings/settings.js';
import { changesOnDemand, precedentOf, stateKeyFor } from '../pull-request.js';
import { servicesOnDemand } from '../services.js';
import { DEPENDABOT, type Target } from './event.js';
import { type Config, type Job, readConfig, tryTo, variable } from './job.js';
import { assessUntilCurrent } from './overlap.js';
import type { Outlet } from './publish.js';
import type { Gated } from './report.js';
import { type GateStatus, neverLeftPending, openGateStatus } from './status.js';

/** Gates each pull request and publishes its result. All turn `pending` first, so that none stays green while it waits. */
export function gatePullRequests(job: Job, targets: Target[]): Promise<Gated[]> {
  const statuses: GateStatus[] = [];
  return neverLeftPending(statuses, async () => {
    const opened: [number, Review | Opening][] = [];
    for (const target of targets) opened.push([target.number, await open(job, target, statuses)]);

    const results: Gated[] = [];
    for (const [number, each] of opened)
      results.push({ number, review: 'verdict' in each ? each : await gate(job, each) });
    return results;
  });
}

export async function passMergeGroup(job: Job, head: string): Promise<Review> {
  const settings = await settingsWithoutPull(job);
  const review = unaudited(MERGE_QUEUE, settings);
  await openGateStatus(job, settings, { number: null, head }).finish(review, null);
  return review;
}

export function nothingToDo(reason: string): Review {
  return unaudited({ cause: 'skipped', reason: `${reason} No commit status was changed.`, remedy: '' }, null);
}

interface Opening extends Config, Pick<Outlet, 'key' | 'status'> {
  target: Target;
  pull: PullRequest;
  readAt: string;
  /** GitHub keeps the repository's secrets from this run. */
  withheld: boolean;
}

/** A Review if there is nothing more to do. */
async function open(job: Job, target: Target, statuses: GateStatus[]): Promise<Review | Opening> {
  const readAt = new Date().toISOString();
  const pull = await loadPullRequest(job.github, target.number, job.configPath).catch(faultFrom);
  if ('cause' in pull) return gateUnread(job, target, pull);
  if (!pull.open) return nothingToDo('The pull request is closed.');
  if (target.head !== null && target.head !== pull.head) return nothingToDo('The pull request has a newer commit.');

  const { settings, fault } = readConfig(job, pull.config.current);
  if (target.byOutsider && pull.fork && !ourComment(pull.comments, settings['gate-id'])) {
    return nothingToDo("An outsider's edit starts no first audit of a fork.");
  }
  for (const gap of gapInFailOn(settings)) job.log.warn(gap);

  const key = stateKeyFor(pull, settings, process.env);
  const withheld =
    variable('GITHUB_EVENT_NAME') === 'pull_request' && !key && (pull.fork || variable('GITHUB_ACTOR') === DEPENDABOT);
  const status = openGateStatus(job, settings, pull);
  statuses.push(status);
  if (!withheld) await status.begin();
  return { target, pull, readAt, settings, fault, key, status, withheld };
}

async function gate(job: Job, opening: Opening): Promise<Review> {
  const { pull, settings, fault, withheld } = opening;
  const measures = variable('GITHUB_EVENT_NAME') === 'pull_request';
  const workspace = variable('GITHUB_WORKSPACE');
  const changes = changesOnDemand(job.github, settings);
  const lazy = servicesOnDemand(settings, {
    env: process.env,
    checkout: (measures && workspace) || null,
    untrusted: pull.fork || pull.author === DEPENDABOT || variable('GITHUB_ACTOR') === DEPENDABOT,
    progress: job.log.info,
    identityToken: core.getIDToken,
  });
  const venue = { ...job, settings, directory: job.given.issue ? workspace || process.cwd() : null, ...changes };
  const reach = hasCredentials(settings, process.env) ? 'may-reach-a-model' : 'keyless';
  const terms: Terms = {
    settings,
    services: lazy.services,
    fault,
    withheld: withheld ? reach : null,
    measures,
    gatePaths: gatePaths(job),
  };
  try {
    return await assessUntilCurrent({ ...opening, job, venue, terms });
  } finally {
    lazy.close();
    changes.close();
  }
}

/** The files that define this gate. GITHUB_WORKFLOW_REF is `owner/repo/path@ref`. */
function gatePaths({ configPath }: Job): string[] {
  const workflow = /^[^/]+\/[^/]+\/([^@]+)@/.exec(variable('GITHUB_WORKFLOW_REF'))?.[1];
  return workflow ? [configPath, workflow] : [configPath];
}

/** The pull request could not be read, so only the statuses can tell whether it may pass. */
async function gateUnread(job: Job, target: Target, fault: Fault): Promise<Review> {
  const settings = await settingsWithoutPull(job);
  const own = unaudited(fault, settings);
  const { number, head, before = null, opened = false } = target;
  if (head === null) return own;

  const status = openGateStatus(job, settings, { number, head });
  const precedent = await status
    .others()
    .then((others) => precedentOf(status.place, { head, before, replaced: [], first: opened }, others))
    .catch(() => null);
  const last = precedent?.statuses[0];
  // What passed this commit, such as an override, was seen by a run that could look.
  const objections = last?.state === 'success' ? [] : objectionsTo(own, precedent, settings);
  const review = withNotices({ ...own, passed: own.passed && objections.length === 0 }, objections);
  const addsNothing = last && (review.passed || (last.state === 'failure' && objections.length > 0));
  if (!addsNothing) await status.finish(review, null);
  return review;
}

async function settingsWithoutPull(job: Job): Promise<Settings> {
  return readConfig(job, await tryTo(job, loadConfigText(job.github, job.configPath), 'Only the inputs apply.'))
    .settings;
}
