// The gate's one comment on an issue: the list that a maintainer asked for, and what each merge left undone.
import type { PullRequest } from '../../adapters/hosts/host.js';
import { renderIssueComment } from '../../core/render/issue-comment.js';
import { FaultError, faultFrom } from '../../core/result/causes.js';
import { type Issue, issueKey } from '../../core/result/issue.js';
import type { MergedResult } from '../../core/result/issue-progress.js';
import { fullId } from '../../core/result/requirement.js';
import type { Settings } from '../../core/settings/settings.js';
import { digest } from '../../core/text/digest.js';
import { findDoubts } from '../../stages/issue/doubts.js';
import {
  findRecord,
  type IssueRecord,
  issueCommentBody,
  issueMarker,
  progressOf,
  type RecordAccess,
  withResults,
} from '../requirements/record.js';
import type { SpecList } from '../review/decisions.js';
import { NO_STATE, type State, withDecisions } from '../review/state.js';
import { listRequirements } from '../review/steps.js';
import { commentStarting, putComment } from './comment.js';
import type { GateRun } from './run.js';

const MAX_TRIES = 3;
const OWN_ISSUE = /^#\d+$/;

function accessOf(run: GateRun, settings: Settings): RecordAccess {
  return { gateId: settings['gate-id'], secret: run.secrets(settings).stateSecret };
}

async function loadIssue({ host }: GateRun, number: number, settings: Settings): Promise<Issue> {
  const { issues, unread } = await host.loadIssue(number, settings);
  const issue = issues.find(({ ref }) => ref === `#${number}`);
  const moved = { cause: 'issue-unreadable', reason: `#${number} has moved.`, remedy: 'Use its new number.' } as const;
  if (!issue) throw new FaultError(unread[0]?.fault ?? moved);
  return issue;
}

/**
 * Call this only after a maintainer's act on the issue. Without the command (`asked`), it posts no first comment.
 * Returns whether it wrote the comment.
 */
export async function refreshList(run: GateRun, number: number, settings: Settings, asked: boolean): Promise<boolean> {
  const access = accessOf(run, settings);
  const issue = await loadIssue(run, number, settings);
  const found = findRecord(issue, access);
  if (!asked && (!found || found.record.list.key === issueKey(issue))) return false;

  // A list whose seal fails is made again, and only lends its ids.
  const isTrusted = found?.verified || access.secret === null;
  const specLists = found ? [{ ...found.record.list, ...(!isTrusted && { key: '' }) }] : [];
  const { services, close } = run.openServices(settings, { checkout: null, untrusted: true });
  try {
    const state = withDecisions(NO_STATE, { specLists });
    const listed = await listRequirements({ issues: [issue], state, services: services(), settings });
    const [fault] = listed.faults.values();
    const [list] = listed.specLists;
    if (fault) throw new FaultError(fault);
    if (!list) return false;
    const doubts = await findDoubts([issue], list.specs, services().models.asker);
    if ('cause' in doubts) throw new FaultError(doubts);
    const byId = list.specs.flatMap((spec) => {
      const doubt = doubts.get(fullId(spec));
      return doubt ? [[spec.id, { ...doubt, advice: run.log.redact(doubt.advice) }] as const] : [];
    });
    return await updateRecord(run, number, settings, (earlier) => ({
      agreed: asked || earlier?.agreed === true,
      list,
      doubts: Object.fromEntries(byId),
      results: earlier?.results ?? [],
    }));
  } finally {
    close();
  }
}

/** Adds a merged pull request's last result to each of its issues. Returns the refs of those that got a comment. */
export async function recordMerge(run: GateRun, pull: PullRequest, { decisions }: State, settings: Settings) {
  const { lastResult, specLists } = decisions;
  const written: string[] = [];
  for (const list of specLists.filter(({ issue }) => OWN_ISSUE.test(issue))) {
    const results = list.specs.flatMap(({ issue, id, text, quote, core }): MergedResult[] => {
      const status = lastResult?.statuses[fullId({ issue, id })];
      // An override or a skip can let a later commit through without an audit.
      const atMerge = lastResult?.commit === pull.head || status === 'waived' ? status : 'not-examined';
      return status && atMerge ? [{ id, text, quote, core, status: atMerge, pull: pull.number }] : [];
    });
    if (results.length === 0) continue;
    const update = (earlier: IssueRecord | null, issue: Issue) => withMerge(earlier, issue, list, results);
    if (await updateRecord(run, Number(list.issue.slice(1)), settings, update)) written.push(list.issue);
  }
  return written;
}

function withMerge(earlier: IssueRecord | null, issue: Issue, list: SpecList, results: MergedResult[]) {
  if (!earlier)
    return results.every(({ status }) => status === 'met') ? null : { agreed: false, list, doubts: {}, results };
  const isNewer = earlier.list.key !== issueKey(issue) && list.key === issueKey(issue);
  return {
    ...earlier,
    ...(isNewer && !earlier.agreed && { list, doubts: {} }),
    results: withResults(earlier.results, results),
  };
}

/** Two merges can write at once, and the host has no conditional write. So this reads again until its update holds. */
async function updateRecord(
  run: GateRun,
  number: number,
  settings: Settings,
  update: (earlier: IssueRecord | null, issue: Issue) => IssueRecord | null,
): Promise<boolean> {
  const { host } = run;
  const access = accessOf(run, settings);
  const marker = issueMarker(access.gateId);
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const issue = await loadIssue(run, number, settings);
    const found = findRecord(issue, access);
    // Sealing a record anew must not vouch for a list that this gate did not make.
    const isForeign = found && access.secret !== null && !found.verified;
    const earlier = isForeign ? { ...found.record, list: { ...found.record.list, key: '' } } : (found?.record ?? null);
    const record = update(earlier, issue);
    if (!record) return false;
    if (tries > 0 && digest(record) === digest(earlier)) break;
    const body = issueCommentBody(renderIssueComment(progressOf(record), issue, host.repositoryUrl), record, access);
    const existing = commentStarting(await host.commentsOf(number), marker);
    await putComment(host, { number, marker, existing }, body).catch((error: unknown) => {
      const fault = faultFrom(error);
      const remedy = 'Give the token "issues: write" in the workflow\'s permissions.';
      throw new FaultError(fault.cause === 'setup' ? { ...fault, remedy } : fault);
    });
  }
  return true;
}
