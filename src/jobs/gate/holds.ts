import type { Review } from '../../core/result/review.js';
import { fullId, RULES } from '../../core/result/requirement.js';
import type { Baseline, Pin, Ruling } from '../review/decisions.js';
import { digest } from '../../core/text/digest.js';
import { type Amendment, type Issue, issueKey } from '../../core/result/issue.js';
import type { Oversight } from './submission.js';

const UNTIL = 'The earlier requirements stand until a maintainer comments "/issuegate recheck".';
export const NARROWED = `The description narrowed the scope after a failing verdict. ${UNTIL}`;

export interface Held {
  issues: Issue[];
  /** The pins that overruled the present state of their issue. */
  pins: Pin[];
  notices: string[];
}

export function textKey(issue: Issue): string {
  return issueKey({ ...issue, amendments: [] });
}

/** `approved` names the issues that only other maintainers have edited. */
export function holdIssues(current: Issue[], pins: Pin[], who: { author: string | null; approved: string[] }): Held {
  const held: Held = { issues: [...current], pins: [], notices: [] };
  for (const pin of pins) {
    const at = current.findIndex((issue) => issue.ref === pin.issue.ref);
    const { issue, changes } = holdIssue(current[at], pin, who.author, who.approved.includes(pin.issue.ref));
    if (changes.length === 0) continue;
    held.issues[at < 0 ? held.issues.length : at] = issue;
    held.pins.push({ ...pin, issue, key: who.approved.includes(issue.ref) ? textKey(issue) : pin.key });
    held.notices.push(`After a failing verdict, ${changes.join(' and ')}. ${UNTIL}`);
  }
  return held;
}

function holdIssue(now: Issue | undefined, { issue: then, key }: Pin, author: string | null, approved: boolean) {
  const name = then.ref;
  // Merging will no longer close it, but nothing of it may be deferred either.
  const link: Issue['link'] = then.link === 'part' ? 'part' : 'named';
  if (!now) return { issue: { ...then, link, pinned: true }, changes: [`the link to ${name} was removed or broke`] };
  const edited = textKey(now) !== key && !approved;
  const weakened = then.link !== 'part' && now.link === 'part';
  // Outside GitHub, nothing tells a comment by the pull request's author from anyone else's.
  const amendments = /#\d+$/.test(name) ? standingAmendments(then.amendments, now.amendments, author) : then.amendments;
  const recommented = digest(amendments) !== digest(now.amendments);
  const issue: Issue = {
    ...now,
    ...(edited && { title: then.title, body: then.body, items: then.items }),
    amendments,
    link: weakened ? link : now.link,
    // Another maintainer's edit or comment still amends the requirements.
    pinned: (edited || recommented) && !approved && digest(amendments) === digest(then.amendments),
  };
  const changes = [
    edited && `${name} was edited`,
    recommented &&
      `a comment that amends ${name} was removed, or may have been written or changed by this pull request's author`,
    weakened && `the link to ${name} was weakened to a part`,
  ];
  return { issue, changes: changes.filter((change) => change !== false) };
}

function standingAmendments(then: Amendment[], now: Amendment[], author: string | null): Amendment[] {
  const byUrl = new Map(then.map((amendment) => [amendment.url, amendment]));
  for (const amendment of now) if (amendment.author !== author) byUrl.set(amendment.url, amendment);
  return [...byUrl.values()];
}

/** Holds the issues to the baseline, which is first made whole from the ruling if the state was lost. */
export async function hold(
  current: Issue[],
  stored: Baseline | null,
  ruling: Ruling,
  author: string | null,
  oversight: Oversight,
): Promise<Held & { baseline: Baseline | null }> {
  const unpinned = ruling.grounds.filter(({ about }) => !stored?.pins.some(({ issue }) => issue.ref === about));
  const recovered: Pin[] = [];
  const lost: string[] = [];
  for (const { about: ref, held } of unpinned) {
    if (!held || ref === RULES) continue;
    const { issue, dated } = await oversight.recall(ref, held.since);
    if (issue && (dated || textKey(issue) === held.key))
      recovered.push({ issue: { ...issue, ref, link: held.link }, key: textKey(issue), since: held.since });
    else lost.push(ref);
  }
  // The rules come from the default branch, where the author cannot weaken them.
  const pins = [...(stored?.pins ?? []), ...recovered].filter(({ issue }) => issue.ref !== RULES);
  const approved: string[] = [];
  for (const pin of pins) if (await isEditApproved(pin, current, author, oversight)) approved.push(pin.issue.ref);

  const held = holdIssues(
    current.filter(({ ref }) => !lost.includes(ref)),
    pins,
    { author, approved },
  );
  // What is remembered of a recovered issue may come from its later text.
  const isRecovered = (ref: string) => recovered.some(({ issue }) => issue.ref === ref);
  return {
    issues: held.issues.map((issue) => (isRecovered(issue.ref) ? { ...issue, pinned: false } : issue)),
    pins: held.pins,
    notices: [
      ...held.notices,
      ...lost.map((ref) => `${ref} can no longer be read as it stood at the failing verdict. ${UNTIL}`),
    ],
    baseline:
      pins.length > 0 ? { description: ruling.description, inScope: null, narrowed: null, ...stored, pins } : stored,
  };
}

async function isEditApproved(
  { issue: then, key, since }: Pin,
  current: Issue[],
  author: string | null,
  oversight: Oversight,
): Promise<boolean> {
  const now = current.find(({ ref }) => ref === then.ref);
  if (!now || textKey(now) === key) return false;
  const editors = new Set(await oversight.editorsSince(now.ref, since));
  let trusted = editors.size > 0 && !editors.has(author);
  for (const editor of editors) trusted &&= await oversight.canWrite(editor);
  return trusted;
}

/** A changed description cannot defer what was in scope when the verdict failed. */
export function deferrable(baseline: Baseline | null, description: string): (id: string) => boolean {
  if (!baseline || baseline.description === digest(description)) return () => true;
  return (id) => baseline.inScope !== null && !baseline.inScope.includes(id);
}

/** The issues as they were judged. */
export function pinsOf(held: Held, readAt: string): Pin[] {
  return held.issues.map(
    (issue) => held.pins.find((pin) => pin.issue.ref === issue.ref) ?? { issue, key: textKey(issue), since: readAt },
  );
}

interface Audited {
  review: Review;
  held: Held;
  description: string;
  narrowed: boolean;
  readAt: string;
}

/** A baseline is set by a failing verdict, and is dropped by a pass that needed none of it. */
export function nextBaseline(before: Baseline | null, audited: Audited): Baseline | null {
  const { review, held, narrowed, readAt } = audited;
  const failed = !review.passed && review.missing_items.length > 0;
  const unjudged = review.requirements.length === 0 || review.requirements.some(({ cause }) => cause !== null);
  if (!failed && unjudged && review.verdict === 'unknown') return before;
  if (!failed && !narrowed && held.pins.length === 0) return null;
  const description = digest(audited.description);
  return {
    pins: pinsOf(held, readAt),
    description: narrowed && before ? before.description : description,
    inScope: review.requirements.filter(({ status }) => status !== 'deferred').map(fullId),
    narrowed: narrowed ? description : null,
  };
}
