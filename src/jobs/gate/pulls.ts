// Takes each pull request from `pending` to its result.
import type { Host, PullRequest } from '../../adapters/hosts/host.js';
import type { OpenChange } from '../../adapters/workspace/change.js';
import { type Fault, faultFrom } from '../../core/result/causes.js';
import type { FailureReason } from '../../core/result/records.js';
import type { Review } from '../../core/result/review.js';
import type { Settings } from '../../core/settings/settings.js';
import { NO_STATE } from '../review/state.js';
import type { PullContext } from './assess-pull.js';
import { ourComment, stateInComments } from './comment.js';
import { whyOutsiderStartsNothing } from './disputes.js';
import { type GateConfig, readConfig } from './config.js';
import { applyStandingFailure } from './failure.js';
import { failOnWarnings, unaudited } from './gate.js';
import { loadHistory } from './history.js';
import { recordMerge } from './issue-comment.js';
import { assessAndPublish } from './overlap.js';
import { type GateRun, orWarn } from './run.js';
import { stateKey } from './sealed-state.js';
import { otherRunsStatuses, setPending, setResult, statusLeftAsItWas } from './status.js';

/** A pull request to gate, and what the event says about it. */
export interface Target {
  number: number;
  /** The commit that the event was about, if it was about one. */
  head?: string;
  /** The head before the push that this event is about. */
  before?: string | undefined;
  /** The event opened the pull request. */
  opened?: boolean;
  /** The label that this event added. */
  addedLabel?: string | undefined;
  /** This is the pull request's own job, which has its checkout, and gets no secrets if its code is untrusted. */
  ownJob?: boolean;
  /** A dependency bot caused the event, so the code is untrusted whoever opened the pull request. */
  byDependencyBot?: boolean;
  /** Someone without write permission edited the issue. The CI system asks no approval for such a run. */
  byOutsider?: boolean;
  /** Someone without write permission wrote a command. It counts only if it is the author's dispute. */
  outsiderCommand?: boolean;
  /** The event may be the one that closed the pull request. */
  closed?: boolean;
}

interface Started extends GateConfig {
  target: Target;
  pull: PullRequest;
  readAt: string;
  key: Buffer | null;
  withheld: PullContext['withheld'];
}

/** All statuses turn `pending` first, so that none stays green while it waits for its turn. */
export async function gatePulls(run: GateRun, targets: Target[]): Promise<{ number: number; review: Review }[]> {
  const started: [number, Review | Started][] = [];
  for (const target of targets) started.push([target.number, await start(run, target)]);
  const results = [];
  for (const [number, each] of started)
    results.push({ number, review: 'verdict' in each ? each : await finish(run, each) });
  return results;
}

export function nothingToDo(reason: string): Review {
  const fault = { cause: 'skipped', reason, remedy: '' } as const;
  return statusLeftAsItWas(unaudited(fault, null));
}

export async function settingsWithoutPull(run: GateRun): Promise<Settings> {
  return readConfig(run, await orWarn(run, run.host.loadConfig(run.configPath), 'Only the inputs apply.')).settings;
}

/** Reads the pull request and sets `pending`. Returns a review if there is nothing more to do. */
async function start(run: GateRun, target: Target): Promise<Review | Started> {
  const readAt = run.now();
  const pull = await run.host.loadPull(target.number, run.configPath).catch(faultFrom);
  if ('cause' in pull) return target.outsiderCommand ? nothingToDo(pull.reason) : gateUnreadablePull(run, target, pull);
  if (!pull.open)
    return target.closed && pull.merged ? afterMerge(run, pull) : nothingToDo('The pull request is closed.');
  if (target.head !== undefined && target.head !== pull.head)
    return nothingToDo('The pull request has a newer commit.');

  const { settings, fault } = readConfig(run, pull.config.current);
  const gateId = settings['gate-id'];
  const place = { gateId, pull: pull.number, commit: pull.head };
  // Otherwise a stranger could spend the model budget at will. A fork that has a status is gated, so none goes stale.
  if (target.byOutsider && pull.fork && !ourComment(pull.comments, gateId)) {
    const statuses = await otherRunsStatuses(run, place).catch(() => null);
    if (statuses?.length === 0) return nothingToDo("An outsider's edit does not start a fork's first audit.");
  }
  if (target.outsiderCommand) {
    const refusal = whyOutsiderStartsNothing(pull, await otherRunsStatuses(run, place).catch(() => []));
    if (refusal) return nothingToDo(refusal);
  }
  for (const warning of failOnWarnings(settings)) run.log.warn(warning);

  const { stateSecret, mayReachModel } = run.secrets(settings);
  const key = stateSecret ? stateKey(stateSecret, { ...pull, gateId }) : null;
  // Some hosts keep the secrets from every job for a fork, even from one that a maintainer's comment started.
  const isWithheld = !key && (target.ownJob ? pull.fork || target.byDependencyBot : pull.fork && !mayReachModel);
  if (!isWithheld) await setPending(run, place);
  const withheld = isWithheld ? (mayReachModel ? 'may-reach-a-model' : 'keyless') : null;
  return { target, pull, readAt, settings, fault, key, withheld };
}

