import { onExit } from 'signal-exit';
import type { Stop } from '../../backtest/records.js';
import { unaudited } from '../../gate/decide.js';
import { pathSkipOf, skipOf } from '../../gate/skips.js';
import { nothingLinked, withUnreadIssues } from '../../gate/unread-issues.js';
import { type GitHub, GitHubError } from '../../github/client.js';
import { faultOf } from '../../github/fault.js';
import { loadMergedChange, type MergedPull } from '../../github/merged-pulls.js';
import { loadIssuesAtMerge } from '../../github/past-issues.js';
import type { Permissions } from '../../github/permissions.js';
import type { Answer, Asker } from '../../model/asker.js';
import type { Cause, Fault, Review } from '../../result.js';
import type { ReviewRequest } from '../../review/request.js';
import { review } from '../../review.js';
import { openServices } from '../services.js';
import type { Settings } from '../../settings/settings.js';

const OUTAGES: (Cause | null)[] = ['model', 'timeout', 'github', 'internal'];

const LOST_DESCRIPTION: Fault = {
  cause: 'issue-unreadable',
  reason: 'The revision of the description that stood at the merge was deleted, so its links are not known.',
  remedy: "To audit against today's text instead, run issuegate audit --pr.",
};

const LOST_COMMITS: Fault = {
  cause: 'github',
  reason: "GitHub no longer has the pull request's commits, or cannot tell them from the base branch.",
  remedy: 'In a clone, run issuegate audit with --base and --head.',
};

export interface Replay {
  github: GitHub;
  settings: Settings;
  permissions: Permissions;
  /** USD left of the total budget. */
  left: number;
  charge: (cost: number) => void;
}

export type Replayed =
  { kind: 'reviewed'; review: Review; provisional: boolean } | { kind: 'cut-short' } | { kind: 'stopped'; stop: Stop };

/** What the gate would have said of one pull request just before it was merged. Never rejects. */
export async function replayPull(pull: MergedPull, replay: Replay): Promise<Replayed> {
  try {
    const outcome = await loadAndAudit(pull, replay);
    if ('kind' in outcome) return outcome;
    return { kind: 'reviewed', review: unaudited(outcome, replay.settings), provisional: false };
  } catch (error) {
    const fault = faultOf(error);
    if (error instanceof GitHubError && error.status === 429) return stopped('rate-limit', fault);
    if (fault.cause === 'setup') return stopped('setup', fault);
    return { kind: 'reviewed', review: unaudited(fault, replay.settings), provisional: OUTAGES.includes(fault.cause) };
  }
}

async function loadAndAudit(pull: MergedPull, replay: Replay): Promise<Replayed | Fault> {
  const { github, settings } = replay;
  const { description } = pull;
  const skip = skipOf({ ...pull, draft: false }, settings);
  if (skip || description === null) return skip ?? LOST_DESCRIPTION;
  const { issues, unread, notices } = await loadIssuesAtMerge(github, pull, replay);
  if (issues.length === 0) {
    return {
      kind: 'reviewed',
      review: { ...unaudited(nothingLinked(unread, settings), settings), notices },
      provisional: false,
    };
  }
  const change = await loadMergedChange(github, pull, settings.timeout);
  if (!change) return LOST_COMMITS;
  try {
    const outOfPaths = settings.paths.length > 0 && pathSkipOf(change, settings.paths);
    if (outOfPaths) return outOfPaths;
    const audited = await audit({ issues, change, description, notices }, pull, replay);
    if (audited.kind !== 'reviewed') return audited;
    return { ...audited, review: withUnreadIssues(audited.review, unread, settings) };
  } finally {
    change.close();
  }
}

async function audit(
  request: Omit<ReviewRequest, 'services' | 'settings'>,
  { mergedAt }: MergedPull,
  { settings: own, left, charge }: Replay,
): Promise<Replayed> {
  // A patch never changes a verdict, and nobody can apply it now.
  const settings = { ...own, repair: false, 'max-cost': Math.min(own['max-cost'], left) };
  const today = mergedAt.slice(0, 10);
  const services = openServices(settings, {
    today,
    env: process.env,
    checkout: null,
    untrusted: false,
    progress: () => {},
  });
  const pay = () => charge(services.models.usage().cost ?? 0);
  // What an interrupted audit has spent counts too.
  const forget = onExit(pay);
  const faults: Fault[] = [];
  const models = { ...services.models, asker: watched(services.models.asker, faults) };
  const { review: result } = await review({ ...request, settings, services: { ...services, models } });
  forget();
  services.close();
  pay();

  const setup = faults.find(({ cause }) => cause === 'setup');
  if (setup) return stopped('setup', setup);
  if (left < own['max-cost'] && faults.some(isOutOfMoney)) return { kind: 'cut-short' };
  const provisional = [result, ...faults].some(({ cause }) => OUTAGES.includes(cause));
  return { kind: 'reviewed', review: result, provisional };
}

/** A Review absorbs some faults into a notice or a file not read, so they are collected where they arise. */
function watched(asker: Asker, faults: Fault[]): Asker {
  function note<T>(answer: Answer<T>): Answer<T> {
    if (answer.ok) return { ...answer, followUp: (prompt) => answer.followUp(prompt).then(note) };
    faults.push(answer.fault);
    return answer;
  }
  return {
    get room() {
      return asker.room;
    },
    needsControl: asker.needsControl,
    json: (question, schema) => asker.json(question, schema).then(note),
    text: (question) => asker.text(question).then(note),
  };
}

function isOutOfMoney({ cause, reason }: Fault): boolean {
  return cause === 'too-large' && reason.includes('max-cost');
}

function stopped(kind: Stop['kind'], { reason, remedy }: Fault): Replayed {
  return { kind: 'stopped', stop: { kind, reason, remedy } };
}
