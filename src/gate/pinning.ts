import { z } from 'zod';
import { type Amendment, type Issue, issueKey } from '../issue/issue.js';
import type { Review } from '../result.js';
import { fullId } from '../result/requirement.js';
import { digest } from '../text/digest.js';

const issueSchema = z.object({
  ref: z.string(),
  title: z.string(),
  body: z.string(),
  url: z.string().nullable(),
  amendments: z.array(z.object({ author: z.string(), url: z.string(), text: z.string() })),
  link: z.enum(['closes', 'part', 'named']),
  pinned: z.boolean(),
  confidential: z.boolean(),
  subIssues: z.object({ completed: z.number(), total: z.number() }).nullable(),
});

// `key` names the full text, since the stored copy may have been shortened to fit.
const pinSchema = z.object({ issue: issueSchema, key: z.string(), since: z.string() });
export type Pin = z.infer<typeof pinSchema>;

/** What a failing verdict was measured against. The author cannot pass the gate by asking for less. */
export const baselineSchema = z.object({
  pins: z.array(pinSchema),
  /** A digest of the description that declared the scope. */
  description: z.string(),
  /** Full ids of the requirements that it did not defer. */
  inScope: z.array(z.string()),
  /** A digest of the later description that tried to defer one of them. */
  narrowed: z.string().nullable(),
});
export type Baseline = z.infer<typeof baselineSchema>;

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
  const amendments = standingAmendments(then.amendments, now.amendments, author);
  const recommented = digest(amendments) !== digest(now.amendments);
  const issue: Issue = {
    ...now,
    ...(edited && { title: then.title, body: then.body }),
    amendments,
    link: weakened ? link : now.link,
    // Another maintainer's edit or comment still amends the requirements.
    pinned: (edited || recommented) && !approved && digest(amendments) === digest(then.amendments),
  };
  const changes = [
    edited && `${name} was edited`,
    recommented && `a comment that amends ${name} was removed, or was written or changed by this pull request's author`,
    weakened && `the link to ${name} was weakened to a part`,
  ];
  return { issue, changes: changes.filter((change) => change !== false) };
}

function standingAmendments(then: Amendment[], now: Amendment[], author: string | null): Amendment[] {
  const byUrl = new Map(then.map((amendment) => [amendment.url, amendment]));
  for (const amendment of now) if (amendment.author !== author) byUrl.set(amendment.url, amendment);
  return [...byUrl.values()];
}

/** Full ids of the requirements that were in scope and that a changed description now defers. */
export function newlyDeferred(baseline: Baseline | null, review: Review, description: string): string[] {
  if (!baseline || baseline.description === digest(description)) return [];
  const deferred = review.requirements.filter(({ status }) => status === 'deferred').map(fullId);
  return deferred.filter((id) => baseline.inScope.includes(id));
}

interface Judged {
  review: Review;
  held: Held;
  description: string;
  narrowed: boolean;
  readAt: string;
}

/** A baseline is set by a failing verdict, and is dropped by a pass that needed none of it. */
export function nextBaseline(before: Baseline | null, judged: Judged): Baseline | null {
  const { review, held, narrowed } = judged;
  const failed = !review.passed && review.missing_items.length > 0;
  const unjudged = review.requirements.length === 0 || review.requirements.some(({ cause }) => cause !== null);
  if (!failed && unjudged && review.verdict === 'unknown') return before;
  if (!failed && !narrowed && held.pins.length === 0) return null;
  const description = digest(judged.description);
  return {
    pins: held.issues.map(
      (issue) =>
        held.pins.find((pin) => pin.issue.ref === issue.ref) ?? { issue, key: textKey(issue), since: judged.readAt },
    ),
    description: narrowed && before ? before.description : description,
    inScope: review.requirements.filter(({ status }) => status !== 'deferred').map(fullId),
    narrowed: narrowed ? description : null,
  };
}
