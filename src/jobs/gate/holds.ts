// After a failing verdict, the author cannot pass by asking for less. If the issue is edited, unlinked or partly
// deferred, its earlier form is "held": it stays in force until a maintainer agrees to the change.
import type { Host } from '../../adapters/hosts/host.js';
import type { IssueSources } from '../../adapters/trackers/sources.js';
import { type Amendment, type Issue, issueKey, withoutGateComments } from '../../core/result/issue.js';
import type { FailureRecord } from '../../core/result/records.js';
import { fullId, RULES } from '../../core/result/requirement.js';
import type { Review } from '../../core/result/review.js';
import { digest } from '../../core/text/digest.js';
import type { HeldScope, SavedIssue } from '../review/decisions.js';

const UNTIL = 'The earlier requirements stand until a maintainer comments "/issuegate recheck".';
export const SCOPE_NARROWED = `The description narrowed the scope after a failing verdict. ${UNTIL}`;

export interface HeldIssues {
  /** The issues to audit against. */
  issues: Issue[];
  /** The saved issues that are used instead of their current form. */
  inForce: SavedIssue[];
  scope: HeldScope | null;
  notices: string[];
}

interface Lookups {
  host: Pick<Host, 'canWrite'>;
  sources: Pick<IssueSources, 'recall' | 'editorsSince'>;
  /** The pull request's author. */
  author: string | null;
}

/** A digest of an issue's title and body, without the comments that amend it. */
export function textKey(issue: Issue): string {
  return issueKey({ ...issue, amendments: [] });
}

/** Compares the linked issues with their saved forms. If those were lost, they are recovered from the tracker. */
export async function holdIssues(
  linked: Issue[],
  stored: HeldScope | null,
  failure: FailureRecord,
  lookups: Lookups,
): Promise<HeldIssues> {
  const { recovered, lost } = await recoverIssues(stored, failure, lookups);
  // The rules come from the default branch, where the author cannot weaken them.
  const saved = [...(stored?.issues ?? []), ...recovered].filter(({ issue }) => issue.ref !== RULES);
  const issues = linked.filter(({ ref }) => !lost.includes(ref));
  const inForce: SavedIssue[] = [];
  const notices = lost.map((ref) => `${ref} can no longer be read as it stood at the failing verdict. ${UNTIL}`);

  for (const then of saved) {
    const at = issues.findIndex(({ ref }) => ref === then.issue.ref);
    const approved = await isEditApproved(then, issues[at], lookups);
    const { issue, changes } = holdIssue(issues[at], then, lookups.author, approved);
    if (changes.length === 0) continue;
    // The stored list of requirements may come from a later text than the one that was recovered.
    issues[at < 0 ? issues.length : at] = recovered.includes(then) ? { ...issue, pinned: false } : issue;
    inForce.push({ ...then, issue, key: approved ? textKey(issue) : then.key });
    notices.push(`After a failing verdict, ${changes.join(' and ')}. ${UNTIL}`);
  }
  const scope =
    saved.length > 0 ? { description: failure.description, inScope: null, ...stored, issues: saved } : stored;
  return { issues, inForce, scope, notices };
}

/** Reads each failed issue that has no saved form, as it was when it failed. */
async function recoverIssues(stored: HeldScope | null, { reasons }: FailureRecord, { sources }: Lookups) {
  const recovered: SavedIssue[] = [];
  const lost: string[] = [];
  for (const reason of reasons) {
    if (reason.kind !== 'issue' || reason.ref === RULES) continue;
    const { ref, link, since } = reason;
    if (stored?.issues.some(({ issue }) => issue.ref === ref)) continue;
    const { issue, dated } = await sources.recall(ref, since);
    if (issue && (dated || textKey(issue) === reason.textKey))
      recovered.push({ issue: { ...withoutGateComments(issue), ref, link }, key: textKey(issue), since });
    else lost.push(ref);
  }
  return { recovered, lost };
}

