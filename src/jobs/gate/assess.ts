import type { FileDiff } from '../../core/diff/parse.js';
import type { Review } from '../../core/result/review.js';
import { FaultError, type Fault, faultFrom } from '../../core/result/causes.js';
import { CHECK_NAMES, isMeasured } from '../../core/result/checks.js';
import { RULES, fingerprint } from '../../core/result/requirement.js';
import { review } from '../review/review.js';
import { NO_CACHE } from '../review/cache.js';
import { type Baseline, type Ground, type Ruling } from '../review/decisions.js';
import { NO_STATE, type State, withDecisions } from '../review/state.js';
import { digest } from '../../core/text/digest.js';
import { isLater } from '../../core/text/time.js';
import type { UnreadIssue } from '../../adapters/trackers/tracker.js';
import { lapseNotices, type Orders, readOrders } from './commands.js';
import {
  checkProposedConfig,
  maintainersSkips,
  NO_KEY,
  nothingLinked,
  overrideOf,
  pathSkipOf,
  skipOf,
} from './exemptions.js';
import { gapInFailOn, gated, unaudited, withNotices, withUnreadIssues } from './gate.js';
import { deferrable, type Held, hold, NARROWED, nextBaseline, pinsOf } from './holds.js';
import { rulesFor, withoutIssue } from './rules.js';
import {
  withoutGrounds,
  afterRecheck,
  groundsOf,
  latestRuling,
  nextRuling,
  NO_RULING,
  objectionsTo,
  unjudgedGrounds,
} from './ruling.js';
import type { Oversight, PullFacts, Submission, Terms } from './submission.js';

const CHECKS_LOST =
  "An earlier run measured checks that this one could not. Re-run the pull request's own job for them.";
const NO_ORDERS: Orders = { waivers: [], recheck: 0, releasedAt: null, notices: [] };

export interface Assessment {
  review: Review;
  /** For the next run. */
  state: State;
  /** For the commit status. Null if the earlier one could not be read. */
  ruling: Ruling | null;
  /** What ended it before a review, if anything did. */
  fault: Fault | null;
  /** Empty unless it was reviewed. */
  files: FileDiff[];
}

/** What is known so far. A fault may end the assessment at any point, and what is known by then still counts. */
interface Sitting extends Terms {
  submission: Submission;
  state: State;
  notices: string[];
  orders: Orders;
  /** The earlier ruling; null until it has been read. */
  ruling: Ruling | null;
  fresh: Ground[];
  files: FileDiff[];
}

/** Whether a change may merge, and why. Never rejects. */
export async function assess(submission: Submission, terms: Terms): Promise<Assessment> {
  const { settings, state = NO_STATE } = terms;
  const sitting: Sitting = {
    ...terms,
    submission,
    state,
    notices: gapInFailOn(settings),
    orders: NO_ORDERS,
    ruling: null,
    fresh: [],
    files: [],
  };
  const ending = await settle(sitting).catch(faultFrom);
  const [own, fault] = 'verdict' in ending ? [ending, null] : [unaudited(ending, settings), ending];

  const { oversight } = submission;
  const review = withNotices(own, sitting.notices);
  if (!oversight) return { review, state: sitting.state, ruling: null, fault, files: sitting.files };

  const { ruling, objections } = await rule(review, sitting, oversight);
  const { ledger } = sitting.state.decisions;
  return {
    review: withNotices({ ...review, passed: review.passed && objections.length === 0 }, objections),
    state: withDecisions(sitting.state, { ledger: { ...ledger, readAt: oversight.readAt }, ...(ruling && { ruling }) }),
    ruling,
    fault,
    files: sitting.files,
  };
}

