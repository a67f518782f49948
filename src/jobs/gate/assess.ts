// Assesses a change that has no history with the gate: local work, or a merged pull request in a back-test.
// assess-pull.ts adds what maintainers and earlier runs have decided on an open pull request.
import type { LinkedIssues, UnreadIssue } from '../../adapters/trackers/tracker.js';
import type { Change } from '../../adapters/workspace/tree.js';
import { type Fault, faultFrom } from '../../core/result/causes.js';
import type { Issue } from '../../core/result/issue.js';
import type { Review } from '../../core/result/review.js';
import type { Settings } from '../../core/settings/settings.js';
import { agreedLists } from '../requirements/agreed-lists.js';
import type { Services } from '../review/request.js';
import { type Reviewed, review } from '../review/review.js';
import { NO_STATE, type State } from '../review/state.js';
import { type PullFacts, skipReason, whyNoIssue } from './exemptions.js';
import { failOnWarnings, gated, unaudited, withNotices, withUnreadIssues } from './gate.js';
import { rulesFor, withoutIssue } from './rules.js';

/** A change that is put before the gate. Its parts load on demand, since a skip needs few of them. */
export interface Submission {
  description: string;
  change(): Promise<Change>;
  issues(): Promise<LinkedIssues>;
  /** Local work has none, and is never skipped. */
  pull?: PullFacts;
}

export interface AssessOptions {
  settings: Settings;
  /** Opens on first use. */
  services(): Services;
  state?: State;
}

export interface Assessment {
  review: Review;
  /** For the next run. */
  state: State;
  /** What stopped the assessment before the review, if anything did. */
  fault: Fault | null;
}

/** Whether a change may merge, and why. Never rejects. */
export async function assess(submission: Submission, options: AssessOptions): Promise<Assessment> {
  const { settings, state = NO_STATE } = options;
  const stopped = (fault: Fault, notices: string[] = []): Assessment => ({
    review: withNotices(unaudited(fault, settings), [...failOnWarnings(settings), ...notices]),
    state,
    fault,
  });
  try {
    const skip = submission.pull && (await skipReason(submission.pull, settings, () => submission.change()));
    if (skip) return stopped(skip);
    const { unread, ...linked } = await submission.issues();
    const agreed = agreedLists(linked.issues, { gateId: settings['gate-id'], secret: null });
    const [issues, notices] = [agreed.issues, [...linked.notices, ...agreed.notices]];
    const rules = await applicableRules(submission, settings);
    const noIssue = issues.length === 0 ? whyNoIssue(unread, settings) : null;
    if (noIssue && !rules) return stopped(noIssue, notices);

    const reviewed = await review({
      issues: rules ? [...issues, rules] : issues,
      change: await submission.change(),
      description: submission.description,
      settings,
      services: options.services(),
      state: agreed.applyTo(state),
      waivers: [],
      mayDefer: () => true,
      earlierChecks: 'ignore',
      gatePaths: [],
    });
    const result = applyGate(reviewed, { unread, noIssue }, settings);
    return {
      review: withNotices(result, [...failOnWarnings(settings), ...notices]),
      state: reviewed.state,
      fault: null,
    };
  } catch (error) {
    return stopped(faultFrom(error));
  }
}

/** The standing rules that apply to this change, as one more issue. */
export async function applicableRules(
  submission: Pick<Submission, 'change'>,
  { rules }: Settings,
): Promise<Issue | null> {
  return rules.length > 0 ? rulesFor(rules, (await submission.change()).files) : null;
}

/** Gates a review, together with the links that led to no issue. `noIssue` is set if only rules were audited. */
export function applyGate(
  { review, scopeFault }: Reviewed,
  { unread, noIssue }: { unread: UnreadIssue[]; noIssue: Fault | null },
  settings: Settings,
): Review {
  const result = gated(withUnreadIssues(review, unread), settings, scopeFault);
  return noIssue ? withoutIssue(result, noIssue, settings) : result;
}