/** True if the issue was edited, and only by maintainers other than the pull request's author. */
async function isEditApproved(then: SavedIssue, now: Issue | undefined, { host, sources, author }: Lookups) {
  if (!now || textKey(now) === then.key) return false;
  const editors = new Set(await sources.editorsSince(now.ref, then.since));
  let approved = editors.size > 0 && !editors.has(author);
  for (const editor of editors) approved &&= await host.canWrite(editor);
  return approved;
}

/** The form of one issue to audit against, and the changes to it that are not accepted. */
function holdIssue(now: Issue | undefined, { issue: then, key }: SavedIssue, author: string | null, approved: boolean) {
  const name = then.ref;
  // With a `named` link, merging does not close the issue, and none of it can be deferred.
  const link: Issue['link'] = then.link === 'part' ? 'part' : 'named';
  if (!now) return { issue: { ...then, link, pinned: true }, changes: [`the link to ${name} was removed or broke`] };
  const edited = textKey(now) !== key && !approved;
  const weakened = then.link !== 'part' && now.link === 'part';
  // In another tracker, we cannot tell a comment by the pull request's author from anyone else's.
  const amendments = /#\d+$/.test(name) ? acceptedAmendments(then.amendments, now.amendments, author) : then.amendments;
  const amendmentsDiffer = digest(amendments) !== digest(now.amendments);
  const issue: Issue = {
    ...now,
    ...(edited && { title: then.title, body: then.body, items: then.items }),
    amendments,
    link: weakened ? link : now.link,
    // Another maintainer's edit or comment still changes the requirements.
    pinned: (edited || amendmentsDiffer) && !approved && digest(amendments) === digest(then.amendments),
  };
  const changes = [
    edited && `${name} was edited`,
    amendmentsDiffer &&
      `a comment that amends ${name} was removed, or may have been written or changed by this pull request's author`,
    weakened && `the link to ${name} was weakened to a part`,
  ];
  return { issue, changes: changes.filter((change) => change !== false) };
}

/** The earlier amendments, even if deleted since, and the new ones that the author did not write. */
function acceptedAmendments(then: Amendment[], now: Amendment[], author: string | null): Amendment[] {
  const byUrl = new Map(then.map((amendment) => [amendment.url, amendment]));
  for (const amendment of now) if (amendment.author !== author) byUrl.set(amendment.url, amendment);
  return [...byUrl.values()];
}

/** A requirement that was in scope when the verdict failed cannot be deferred later. */
export function mayDeferUnder(scope: HeldScope | null, description: string): (id: string) => boolean {
  if (!scope) return () => true;
  const { inScope } = scope;
  return (id) => (inScope ? !inScope.includes(id) : scope.description === digest(description));
}

/** The issues as this run judged them. */
export function saveIssues({ issues, inForce }: HeldIssues, readAt: string): SavedIssue[] {
  return issues.map(
    (issue) => inForce.find((saved) => saved.issue.ref === issue.ref) ?? { issue, key: textKey(issue), since: readAt },
  );
}

/** A failing verdict starts to hold the scope. A pass ends that, unless something held was needed to judge it. */
export function nextHeldScope(
  held: HeldIssues,
  review: Review,
  { description, deferralRefused, readAt }: { description: string; deferralRefused: boolean; readAt: string },
): HeldScope | null {
  const failed = review.gate.status === 'failure' && review.missing_items.length > 0;
  const unjudged = review.requirements.length === 0 || review.requirements.some(({ cause }) => cause !== null);
  if (!failed && unjudged && review.verdict === 'unknown') return held.scope;
  if (!failed && !deferralRefused && held.inForce.length === 0) return null;
  return {
    issues: saveIssues(held, readAt),
    description: deferralRefused && held.scope ? held.scope.description : digest(description),
    inScope: review.requirements.filter(({ status }) => status !== 'deferred').map(fullId),
  };
}
