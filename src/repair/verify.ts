import { allPassed, type Gate } from '../loop/attempt.js';
import type { Verification } from '../loop/loop.js';
import type { Meter } from '../measure/meter.js';
import { type Check, CHECK_NAMES, type Checks } from '../result/checks.js';
import { count } from '../text/clip.js';
import { type Assurance, assuranceFrom, type Shown } from './assurance.js';
import type { Draft, Patch } from './draft.js';
import { coverageGate, lintGate, type Measured, testGate } from './gates/checks.js';
import { gate } from './gates/gate.js';
import { newTestsGate } from './gates/new-tests.js';
import { requirementsGate } from './gates/requirements.js';
import { rulesGate } from './gates/rules.js';
import { hasRun, runnable } from './goal.js';
import type { Job } from './job.js';

export interface Verifier {
  verify(draft: Draft): Promise<Verification>;
  /** What running showed of a patch that passed every gate. */
  assuranceOf(patch: Patch): Assurance;
  /** Tests that were seen to fail, on head or with some patch. */
  failedTests: Set<string>;
}

interface Measurement {
  gates: Gate[];
  checks: Checks | null;
  shown: Shown;
}

/** Runs the gates from cheapest to dearest, and stops after the first stage that fails. */
export function openVerifier(job: Job): Verifier {
  const { goal, meter } = job;
  const assurances = new Map<Patch, Assurance>();
  const failedTests = new Set(failingIn(goal.baseline));
  // Code that failed a run cannot pass by a change of comments, only by luck. Head's own essence is empty.
  const failedCode = new Set(goal.failingChecks.includes('test') || goal.failingProbes.length > 0 ? [''] : []);

  async function verify(draft: Draft): Promise<Verification> {
    if (draft.kind === 'unapplied') return { gates: [gate('edits', '', [draft.problem])] };
    const gates = [rulesGate(job, draft)];
    if (!allPassed(gates)) return { gates };
    if (failedCode.has(draft.essence))
      return { gates: [...gates, gate('tests', '', ['But for comments and spacing, this code has already failed.'])] };

    gates.push(...(await probeGates(job, draft)));
    const canRun = meter && allPassed(gates) && CHECK_NAMES.some((name) => hasRun(goal.baseline[name]));
    const measured = canRun ? await measure(job, draft, meter) : UNMEASURED;
    gates.push(...measured.gates);
    for (const name of failingIn(measured.checks)) failedTests.add(name);
    if (gates.some(({ name, passed }) => !passed && (name === 'tests' || name === 'probes')))
      failedCode.add(draft.essence);
    if (!allPassed(gates)) return { gates };

    assurances.set(draft, assuranceFrom(job, measured.shown));
    const audited = await requirementsGate(job, draft, measured.checks);
    return { ...audited, gates: [...gates, ...audited.gates] };
  }

  return { verify, failedTests, assuranceOf: (patch) => assurances.get(patch) ?? 'untested' };
}

const UNMEASURED: Measurement = {
  gates: [],
  checks: null,
  shown: { test: null, lint: null, coverage: null, newTestFailed: false },
};

function failingIn(checks: Checks | null): string[] {
  return checks?.test?.newly_failing.map(({ name }) => name) ?? [];
}

async function probeGates(job: Job, { tree }: Patch): Promise<Gate[]> {
  if (job.probes.length === 0) return [];
  const problems: string[] = [];
  for (const probe of job.probes) {
    const { passed, output } = await job.runProbe(probe, tree);
    if (!passed) problems.push(`${probe.path} fails.\n${output}`);
  }
  return [gate('probes', `${count(job.probes.length, 'probe')} passed.`, problems)];
}

async function measure(job: Job, patch: Patch, meter: Meter): Promise<Measurement> {
  const { base, head } = job.change;
  const checks = runnable(await meter.compare(base, patch.tree));
  const steps = runnable(await meter.compare(head, patch.tree));
  const { baseline } = job.goal;
  const test = threeWays(baseline.test, checks.test, steps.test);
  const lint = threeWays(baseline.lint, checks.lint, steps.lint);
  const coverage = threeWays(baseline.coverage, checks.coverage, steps.coverage);

  // A check that still has no verdict has not passed.
  const ifDecided = ({ after }: Measured<Check>, result: Gate) =>
    result.passed && after.status === 'not-measured' ? null : result;
  const gates = [
    test && ifDecided(test, testGate(test, await meter.tests(head), await meter.tests(patch.tree))),
    lint && ifDecided(lint, lintGate(lint)),
    coverage && ifDecided(coverage, coverageGate(coverage)),
  ].filter((result) => result !== null);
  const newTests = test && allPassed(gates) ? await newTestsGate(job, patch, meter) : null;
  if (newTests) gates.push(newTests.gate);

  return { gates, checks, shown: { test, lint, coverage, newTestFailed: newTests?.proves ?? false } };
}

/** Null for a check that could not run on head either. */
function threeWays<C extends Check>(before: C | null, after: C | null, step: C | null): Measured<C> | null {
  return before && after && step && hasRun(before) ? { before, after, step } : null;
}
