// Assesses an open pull request as it stands at one moment: the override, the config, the maintainers' commands, the
// skips, the review, and then the failure that an earlier run may have left. It writes nothing.
import type { Host, PullRequest } from '../../adapters/hosts/host.js';
import type { IssueSources } from '../../adapters/trackers/sources.js';
import type { LinkedIssues } from '../../adapters/trackers/tracker.js';
import type { Change } from '../../adapters/workspace/tree.js';
import type { FileDiff } from '../../core/diff/parse.js';
import { type Fault, faultFrom } from '../../core/result/causes.js';
import type { DisputeResult } from '../../core/result/dispute.js';
import type { FailureRecord } from '../../core/result/records.js';
import { RULES } from '../../core/result/requirement.js';
import type { Review } from '../../core/result/review.js';
import type { Settings } from '../../core/settings/settings.js';
import { digest } from '../../core/text/digest.js';
import { isLater } from '../../core/text/time.js';
import { agreedLists } from '../requirements/agreed-lists.js';
import type { Services } from '../review/request.js';
import { review } from '../review/review.js';
import { type State, withDecisions } from '../review/state.js';
import { applicableRules, applyGate } from './assess.js';
import { type Commands, commandComments, readCommands } from './commands.js';
import { type AskedDispute, admitDisputes, readDisputes } from './disputes.js';
import { checkOverride, checkProposedConfig, maintainersSkip, NO_KEY, skipReason, whyNoIssue } from './exemptions.js';
import {
  afterRecheck,
  applyStandingFailure,
  blockingReasons,
  failureReasons,
  type Judged,
  NO_FAILURE,
  NOTHING_JUDGED,
  nextFailureRecord,
  unjudgedReasons,
  withoutIssues,
} from './failure.js';
import { failOnWarnings, unaudited, withNotices } from './gate.js';
import { type PullHistory, restoreDecisions } from './history.js';
import { holdIssues, mayDeferUnder, saveIssues } from './holds.js';
import { lastCommentId, nextState, stateAfterRecheck } from './pull-state.js';

/** What stays the same while one pull request is read again and again. */
export interface PullContext {
  host: Host;
  settings: Settings;
  /** The config file's path. It is `named` if a setting gave it. */
  config: { path: string; named: boolean };
  /** Set if the settings are wrong. Only the override label gets past it. */
  settingsFault: Fault | null;
  /** Opens on first use, since most skips need none. */
  services(): Services;
  /** Fetches each change once. */
  change(pull: PullRequest): Promise<Change>;
  /** Where a file that the `issue` setting names may be, besides the base commit. */
  directory: string | null;
  /** Set if the CI system keeps the secrets from this run. It is `keyless` if no model can be reached without them. */
  withheld: 'keyless' | 'may-reach-a-model' | null;
  /** This run has the pull request's checkout and tools, so it runs the checks itself. */
  measures: boolean;
  /** Files that configure the gate, besides the usual ones. */
  gatePaths: string[];
  /** The secret that seals the list on an issue. Null for a reader who may not have it. */
  listSecret: string | null;
  /** The label that started this run. */
  addedLabel: string | null;
}

/** A pull request and its records at one moment. */
export interface PullSnapshot {
  pull: PullRequest;
  readAt: string;
  /** A fault if the commit statuses could not be read. */
  history: PullHistory | Fault;
  state: State;
  /** This run has already obeyed the rechecks and disputes up to this comment. */
  recheckedUpTo: number;
}

export interface PullAssessment {
  review: Review;
  state: State;
  /** Null if the earlier record could not be read. */
  failure: FailureRecord | null;
  /** Empty unless the change was reviewed. */
  files: FileDiff[];
  disputes: DisputeResult[];
}

/** This run's own result, before an earlier failure is taken into account. */
interface OwnResult {
  review: Review;
  state: State;
  files: FileDiff[];
  /** The earlier record, without what a maintainer has released or what no longer applies. */
  earlier: FailureRecord | null;
  judged: Judged;
  disputes?: DisputeResult[];
}

