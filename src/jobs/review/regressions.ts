import { type Behaviour, sideEffectsIn } from '../../core/result/behaviour.js';
import type { Waivable } from '../../core/result/records.js';
import {
  counterexamplesIn,
  type Finding,
  isConfirmedRegression,
  isFromExistingTest,
  waiverSchema,
} from '../../core/result/requirement.js';
import { clipEnd } from '../../core/text/clip.js';
import { digest } from '../../core/text/digest.js';
import type { Decisions } from './decisions.js';
import type { Waiver } from './waivers.js';

const MAX_REMEMBERED = 100;

/** A regression that a generated test confirmed and nobody has waived, in digests alone. */
export interface ConfirmedRegression {
  id: string;
  fingerprint: string;
  inputs: string[];
}

export interface NumberedFindings {
  findings: Finding[];
  waivable: Waivable[];
  regressions: ConfirmedRegression[];
  regressionNumbers: Decisions['regressionNumbers'];
}

export function inputDigest(input: string): string {
  return digest(input).slice(0, 8);
}

function inputsOf(finding: Finding): string[] {
  const examples = counterexamplesIn(finding);
  return examples.length > 0 ? examples.map(({ input }) => input) : [finding.summary];
}

/** One of the project's own tests runs on every push, but a generated test has to be remembered. */
export function isFromGeneratedTest(finding: Finding): boolean {
  return isConfirmedRegression(finding) && !isFromExistingTest(finding);
}

/** Adds each earlier regression that has an input which this run did not try. */
export function withOpenRegressions(found: Finding[], open: Finding[], clearedInputs: string[]): Finding[] {
  const tried = new Set([...clearedInputs, ...found.filter(isConfirmedRegression).flatMap(inputsOf).map(inputDigest)]);
  return [...found, ...open.filter((finding) => inputsOf(finding).some((input) => !tried.has(inputDigest(input))))];
}

/** Gives each regression its id and its waiver. A regression that shares an input with an earlier one keeps that id. */
export function numberRegressions(
  found: Finding[],
  earlier: Decisions['regressionNumbers'],
  waivers: Waiver[],
): NumberedFindings {
  const known = new Map(earlier.map(({ number, inputs }) => [number, inputs]));
  const taken = new Set<number>();
  const waivable: Waivable[] = [];
  const regressions: ConfirmedRegression[] = [];
  const findings = found.map((finding) => {
    if (finding.kind !== 'regression') return finding;
    const inputs = inputsOf(finding).map(inputDigest);
    const [number = Math.max(0, ...known.keys()) + 1] =
      [...known].find(([each, old]) => !taken.has(each) && old.some((input) => inputs.includes(input))) ?? [];
    taken.add(number);
    known.set(number, inputs);

    // The fingerprint includes the results, so a waiver lapses when the behaviour changes again.
    const results = counterexamplesIn(finding).map(({ expected, actual }) => [expected, actual]);
    const [id, fingerprint] = [`B${number}`, digest([inputsOf(finding), results])];
    const waiver = waivers.findLast((each) => each.fingerprint === fingerprint);
    waivable.push({ name: id, fingerprint, source: null });
    if (!waiver && isFromGeneratedTest(finding)) regressions.push({ id, fingerprint, inputs });
    return { ...finding, id, ...(waiver && { waiver: waiverSchema.parse(waiver) }) };
  });
  const regressionNumbers = [...known].map(([number, inputs]) => ({ number, inputs })).slice(-MAX_REMEMBERED);
  return { findings, waivable, regressions, regressionNumbers };
}

/** The next step for the most urgent regression. A failing test gets its step from the checks. */
export function regressionStep(findings: Finding[], behaviour: Behaviour | null): string {
  const open = findings.filter(
    (finding) => finding.kind === 'regression' && !finding.waiver && !isFromExistingTest(finding),
  );
  const confirmed = open.find(isConfirmedRegression);
  if (confirmed) {
    const [example] = counterexamplesIn(confirmed);
    const restore = example ? `Make ${example.input} give ${example.expected} again.` : 'Restore the old behaviour.';
    return `For regression ${confirmed.id}: ${confirmed.follow_up ?? restore}`;
  }
  if (open[0]) return `Check suspected regression ${open[0].id}: ${clipEnd(open[0].summary, 200)}`;
  const [effect] = sideEffectsIn(behaviour);
  return effect ? `Check that this side effect is meant: ${effect.summary}` : '';
}
