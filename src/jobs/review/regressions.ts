import { type Behaviour, sideEffectsIn } from '../../core/result/behaviour.js';
import {
  type Finding,
  counterexamplesIn,
  waiverSchema,
  isOfTests,
  isConfirmedRegression,
} from '../../core/result/requirement.js';
import type { Shown, Decisions, Waiver } from './decisions.js';
import { clipEnd } from '../../core/text/clip.js';
import { digest } from '../../core/text/digest.js';

const MAX_REMEMBERED = 100;

export interface Numbered {
  findings: Finding[];
  shown: Shown[];
  regressions: Decisions['regressions'];
}

/** Gives each regression its id, which it keeps while it shares an input with its earlier self, and its waiver. */
export function numberRegressions(found: Finding[], earlier: Decisions['regressions'], waivers: Waiver[]): Numbered {
  const known = new Map(earlier.map(({ number, marks }) => [number, marks]));
  const taken = new Set<number>();
  const shown: Shown[] = [];
  const findings = found.map((finding) => {
    if (finding.kind !== 'regression') return finding;
    const examples = counterexamplesIn(finding);
    const names = examples.length > 0 ? examples.map(({ input }) => input) : [finding.summary];
    const marks = names.map((name) => digest(name).slice(0, 8));
    const [number = Math.max(0, ...known.keys()) + 1] =
      [...known].find(([each, old]) => !taken.has(each) && old.some((mark) => marks.includes(mark))) ?? [];
    taken.add(number);
    known.set(number, marks);

    // A waiver accepts these results and no others.
    const fingerprint = digest([names, examples.map(({ expected, actual }) => [expected, actual])]);
    shown.push({ name: `B${number}`, fingerprint, source: null });
    const waiver = waivers.findLast((each) => each.fingerprint === fingerprint);
    return { ...finding, id: `B${number}`, ...(waiver && { waiver: waiverSchema.parse(waiver) }) };
  });
  const regressions = [...known].map(([number, marks]) => ({ number, marks })).slice(-MAX_REMEMBERED);
  return { findings, shown, regressions };
}

/** The next step for the most pressing one. A failing test has its own. */
export function regressionStep(findings: Finding[], behaviour: Behaviour | null): string {
  const open = findings.filter((finding) => finding.kind === 'regression' && !finding.waiver && !isOfTests(finding));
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
