// A regression that a run confirmed stays open until a later run of the same input clears it.
import { type Contrast, type Difference, outcomeText } from '../../core/result/behaviour.js';
import {
  type CitedLines,
  type Counterexample,
  counterexamplesIn,
  type Finding,
} from '../../core/result/requirement.js';
import { digest } from '../../core/text/digest.js';
import type { Change } from '../../adapters/workspace/tree.js';
import { confirmCitation } from '../audit/citation.js';
import type { Tally } from './compare-runs.js';
import type { Observation, Script } from './saved.js';

const THROWS = 'throws ';
const LOAD = 'load ';

/** A short name for a suspected regression's input, or for a changed definition. */
export function shortKey(value: unknown): string {
  return digest(value).slice(0, 8);
}

export function fingerprintOfRegression(finding: Finding): string {
  return shortKey(counterexamplesIn(finding)[0]?.input ?? finding.summary);
}

/** The input of a regression that consists of a module failing to load. */
export function loadInput(path: string): string {
  return LOAD + path;
}

export function moduleLoadedBy(input: string): string | null {
  return input.startsWith(LOAD) ? input.slice(LOAD.length) : null;
}

/** Whether the script lacks an observation for one of the regression's inputs. */
export function isMissingFrom(script: Script | null, regression: Finding): boolean {
  return counterexamplesIn(regression).some(
    ({ input }) =>
      !script || (moduleLoadedBy(input) === null && !script.observations.some((each) => each.input === input)),
  );
}

/** Adds each open input that the script lacks, so that running it again does not depend on the script's writer. */
export function withOpenInputs(script: Script, open: Finding[]): Script {
  const observations = [...script.observations];
  for (const { input, expected } of open.flatMap(counterexamplesIn)) {
    if (moduleLoadedBy(input) !== null || input.includes('\n')) continue;
    const index = observations.findIndex((each) => each.input === input);
    const label = `O${Math.max(0, ...observations.map((each) => Number(each.label.slice(1)))) + 1}`;
    const observation = observations[index] ?? { label, input, throws: null, tries: [] };
    observations[index < 0 ? observations.length : index] = {
      ...observation,
      throws: errorIn(expected) ?? observation.throws,
    };
  }
  return { ...script, observations };
}

/** The longest part of an expected error that was neither cut nor masked. */
function errorIn(expected: string): string | null {
  if (!expected.startsWith(THROWS)) return null;
  const parts = expected.slice(THROWS.length).split(/…|<varies>|\n/);
  return parts.toSorted((a, b) => b.length - a.length)[0] ?? null;
}

/** The open regressions whose inputs give the same wrong results again. No model is asked about these a second time. */
export async function stillRegressed(open: Finding[], contrasts: Contrast[], change: Change): Promise<Difference[]> {
  const left = new Set(contrasts);
  const differences: Difference[] = [];
  for (const { summary, follow_up = null, evidence } of open) {
    const observations = [...left].filter((contrast) =>
      counterexamplesIn({ evidence }).some((old) => repeats(contrast, old)),
    );
    if (observations.length === 0) continue;
    for (const contrast of observations) left.delete(contrast);
    const lines = await relocate(
      evidence.filter((item) => item.kind === 'lines'),
      change,
    );
    differences.push({ ruling: 'regression', summary, follow_up, observations, lines });
  }
  return differences;
}

function repeats({ input, before, after }: Contrast, old: Counterexample): boolean {
  // A test runner's output holds timings, so two failures to load never read exactly alike.
  const isSameResult =
    moduleLoadedBy(input) !== null || (outcomeText(before) === old.expected && outcomeText(after) === old.actual);
  return input === old.input && isSameResult;
}

/** Updates the line numbers, and drops the lines that are gone. */
async function relocate(lines: CitedLines[], change: Change): Promise<CitedLines[]> {
  const found = lines.map(async (cited) => {
    const confirmed = await confirmCitation({ ...cited, removed: cited.side === 'base' }, change);
    return confirmed.ok ? [{ ...cited, ...confirmed.lines }] : [];
  });
  return (await Promise.all(found)).flat();
}

/**
 * The inputs that ran on both sides and are no regression. An open input that cannot run as written, because it needs
 * a helper of a lost script, counts as run when another observation was written to test it. If that one still shows
 * the regression, it is reported under the new input.
 */
export function clearedInputsOf(
  { same, changed }: Tally,
  differences: Difference[],
  script: Script,
  open: Finding[],
): string[] {
  const having = (ruling: Difference['ruling']) =>
    differences.flatMap((difference) =>
      difference.ruling === ruling ? difference.observations.map(({ input }) => input) : [],
    );
  const [unsorted, regressed] = [having('unsorted'), having('regression')];
  const decided: Observation[] = [...same, ...changed.map(({ observation }) => observation)].filter(
    ({ input }) => !unsorted.includes(input),
  );
  const replaced = open
    .filter((finding) => decided.some(({ tries }) => tries.includes(fingerprintOfRegression(finding))))
    .flatMap(counterexamplesIn)
    .filter(({ input }) => !script.observations.some((each) => each.input === input));
  return [...decided, ...replaced].map(({ input }) => input).filter((input) => !regressed.includes(input));
}