/** Everything that can settle the gate before a review does, cheapest first. */
async function settle(sitting: Sitting): Promise<Review | Fault> {
  const { submission, settings, notices } = sitting;
  const { oversight, pull, description } = submission;
  const exemption = oversight && pull ? await oversee(sitting, oversight, pull) : sitting.fault;
  const skip = exemption ?? (await findSkip(sitting));
  if (skip) return skip;

  const linked = await submission.issues().catch(faultFrom);
  // A tracker's credentials are withheld like any other secret.
  if ('cause' in linked)
    return sitting.withheld && linked.cause === 'setup' ? NO_KEY : Promise.reject(new FaultError(linked));
  const rules = settings.rules.length > 0 ? rulesFor(settings.rules, (await submission.change()).files) : null;
  // A rule that no longer applies has nothing left to fail.
  if (!rules) sitting.ruling = withoutGrounds(sitting.ruling, [RULES]);
  const { releasedAt } = sitting.orders;
  if (sitting.ruling && releasedAt && isLater(releasedAt, sitting.ruling.at)) {
    const accepted = isLater(oversight?.editedAt, releasedAt) ? null : description;
    sitting.ruling = afterRecheck(sitting.ruling, releasedAt, [...linked.issues, ...(rules ? [rules] : [])], accepted);
  }
  const stored = releasedAt ? null : sitting.state.decisions.baseline;
  const { baseline, ...held } = oversight
    ? await hold(linked.issues, stored, sitting.ruling ?? NO_RULING, pull?.author ?? null, oversight)
    : { issues: linked.issues, pins: [], notices: [], baseline: null };
  notices.push(...linked.notices, ...held.notices);

  const lack = held.issues.length === 0 ? nothingLinked(linked.unread, settings) : null;
  if (lack && (!rules || sitting.withheld === 'keyless')) {
    const { ledger } = sitting.state.decisions;
    sitting.state = withDecisions(sitting.state, {
      baseline,
      ledger: { ...ledger, seen: oversight?.lastComment ?? 0, shown: [] },
    });
    return rules && settings['no-issue'] !== 'fail' ? NO_KEY : lack;
  }
  if (rules) held.issues = [...held.issues, rules];
  if (sitting.withheld === 'keyless') return NO_KEY;

  notices.push(...sitting.orders.notices);
  const unread = linked.unread.filter(({ ref }) => !held.issues.some((issue) => issue.ref === ref));
  const reviewed = await reviewHeld(sitting, held, baseline, unread);
  // A parent whose requirements have moved into its sub-issues has been judged in them.
  const hollow = held.issues.filter(({ ref, heads }) => heads && !reviewed.issues.some((issue) => issue.ref === ref));
  if (reviewed.verdict !== 'unknown')
    sitting.ruling = withoutGrounds(
      sitting.ruling,
      hollow.map(({ ref }) => ref),
    );
  // A server that wants a key refuses such a run, which is no fault of the set-up.
  if (sitting.withheld && reviewed.cause === 'setup') return lack && settings['no-issue'] === 'fail' ? lack : NO_KEY;
  return lack ? withoutIssue(reviewed, lack, settings) : reviewed;
}

/** Takes in the override, the config, the maintainers' commands and the earlier ruling. */
async function oversee(sitting: Sitting, oversight: Oversight, pull: PullFacts): Promise<Fault | null> {
  const { submission, settings, notices, state } = sitting;
  const override = await overrideOf(pull, settings['override-label'], oversight);
  notices.push(...override.notices);
  if (override.fault ?? sitting.fault) return override.fault ?? sitting.fault ?? null;

  const config = await checkProposedConfig(submission, oversight);
  notices.push(...config.notices);
  if (config.fault) return config.fault;

  sitting.ruling = await earlierRuling(state, oversight);
  const circumstances = { ledger: state.decisions.ledger, author: pull.author, selfWaivers: settings['self-waivers'] };
  sitting.orders = readOrders(await oversight.commands(), circumstances);
  return null;
}

async function earlierRuling({ decisions }: State, oversight: Oversight): Promise<Ruling> {
  return latestRuling([decisions.ruling, (await oversight.precedent()).ruling]) ?? NO_RULING;
}

async function findSkip({ submission, settings, ruling, orders }: Sitting): Promise<Fault | null> {
  const { pull, oversight } = submission;
  if (!pull) return null;
  if (oversight && ruling && ruling.grounds.length > 0 && !isLater(orders.releasedAt, ruling.at)) {
    return skipOf(pull, await maintainersSkips(pull, settings, oversight));
  }
  return (
    skipOf(pull, settings) ?? (settings.paths.length > 0 ? pathSkipOf(await submission.change(), settings.paths) : null)
  );
}