/** The merge has happened, so a fault here is a warning. A fork's own job has no key, and the second workflow does this. */
async function afterMerge(run: GateRun, pull: PullRequest): Promise<Review> {
  const { settings } = readConfig(run, pull.config.current);
  const gateId = settings['gate-id'];
  const { stateSecret } = run.secrets(settings);
  const state = stateSecret
    ? stateInComments(pull.comments, gateId, stateKey(stateSecret, { ...pull, gateId }))
    : NO_STATE;
  const written = await orWarn(run, recordMerge(run, pull, state, settings));
  return nothingToDo(
    `The pull request was merged.${written?.length ? ` What it did is recorded on ${written.join(', ')}.` : ''}`,
  );
}

/** `carried` are failures that this run found on an earlier commit of the pull request. */
async function finish(run: GateRun, started: Started, carried: FailureReason[] = []): Promise<Review> {
  const { target, pull, readAt, settings, key } = started;
  const changes = changesOnDemand(run.host, settings);
  const { services, close } = run.openServices(settings, {
    checkout: target.ownJob ? run.workspace : null,
    untrusted: pull.untrusted || target.byDependencyBot === true,
    mergedTree: target.ownJob && pull.intoDefault ? async () => (await changes.change(pull)).base : undefined,
  });
  const context: PullContext = {
    host: run.host,
    settings,
    config: { path: run.configPath, named: run.inputs.config !== undefined },
    settingsFault: started.fault,
    services,
    change: changes.change,
    directory: run.inputs.issue ? run.workspace : null,
    withheld: started.withheld,
    measures: target.ownJob === true,
    gatePaths: run.workflowPath ? [run.configPath, run.workflowPath] : [run.configPath],
    listSecret: run.secrets(settings).stateSecret,
    addedLabel: target.addedLabel ?? null,
  };
  const commits = { before: target.before ?? null, isNew: target.opened === true };
  const { review, missedFailure } = await assessAndPublish(
    { run, context, key, commits, carried },
    pull,
    readAt,
  ).finally(() => {
    close();
    changes.close();
  });

  // A newer commit passed without knowing of this failure, so gate that commit again. Do so only once.
  if (missedFailure.length > 0 && carried.length === 0) {
    const again = await start(run, { number: pull.number, byDependencyBot: target.byDependencyBot === true });
    if (!('verdict' in again)) await finish(run, again, missedFailure);
  }
  return review;
}

/** Fetches each change once, however often it is asked for. */
export function changesOnDemand(host: Host, { timeout }: Settings) {
  const changes = new Map<string, OpenChange>();
  return {
    change: async (pull: { base: string; head: string }): Promise<OpenChange> => {
      const change = changes.get(pull.base) ?? (await host.loadChange(pull, timeout));
      changes.set(pull.base, change);
      return change;
    },
    close: () => {
      for (const change of changes.values()) change.close();
    },
  };
}

/** The pull request could not be read, so nothing was judged. A failure or an override on its head stays as it is. */
async function gateUnreadablePull(run: GateRun, target: Target, fault: Fault): Promise<Review> {
  const settings = await settingsWithoutPull(run);
  const own = unaudited(fault, settings);
  const { number, before = null, opened: isNew = false } = target;
  const head = target.head ?? (await run.host.headOf(number).catch(() => null));
  if (head === null) return statusLeftAsItWas(own);

  const place = { gateId: settings['gate-id'], pull: number, commit: head };
  const history = await otherRunsStatuses(run, place)
    .then((onHead) => loadHistory(run.host, place.gateId, { number, head, before, replaced: [], isNew }, onHead))
    .catch(() => null);
  const last = history?.onHead[0];
  const standing = last?.state === 'success' ? [] : (history?.failure?.reasons ?? []);
  const review = applyStandingFailure(own, history && { standing, onHead: history.onHead }, settings);
  const addsNothing = last && (review.passed || last.notes.overridden || last.state === 'failure');
  return addsNothing ? statusLeftAsItWas(review) : setResult(run, place, review);
}