/** Never rejects. */
export async function assessPull(context: PullContext, given: PullSnapshot): Promise<PullAssessment> {
  const { settings } = context;
  const history = 'cause' in given.history ? null : given.history;
  const snapshot = { ...given, state: restoreDecisions(given.state, history) };
  const own = await ownResult(context, snapshot).catch((error) => stopped(faultFrom(error), context, snapshot));
  const review = withNotices(own.review, failOnWarnings(settings));
  const { earlier, judged, files, disputes = [] } = own;

  // A maintainer has let this commit through, or a run that has the key will follow.
  const isExempt = review.cause === 'overridden' || review.cause === 'skipped' || review.cause === 'no-key';
  if (isExempt) return { review, state: own.state, failure: earlier, files, disputes };
  if (!earlier || !history)
    return { review: applyStandingFailure(review, null, settings), state: own.state, failure: null, files, disputes };

  const standing = unjudgedReasons(earlier.reasons, review, judged, settings);
  const failure = nextFailureRecord(earlier, review, judged.reasons, standing, {
    at: snapshot.readAt,
    description: own.state.decisions.heldScope?.description ?? digest(snapshot.pull.body),
  });
  return {
    review: applyStandingFailure(review, { standing, onHead: history.onHead }, settings),
    state: withDecisions(own.state, { failure }),
    failure,
    files,
    disputes,
  };
}

function stopped(fault: Fault, { settings }: PullContext, { state, history }: PullSnapshot): OwnResult {
  const earlier = 'cause' in history ? null : (state.decisions.failure ?? NO_FAILURE);
  return { review: unaudited(fault, settings), state, files: [], earlier, judged: NOTHING_JUDGED };
}

/** Tries everything that can decide the gate without a review, cheapest first. */
async function ownResult(context: PullContext, snapshot: PullSnapshot): Promise<OwnResult> {
  const { host, settings } = context;
  const { pull, history, state } = snapshot;
  const withAll = (result: OwnResult, notices: string[]) => ({
    ...result,
    review: withNotices(result.review, notices),
  });
  const change = () => context.change(pull);

  const override = await checkOverride(context, pull, history);
  const exemption = override.fault ?? context.settingsFault;
  if (exemption) return withAll(stopped(exemption, context, snapshot), override.notices);
  const config = await checkProposedConfig(context.config, pull, change);
  const notices = [...override.notices, ...config.notices];
  if (config.fault) return withAll(stopped(config.fault, context, snapshot), notices);
  if ('cause' in history) return stopped(history, context, snapshot);
  const earlier = state.decisions.failure ?? NO_FAILURE;

  const byWriters = await host.byWriters(commandComments(pull));
  const commands = readCommands(byWriters, {
    log: state.decisions.commands,
    author: pull.author,
    selfWaivers: settings['self-waivers'],
  });
  const isFailing = blockingReasons(earlier.reasons, settings).length > 0 && !isLater(commands.releasedAt, earlier.at);
  const skip = isFailing ? await maintainersSkip(host, pull, settings) : await skipReason(pull, settings, change);
  if (skip) return withAll(stopped(skip, context, snapshot), notices);
  const log = state.decisions.commands;
  const asked = readDisputes(
    pull,
    byWriters,
    { ...log, seen: Math.max(log.seen, snapshot.recheckedUpTo) },
    history.onHead,
  );
  const result = await reviewLinkedIssues(context, snapshot, { ...commands, disputes: asked.disputes }, earlier);
  return withAll(result, [...notices, ...asked.notices]);
}

