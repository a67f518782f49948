// Turns what a scenario showed into its requirement's status.
import type { Proof } from '../../../core/result/proof.js';
import {
  type Counterexample,
  counterexamplesIn,
  type Evidence,
  fullId,
  type Requirement,
} from '../../../core/result/requirement.js';
import { scenarioPath, stepsOf } from '../../../core/result/scenario.js';
import { stepText } from '../../../core/result/step-text.js';
import { notExamined, withEdgeCase } from '../../audit/requirement.js';
import { shortKey } from '../open-regressions.js';
import type { Settled } from './context.js';

const MAX_SHOWN_STEPS = 8;

/** The last actions before the failed step, in plain words, one on each line. */
export function counterexampleOf({ scenario, after }: Settled): Counterexample | null {
  const [failure] = after?.failures ?? [];
  const steps = stepsOf(scenario);
  const failed = failure && steps[failure.step];
  if (!failed) return null;
  const actions = steps.slice(0, failure.step).filter(({ step }) => !step.do.startsWith('expect-'));
  const own = actions.filter(({ phase }) => phase !== 'setup');
  const input = (own.length > 0 ? own : actions.slice(-1))
    .slice(-MAX_SHOWN_STEPS)
    .map(({ step }) => stepText(step))
    .join('\n');
  return {
    kind: 'counterexample',
    input: input || scenario.summary,
    expected: stepText(failed.step),
    actual: failure.actual,
    ran: true,
  };
}

export function applyScenario(settled: Settled): { requirement: Requirement; withdrawn: Proof['withdrawn'] } {
  const { requirement: read, outcome, detail, tries, absent, fault, scenario } = settled;
  const cited: Evidence = { kind: 'probe', path: scenarioPath(read), passes: outcome === 'passes' };
  const lines = read.evidence.filter(({ kind }) => kind === 'lines');
  const example = outcome === 'fails' && counterexampleOf(settled);
  const ran = { ...withEdgeCase(read, false), basis: 'ran' as const, cause: null };

  if (example) {
    const search: Evidence[] = absent ? [{ kind: 'search', ...absent }] : [];
    const evidence = [example, cited, ...search, ...(read.status === 'unmet' ? lines : [])];
    const follow_up = `Make ${read.id} work in the running app, so that this step passes: ${example.expected}.`;
    const unmet: Requirement = { ...ran, status: 'unmet', explanation: detail, evidence, follow_up };
    return { requirement: withEdgeCase(unmet, settled.edge_case === true), withdrawn: [] };
  }
  if (fault && read.status !== 'unmet') return { requirement: notExamined(read, fault), withdrawn: [] };
  if (outcome === 'looks' && read.status === 'needs-human')
    return { requirement: { ...read, explanation: `A model read the screenshots: ${detail}` }, withdrawn: [] };

  // A scenario says nothing about a failing input that it does not run.
  const suspected = read.status === 'met' ? [] : counterexamplesIn(read);
  if (outcome !== 'passes' || suspected.some(({ input }) => !tries.includes(shortKey(input))))
    return { requirement: read, withdrawn: [] };
  const evidence = [cited, ...(read.status === 'met' ? read.evidence : [])];
  return {
    requirement: { ...ran, status: 'met', explanation: scenario.summary, evidence, follow_up: null },
    withdrawn: suspected
      .filter((each) => !each.ran)
      .map(({ input, actual }) => ({
        requirement: fullId(read),
        accusation: `${input} was read as giving ${actual}, but in the running app it gives the expected result.`,
      })),
  };
}
