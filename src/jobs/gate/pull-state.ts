// How a pull request's state changes: before a review after a recheck, and after every review.
import type { PullRequest } from '../../adapters/hosts/host.js';
import { CHECK_NAMES, isMeasured } from '../../core/result/checks.js';
import { fingerprint, fullId } from '../../core/result/requirement.js';
import type { Review } from '../../core/result/review.js';
import { digest } from '../../core/text/digest.js';
import { cacheAfterRecheck } from '../review/reuse.js';
import type { Reviewed } from '../review/review.js';
import { type State, withDecisions } from '../review/state.js';
import { type Commands, lapsedWaiverNotices } from './commands.js';
import { type HeldIssues, nextHeldScope, SCOPE_NARROWED } from './holds.js';

const CHECKS_LOST =
  "An earlier run measured checks that this one could not. Re-run the pull request's own job for them.";

interface Snapshot {
  pull: PullRequest;
  readAt: string;
  state: State;
}

/** A recheck forgets all findings. It keeps the requirement lists that are held, or that a waiver points into. */
export function stateAfterRecheck({ decisions, cache }: State, held: HeldIssues, { waivers }: Commands): State {
  const waived = new Set(waivers.map((waiver) => waiver.fingerprint));
  const specLists = decisions.specLists.filter(
    ({ issue: ref, specs }) =>
      held.inForce.some(({ issue }) => issue.ref === ref) || specs.some((spec) => waived.has(fingerprint(spec))),
  );
  return {
    decisions: { ...decisions, specLists, earlierFindings: null },
    cache: cacheAfterRecheck(cache, decisions.openRegressions.length > 0),
  };
}

/** Records which commands were handled and what the result was measured against. */
export function nextState(
  snapshot: Snapshot,
  reviewed: Reviewed,
  result: Review,
  held: HeldIssues,
  tree: string,
): { state: State; notices: string[] } {
  const { pull, readAt, state } = snapshot;
  const { waivers, deferralRefused } = reviewed;
  // A regression that stands from an earlier run can be waived although this run did not find it.
  const unlisted = (state.decisions.failure?.reasons ?? []).flatMap((reason) =>
    reason.kind === 'regression' && reason.id && !reviewed.shown.some(({ name }) => name === reason.id)
      ? [{ name: reason.id, fingerprint: reason.fingerprint, source: null }]
      : [],
  );
  const statuses = result.requirements.map((each) => [fullId(each), each.status] as const);
  const isMeasuredNow = CHECK_NAMES.some((name) => isMeasured(result.checks?.[name] ?? null));
  const wasMeasured = state.decisions.measuredTree === tree;
  const isNarrowed = deferralRefused && held.scope?.description !== digest(pull.body);
  return {
    state: withDecisions(reviewed.state, {
      lastResult:
        statuses.length > 0
          ? { commit: pull.head, statuses: Object.fromEntries(statuses) }
          : state.decisions.lastResult,
      commands: {
        ...state.decisions.commands,
        seen: lastCommentId(snapshot),
        shown: [...unlisted, ...reviewed.shown],
        bindings: waivers.map(({ name, fingerprint, source, comment, index }) => ({
          name,
          fingerprint,
          source,
          comment,
          index,
        })),
      },
      measuredTree: isMeasuredNow || wasMeasured ? tree : null,
      heldScope: nextHeldScope(held, result, { description: pull.body, deferralRefused, readAt }),
    }),
    notices: [
      ...(isNarrowed ? [SCOPE_NARROWED] : []),
      ...lapsedWaiverNotices(waivers, reviewed.shown),
      ...(wasMeasured && !isMeasuredNow ? [CHECKS_LOST] : []),
    ],
  };
}

export function lastCommentId({ pull, state }: Snapshot): number {
  return Math.max(state.decisions.commands.seen, pull.comments.at(-1)?.id ?? 0);
}
