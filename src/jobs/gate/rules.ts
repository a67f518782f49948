import type { FileDiff } from '../../core/diff/parse.js';
import type { Review } from '../../core/result/review.js';
import type { Fault } from '../../core/result/causes.js';
import { RULES } from '../../core/result/requirement.js';
import type { Settings } from '../../core/settings/settings.js';
import { pathsMatcher } from '../../core/text/glob.js';
import { type Issue, plainIssue } from '../../core/result/issue.js';
import { withGate, withNotices } from './gate.js';

export const ruleId = (index: number) => `rule-${index + 1}`;

/** The team's standing rules that apply to these files, or all of them, as one more issue. Null if none does. */
export function rulesFor(rules: Settings['rules'], files: Pick<FileDiff, 'path' | 'oldPath'>[] | null): Issue | null {
  const items = rules.flatMap(({ text, paths, core }, index) => {
    const matches = pathsMatcher(paths);
    const applies = files?.some(({ path, oldPath }) => matches(path) || matches(oldPath)) ?? true;
    return applies ? [{ id: ruleId(index), text, core }] : [];
  });
  const body = items.map(({ id, text }) => `- ${id}: ${text}`).join('\n');
  return items.length > 0 ? { ...plainIssue(RULES, 'Standing rules', body), items } : null;
}

/** Rules do not replace an issue. With `no-issue: fail`, the gate fails without one, whatever the rules show. */
export function withoutIssue(review: Review, noIssue: Fault, settings: Settings): Review {
  if (settings['no-issue'] !== 'fail' || noIssue.cause !== 'no-issue' || review.cause === 'setup')
    return withNotices(
      review,
      noIssue.cause === 'no-issue' ? [`${noIssue.reason} Only the standing rules were audited.`] : [],
    );
  const { cause, reason, remedy } = noIssue;
  const failed = { ...review, verdict: 'unknown', cause, reason, suggested_follow_up: remedy } as const;
  return withGate(failed, { status: 'failure', reason: null });
}
