import type { Review } from '../../core/result/review.js';
import { isOutage } from '../../core/result/causes.js';
import { CHECK_NAMES, isMeasured } from '../../core/result/checks.js';
import { isOfTests, fingerprint } from '../../core/result/requirement.js';
import type { Settings } from '../../core/settings/settings.js';
import { type Ground, type Pin, type Ruling } from '../review/decisions.js';
import { digest } from '../../core/text/digest.js';
import { isLater } from '../../core/text/time.js';
import type { Issue } from '../../core/result/issue.js';
import { blockingRegressions, blockingChecks, blockingIssues } from './gate.js';
import { textKey } from './holds.js';
import type { Precedent } from './submission.js';

// A failing verdict stands until an audit has judged the same things again, or a maintainer acts.

/** The ground of a failure of which nothing more is known. */
const EVERYTHING = '*';
const BEHAVIOUR = 'behaviour';

export const NO_RULING: Ruling = { at: '', description: '', grounds: [] };

/** Of two that are as old, the first. */
export function latestRuling(rulings: (Ruling | null)[]): Ruling | null {
  return rulings.reduce((latest, next) => (next && (!latest || isLater(next.at, latest.at)) ? next : latest), null);
}

export function withoutGrounds(ruling: Ruling | null, refs: string[]): Ruling | null {
  return ruling && { ...ruling, grounds: ruling.grounds.filter(({ about }) => !refs.includes(about)) };
}

/**
 * A maintainer's recheck accepts the links and the issues as they were at that moment, but is no audit of them.
 * `description` is null if it has been edited since, so that the links are not those that were accepted.
 */
export function afterRecheck(ruling: Ruling, at: string, issues: Issue[], description: string | null): Ruling {
  const grounds = ruling.grounds.flatMap((ground): Ground[] => {
    const { about, held } = ground;
    if (description === null) return [{ ...ground, held: held && { ...held, since: at } }];
    if (!held) return issues.length > 0 ? [ground] : [];
    const issue = issues.find(({ ref }) => ref === about);
    return issue ? [{ ...ground, held: { link: issue.link, key: textKey(issue), since: at } }] : [];
  });
  return { at, description: description === null ? ruling.description : digest(description), grounds };
}

/** Why this review fails by itself. An outage that `fail-on: unknown` stops is no finding, so it leaves no ground. */
export function groundsOf(review: Review, settings: Settings, pins: Pin[]): Ground[] {
  const ofIssues = blockingIssues(review, settings).flatMap(({ issue: { ref, cause }, because }): Ground[] => {
    const pin = pins.find(({ issue }) => issue.ref === ref);
    if (!pin || (because.length === 0 && cause !== 'too-large')) return [];
    return [
      {
        about: ref,
        held: { link: pin.issue.link, key: pin.key, since: pin.since },
        requirements: because.map(fingerprint),
      },
    ];
  });
  const regressed = blockingRegressions(review, settings).map((finding) => (isOfTests(finding) ? 'test' : BEHAVIOUR));
  const others = new Set([...blockingChecks(review, settings), ...regressed]);
  return [...ofIssues, ...[...others].map((about) => ({ about, held: null, requirements: [] }))];
}

/** The grounds that this review has not looked at. */
export function unjudgedGrounds({ grounds }: Ruling, review: Review, settings: Settings, rechecked: boolean): Ground[] {
  if (settings['fail-on'].includes('never')) return [];
  return grounds.filter((ground) => {
    if (ground.about === EVERYTHING) return review.verdict === 'unknown';
    if (!ground.held && ground.about === BEHAVIOUR) return !isCompared(review, settings);
    return ground.held ? !isIssueJudged(ground, review, rechecked) : !isCheckJudged(ground, review, settings);
  });
}

function isIssueJudged({ about, requirements: failed }: Ground, review: Review, rechecked: boolean): boolean {
  const own = review.requirements.filter(({ issue }) => issue === about);
  if (own.length === 0)
    return rechecked && review.issues.some(({ ref, cause }) => ref === about && cause === 'nothing-checkable');
  const areKnown = failed.length > 0 && failed.every((each) => own.map(fingerprint).includes(each));
  const wanted = areKnown ? own.filter((requirement) => failed.includes(fingerprint(requirement))) : own;
  return wanted.every(({ status }) => status !== 'not-examined');
}