async function reviewLinkedIssues(
  context: PullContext,
  snapshot: PullSnapshot,
  commands: Commands & { disputes: AskedDispute[] },
  recorded: FailureRecord,
): Promise<OwnResult> {
  const { host, settings, withheld, directory } = context;
  const { pull, state } = snapshot;
  const change = () => context.change(pull);
  const sources = host.openIssues(pull, { settings, change, directory });
  const linked = await loadLinkedIssues(sources, withheld !== null);
  if ('cause' in linked) return stopped(linked, context, snapshot);
  const rules = await applicableRules({ change }, settings);

  const agreed = agreedLists(linked.issues, { gateId: settings['gate-id'], secret: context.listSecret });
  const current = rules ? [...agreed.issues, rules] : agreed.issues;
  // A rule that no longer applies has nothing left to fail.
  const applying = rules ? recorded : withoutIssues(recorded, [RULES]);
  const earlier = afterRecheck(applying, commands.releasedAt, current, pull);
  const savedScope = commands.releasedAt ? null : state.decisions.heldScope;
  const held = await holdIssues(agreed.issues, savedScope, earlier, { host, sources, author: pull.author });
  const notices = [...linked.notices, ...agreed.notices, ...held.notices];

  const noIssue = held.issues.length === 0 ? whyNoIssue(linked.unread, settings) : null;
  const isLinkRequired = noIssue !== null && settings['no-issue'] === 'fail';
  if (noIssue && (!rules || (withheld === 'keyless' && isLinkRequired))) {
    const log = { ...state.decisions.commands, seen: lastCommentId(snapshot), shown: [] };
    return {
      review: withNotices(unaudited(noIssue, settings), notices),
      state: withDecisions(state, { heldScope: held.scope, commands: log, lastResult: null }),
      files: [],
      earlier,
      judged: NOTHING_JUDGED,
    };
  }
  if (withheld === 'keyless') return stopped(NO_KEY, context, snapshot);

  const audited = { ...held, issues: rules ? [...held.issues, rules] : held.issues };
  const disputes = await admitDisputes(commands.disputes, state.decisions.commands, await change());
  const isAfresh = commands.recheck > snapshot.recheckedUpTo;
  const reviewed = await review({
    issues: audited.issues,
    change: await change(),
    description: pull.body,
    settings,
    services: context.services(),
    state: agreed.applyTo(
      isAfresh ? stateAfterRecheck(state, audited, commands) : state,
      audited.inForce.map(({ issue }) => issue.ref),
      failedIssues(earlier),
    ),
    waivers: commands.waivers,
    disputes: disputes.toExamine,
    mayDefer: mayDeferUnder(audited.scope, pull.body),
    earlierChecks: context.measures ? 'ignore' : isAfresh ? 'fall-back' : 'take',
    gatePaths: context.gatePaths,
  });
  // A server that wants a key refuses a run without secrets. That is no fault of the set-up.
  if (withheld && reviewed.review.cause === 'setup')
    return stopped(isLinkRequired ? noIssue : NO_KEY, context, snapshot);

  const unread = linked.unread.filter(({ ref }) => !held.issues.some((issue) => issue.ref === ref));
  const result = applyGate(reviewed, { unread, noIssue }, settings);
  const next = nextState(snapshot, reviewed, result, audited, (await change()).head.id);
  const answered = disputes.record(reviewed.disputes, next.state.decisions.commands);
  // A parent whose requirements have moved into its sub-issues has been judged in them.
  const emptied = held.issues.filter(({ ref, heads }) => heads && !result.issues.some((issue) => issue.ref === ref));
  return {
    review: withNotices(result, [...notices, ...commands.notices, ...next.notices]),
    state: withDecisions(next.state, { commands: answered.log }),
    disputes: answered.results,
    files: (await change()).files,
    earlier: withoutIssues(earlier, result.verdict === 'unknown' ? [] : emptied.map(({ ref }) => ref)),
    judged: {
      reasons: failureReasons(result, reviewed.regressions, saveIssues(audited, snapshot.readAt), settings),
      clearedInputs: reviewed.clearedInputs,
      waivers: reviewed.waivers,
      rechecked: commands.releasedAt !== null,
    },
  };
}

/** A tracker's credentials are withheld like any other secret, so their absence is then no fault of the set-up. */
async function loadLinkedIssues(sources: IssueSources, isWithheld: boolean): Promise<LinkedIssues | Fault> {
  const linked = await sources.load().catch(faultFrom);
  return 'cause' in linked && isWithheld && linked.cause === 'setup' ? NO_KEY : linked;
}

function failedIssues({ reasons }: FailureRecord): string[] {
  return reasons.flatMap((reason) => (reason.kind === 'issue' ? reason.ref : []));
}