/** Reviews with what earlier runs and the maintainers have left, and works out what to leave for the next. */
async function reviewHeld(
  sitting: Sitting,
  held: Held,
  baseline: Baseline | null,
  unread: UnreadIssue[],
): Promise<Review> {
  const { submission, settings, orders, state, measures = true, rechecked = 0, gatePaths = [] } = sitting;
  const { description, oversight } = submission;
  const change = await submission.change();
  const afresh = orders.recheck > rechecked;
  const reviewed = await review({
    issues: held.issues,
    change,
    description,
    settings,
    services: sitting.services(),
    state: afresh ? forgetting(state, held, orders) : state,
    waivers: orders.waivers,
    mayDefer: deferrable(baseline, description),
    earlierChecks: measures ? 'ignore' : afresh ? 'fall-back' : 'take',
    gatePaths,
  });
  const { shown, waivers, narrowed } = reviewed;
  const result = gated(withUnreadIssues(reviewed.review, unread), settings);

  const { ledger } = state.decisions;
  const readAt = oversight?.readAt ?? '';
  const isMeasuredNow = CHECK_NAMES.some((name) => isMeasured(result.checks?.[name] ?? null));
  const wasMeasured = ledger.measured === change.head.id;
  sitting.files = change.files;
  sitting.fresh = groundsOf(result, settings, pinsOf(held, readAt));
  sitting.state = withDecisions(reviewed.state, {
    ledger: {
      readAt,
      seen: Math.max(ledger.seen, oversight?.lastComment ?? 0),
      shown,
      bindings: waivers.map(({ name, fingerprint, source, comment, index }) => ({
        name,
        fingerprint,
        source,
        comment,
        index,
      })),
      measured: isMeasuredNow || wasMeasured ? change.head.id : null,
    },
    baseline: oversight ? nextBaseline(baseline, { review: result, held, description, narrowed, readAt }) : null,
  });
  return withNotices(result, [
    ...(narrowed ? [NARROWED] : []),
    ...lapseNotices(waivers, shown),
    ...(oversight && wasMeasured && !isMeasuredNow ? [CHECKS_LOST] : []),
  ]);
}

/** A recheck keeps only the requirements that are held, and what a waiver points to. */
function forgetting(
  { decisions, cache: { history, measured, compared } }: State,
  held: Held,
  { waivers }: Orders,
): State {
  const waived = new Set(waivers.map((waiver) => waiver.fingerprint));
  const specLists = decisions.specLists.filter(
    ({ issue: ref, specs }) =>
      held.pins.some(({ issue }) => issue.ref === ref) || specs.some((spec) => waived.has(fingerprint(spec))),
  );
  const isWaived = decisions.ledger.shown.some(
    ({ name, fingerprint }) => !name.includes('/') && waived.has(fingerprint),
  );
  return {
    decisions: { ...decisions, specLists },
    cache: { ...NO_CACHE, history, measured, compared: isWaived ? compared : null },
  };
}

/** Sets the review against the earlier ruling. Any objection fails the gate. */
async function rule(
  review: Review,
  sitting: Sitting,
  oversight: Oversight,
): Promise<{ ruling: Ruling | null; objections: string[] }> {
  const { submission, settings, state, fresh, orders } = sitting;
  // A maintainer has let this commit through, or the run with the key will speak.
  const isExempt = review.cause === 'overridden' || review.cause === 'skipped' || review.cause === 'no-key';
  const before = sitting.ruling ?? (await earlierRuling(state, oversight).catch(() => null));
  if (isExempt) return { ruling: before, objections: [] };
  if (!before) return { ruling: null, objections: objectionsTo(review, null, settings) };

  const standing = unjudgedGrounds(before, review, settings, orders.releasedAt !== null);
  const now = {
    at: oversight.readAt,
    description: state.decisions.baseline?.description ?? digest(submission.description),
  };
  const ruling = nextRuling(before, { fresh, standing, audited: review.verdict !== 'unknown' }, now);
  return {
    ruling,
    objections: objectionsTo(
      review,
      { ...(await oversight.precedent()), ruling: { ...before, grounds: standing } },
      settings,
    ),
  };
}