function isCompared({ behaviour, findings, reused }: Review, settings: Settings): boolean {
  if (!settings.prove || !settings['fail-on'].includes('regression')) return true;
  // An interrupted comparison still lists the earlier regressions, unless the state was lost.
  const isListed = findings.some((each) => each.kind === 'regression' && each.basis === 'ran' && !isOfTests(each));
  return behaviour ? behaviour.status !== 'interrupted' || isListed : reused;
}

function isCheckJudged({ about }: Ground, { change, cause, checks, proof }: Review, settings: Settings): boolean {
  const name = CHECK_NAMES.find((each) => each === about);
  const regresses = name === 'test' && settings.prove && settings['fail-on'].includes('regression');
  if (!name || !(regresses || settings['fail-on'].includes('checks'))) return true;
  // Only proof tells a test that the change broke from one that pins what the issue changes.
  if (regresses && !proof && checks?.test?.status === 'failed') return false;
  const check = checks?.[name] ?? null;
  return change !== null && cause !== 'setup' && (check === null || isMeasured(check));
}

/** Only a run that looked dates the ruling anew, so that it cannot outdate a failure that it never saw. */
export function nextRuling(
  before: Ruling,
  found: { fresh: Ground[]; standing: Ground[]; audited: boolean },
  now: Omit<Ruling, 'grounds'>,
): Ruling {
  const { fresh, standing, audited } = found;
  const grounds = [...fresh, ...standing.filter(({ about }) => !fresh.some((ground) => ground.about === about))];
  const looked = audited || fresh.length > 0 || standing.length < before.grounds.length;
  return { ...(looked ? now : before), grounds };
}

/** Why a review that passes by itself still fails. `precedent` holds what it left unjudged, and is null if unreadable. */
export function objectionsTo(review: Review, precedent: Precedent | null, settings: Settings): string[] {
  if (!review.passed || settings['fail-on'].includes('never')) return [];
  if (!precedent)
    return ['The earlier commit statuses could not be read, and one of them may be a failure. Run again.'];
  const names = (precedent.ruling?.grounds ?? []).map(({ about, held }) => {
    if (about === EVERYTHING) return 'this pull request';
    return held ? about : `the ${about} check`;
  });
  if (names.length > 0) {
    return [
      `The earlier failing verdict on ${names.join(', ')} stands until an audit has judged it again, or a maintainer waives or overrides it.`,
    ];
  }
  const last = precedent.statuses.find(({ state }) => state === 'success' || state === 'failure');
  const looked = review.requirements.some(({ status }) => status !== 'not-examined');
  return last?.state === 'failure' && isOutage(review.cause) && !looked
    ? ['This commit was failing, and an outage does not change that. Run again.']
    : [];
}

/** A ruling as it rides in a commit status's link. Which requirements failed is left to the state. */
export function toMarks({ at, description, grounds }: Ruling): URLSearchParams {
  const marks = new URLSearchParams({ ruled: at });
  if (grounds.length > 0) marks.set('text', description);
  for (const { about, held } of grounds) marks.append('failed', [held?.link, held?.key, held?.since, about].join(','));
  return marks;
}

interface MarkedStatus {
  at: string;
  state: string;
  description: string;
  marks: URLSearchParams;
}

/** Null for a status that says nothing of the verdict, such as one that is pending. */
export function rulingIn(status: MarkedStatus): Ruling | null {
  const { marks } = status;
  const at = marks.get('ruled');
  if (at === null) return marks.has('run') ? null : unmarkedRuling(status);
  const grounds = marks.getAll('failed').map((mark): Ground => {
    const [written, key = '', since = '', ...about] = mark.split(',');
    const link = (['closes', 'part', 'named'] as const).find((each) => each === written);
    return { about: about.join(','), held: link ? { link, key, since } : null, requirements: [] };
  });
  return { at, description: marks.get('text') ?? '', grounds };
}

/** Version 0.1 left only its headline. */
function unmarkedRuling({ state, description, at }: MarkedStatus): Ruling | null {
  if (!/^(?:Missing|Partial|Satisfied):/.test(description)) return null;
  const ref = / of (\S*#\d+) met/.exec(description)?.[1];
  const ground: Ground = {
    about: ref ?? EVERYTHING,
    held: ref ? { link: 'closes', key: '', since: at } : null,
    requirements: [],
  };
  return { at, description: '', grounds: state === 'success' ? [] : [ground] };
}
