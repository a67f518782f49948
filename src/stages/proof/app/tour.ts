// Finds side effects by requesting the same pages and endpoints before and after the change.
import type { App, Visit } from '../../../adapters/browser/app.js';
import type { Tree } from '../../../adapters/workspace/tree.js';
import type { Behaviour, Contrast } from '../../../core/result/behaviour.js';
import { counterexamplesIn, type Finding } from '../../../core/result/requirement.js';
import { type Step, type Tour, tourSchema } from '../../../core/result/scenario.js';
import { stepText } from '../../../core/result/step-text.js';
import { clipEnd } from '../../../core/text/clip.js';
import { classifyDifferences } from '../classify.js';
import { stillRegressed } from '../open-regressions.js';
import { describeFault } from '../write-run-rewrite.js';
import type { AppContext } from './context.js';
import { whyNotServed } from './settle.js';
import { START_INPUT } from './start.js';

const MAX_LISTED = 8;
const VISIT = /^(Open|Send GET) (\/.*)$/;

/** Whether a regression was found in the running app, and not by the script of inputs. */
export function isFromApp(finding: Finding): boolean {
  return (
    finding.basis === 'ran' &&
    counterexamplesIn(finding).some(({ input }) => input === START_INPUT || VISIT.test(input))
  );
}

/** Adds each open regression's page that the tour lacks, so that running it again does not depend on the writer. */
function withOpenVisits(tour: Tour, open: Finding[]): Tour {
  const missing = open.flatMap(counterexamplesIn).flatMap(({ input }) => {
    const [, verb, path] = VISIT.exec(input) ?? [];
    if (!path || tour.visits.some((visit) => stepText(visit) === input)) return [];
    return tourSchema.safeParse({ visits: [{ do: verb === 'Open' ? 'goto' : 'request', path }] }).data?.visits ?? [];
  });
  return { ...tour, visits: [...tour.visits, ...missing] };
}

const steady = (text: string) => text.replace(/\d+/g, '0');
const has = (list: string[], text: string) => list.some((each) => steady(each) === steady(text));
const listed = (texts: string[]) =>
  texts
    .slice(0, MAX_LISTED)
    .map((text) => `“${clipEnd(text, 120)}”`)
    .join(', ');

/** What got worse in every run. New content, and errors that the base shares, are no difference. */
function contrastOf(before: Visit[], after: Visit[]): Pick<Contrast, 'before' | 'after'> | null {
  const [[old], [now]] = [before, after];
  if (
    !old ||
    !now ||
    before.some(({ status }) => status !== old.status) ||
    after.some(({ status }) => status !== now.status)
  )
    return null;
  const only = (part: 'errors' | 'content', own: Visit[], other: Visit[]) =>
    (own[0]?.[part] ?? []).filter(
      (text) => own.every((each) => has(each[part], text)) && !other.some((each) => has(each[part], text)),
    );
  const works = ({ status }: Visit) => status > 0 && status < 400;
  const status = (visit: Visit) => (visit.status === 0 ? 'no answer' : `HTTP ${visit.status}`);
  const value = (...parts: (string | false)[]) => ({ kind: 'value' as const, text: parts.filter(Boolean).join(', ') });
  // A refusal that is gone matters as much as a new error. A page that was not found before is simply new.
  const isWorse = works(old)
    ? !works(now)
    : old.status !== now.status && (now.status >= 500 || [401, 403].includes(old.status));
  if (isWorse) return { before: value(status(old)), after: value(status(now)) };
  if (!works(old)) return null;

  const [errors, lost, added] = [
    only('errors', after, before),
    only('content', before, after),
    only('content', after, before),
  ];
  if (errors.length + lost.length === 0) return null;
  return {
    before: value(status(old), lost.length > 0 && `with ${listed(lost)}`),
    after: value(
      status(now),
      lost.length > 0 && (added.length > 0 ? `with ${listed(added)} instead` : 'without that'),
      errors.length > 0 && `and ${listed(errors)}`,
    ),
  };
}

type Toured = { contrasts: Contrast[] } | { reason: string; isTemporary: boolean; stuckOnBase?: boolean };

/** Tours both trees, and tours them again if anything differs. */
export async function tourBoth(tour: Tour, base: Tree, head: Tree, app: App): Promise<Toured> {
  const runs: Visit[][] = [];
  const contrasts = () =>
    tour.visits.flatMap((step, index) => {
      const side = (parity: number) => runs.flatMap((run, number) => (number % 2 === parity && run[index]) || []);
      const found = contrastOf(side(0), side(1));
      return found ? [{ input: stepText(step), ...found, command: '' }] : [];
    });
  for (const [number, tree] of [base, head, base, head].entries()) {
    if (number === 2 && contrasts().length === 0) break;
    const served = await app.visit(tree, tour);
    if (served.kind !== 'served')
      return { reason: whyNotServed(served), isTemporary: served.kind === 'not-run' && Boolean(served.interrupted) };
    const reason = `The steps that prepare the app's pages failed ${tree === base ? 'before' : 'after'} the change.`;
    if (!served.value) return { reason, isTemporary: false, stuckOnBase: number === 0 };
    runs.push(served.value);
  }
  return { contrasts: contrasts() };
}

export interface AppComparison extends Pick<Behaviour, 'status' | 'reason' | 'compared' | 'same' | 'differences'> {
  clearedInputs: string[];
}

export function nothingCompared(reason: string | null, isTemporary = false): AppComparison {
  return {
    status: isTemporary ? 'interrupted' : 'skipped',
    reason,
    compared: 0,
    same: 0,
    differences: [],
    clearedInputs: [],
  };
}

/** `provenSetup` worked in a scenario. It replaces the tour's own set-up if that holds a mistake. */
export async function compareTour(
  given: Tour,
  { open, provenSetup }: { open: Finding[]; provenSetup: Step[] | undefined },
  context: AppContext,
): Promise<{ tour: Tour; comparison: AppComparison }> {
  const { app, change } = context;
  let tour = withOpenVisits(given, open);
  if (tour.visits.length === 0) return { tour, comparison: nothingCompared(null) };
  context.progress("Comparing the app's pages before and after the change");
  let toured = await tourBoth(tour, change.base, change.head, app);
  if ('reason' in toured && toured.stuckOnBase && provenSetup) {
    tour = { ...tour, setup: provenSetup };
    toured = await tourBoth(tour, change.base, change.head, app);
  }
  if ('reason' in toured) return { tour, comparison: nothingCompared(toured.reason, toured.isTemporary) };

  const repeated = await stillRegressed(open, toured.contrasts, change);
  const fresh = toured.contrasts
    .filter((contrast) => !repeated.some(({ observations }) => observations.includes(contrast)))
    .map((contrast, index) => ({ contrast, observation: { label: `V${index + 1}`, input: contrast.input } }));
  const frame = `The inputs are requests to the running web app, after these steps:\n${tour.setup.map(stepText).join('\n')}`;
  const { differences: classified, fault } = await classifyDifferences(fresh, { frame, language: null }, context);
  const differences = [...repeated, ...classified];
  const uncleared = differences
    .filter(({ ruling }) => ruling === 'regression' || ruling === 'unsorted')
    .flatMap(({ observations }) => observations.map(({ input }) => input));
  const comparison: AppComparison = {
    status: fault ? 'interrupted' : 'compared',
    reason: fault && describeFault(fault),
    compared: tour.visits.length,
    same: tour.visits.length - toured.contrasts.length,
    differences,
    clearedInputs: tour.visits.map(stepText).filter((input) => !uncleared.includes(input)),
  };
  return { tour, comparison };
}

/** Adds what the app showed to what the script of inputs showed. */
export function withAppComparison(code: Behaviour, app: AppComparison): Behaviour {
  const statuses = [code.status, app.status];
  // Many apps have no test runner that can run a script, and need not hear that on every pull request.
  const isMoot = code.status === 'skipped' && app.compared > 0;
  const reasons = [...new Set([isMoot ? null : code.reason, app.reason])].filter(Boolean);
  return {
    ...code,
    status: (['interrupted', 'compared'] as const).find((each) => statuses.includes(each)) ?? 'skipped',
    reason: reasons.join(' ') || null,
    compared: code.compared + app.compared,
    same: code.same + app.same,
    differences: [...app.differences, ...code.differences],
    ...(app.compared > 0 && code.reach !== 'some' && { reach: app.differences.length > 0 ? 'some' : 'unknown' }),
  };
}
