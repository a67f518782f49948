import { allPassed, type Gate } from '../../core/loop/attempt.js';
import type { Verification } from '../../core/loop/loop.js';
import type { Meter } from '../measure/meter.js';
import {
  type CoverageCheck,
  type LintCheck,
  type TestCheck,
  type Check,
  CHECK_NAMES,
  type Checks,
} from '../../core/result/checks.js';
import type { Repair } from '../../core/result/repair.js';
import { count } from '../../core/text/clip.js';
import { coverageGate, lintGate, type Measured, newTestsGate, testGate } from './check-gates.js';
import type { Draft, Patch } from './draft.js';
import { gate, requirementsGate, rulesGate } from './gates.js';
import { type Goal, hasRun, type RepairContext, runnable } from './goal.js';

export interface Verifier {
  verify(draft: Draft): Promise<Verification>;
  /** What running showed of a patch that passed every gate. */
  assuranceOf(patch: Patch): Assurance;
  /** Tests that were seen to fail, on head or with some patch. */
  failedTests: Set<string>;
}

interface PatchChecks {
  gates: Gate[];
  checks: Checks | null;
  runs: PatchRuns;
}

/** Runs the gates from the cheapest to the most expensive, and stops after the first group that fails. */
export function openVerifier(context: RepairContext): Verifier {
  const { goal, meter } = context;
  const assurances = new Map<Patch, Assurance>();
  const failedTests = new Set(failingIn(goal.baseline));
  // Code that failed a run could pass after a change of comments only by luck. The empty string stands for head itself.
  const failedCode = new Set(goal.failingChecks.includes('test') || hasFailingRun(goal) ? [''] : []);

  async function verify(draft: Draft): Promise<Verification> {
    if (draft.kind === 'unapplied') return { gates: [gate('edits', '', [draft.problem])] };
    const gates = [rulesGate(context, draft)];
    if (!allPassed(gates)) return { gates };
    if (failedCode.has(draft.codeChanges))
      return {
        gates: [...gates, gate('tests', '', ['Apart from comments and spacing, this code has already failed.'])],
      };

    gates.push(...(await probeGates(context, draft)));
    if (allPassed(gates) && goal.regressions.length > 0)
      gates.push(
        gate(
          'behaviour',
          `${count(goal.regressions.length, 'regression')} undone.`,
          await context.stillRegressed(draft.tree),
        ),
      );
    const canRun = meter && allPassed(gates) && CHECK_NAMES.some((name) => hasRun(goal.baseline[name]));
    const measured = canRun ? await measure(context, draft, meter) : UNMEASURED;
    gates.push(...measured.gates);
    for (const name of failingIn(measured.checks)) failedTests.add(name);
    if (gates.some(({ name, passed }) => !passed && ['tests', 'probes', 'behaviour'].includes(name)))
      failedCode.add(draft.codeChanges);
    if (!allPassed(gates)) return { gates };

    assurances.set(draft, assuranceFrom(context, measured.runs));
    const audited = await requirementsGate(context, draft, measured.checks);
    return { ...audited, gates: [...gates, ...audited.gates] };
  }

  return { verify, failedTests, assuranceOf: (patch) => assurances.get(patch) ?? 'untested' };
}

const UNMEASURED: PatchChecks = {
  gates: [],
  checks: null,
  runs: { test: null, lint: null, coverage: null, newTestFailed: false },
};

function hasFailingRun({ failingProbes, regressions }: Goal): boolean {
  return failingProbes.length + regressions.length > 0;
}

function failingIn(checks: Checks | null): string[] {
  return checks?.test?.newly_failing.map(({ name }) => name) ?? [];
}

async function probeGates(context: RepairContext, { tree }: Patch): Promise<Gate[]> {
  if (context.probes.length === 0) return [];
  const problems: string[] = [];
  for (const probe of context.probes) {
    const { passed, output } = await context.runProbe(probe, tree);
    if (!passed) problems.push(`${probe.path} fails.\n${output}`);
  }
  return [gate('probes', `${count(context.probes.length, 'probe')} passed.`, problems)];
}

async function measure(context: RepairContext, patch: Patch, meter: Meter): Promise<PatchChecks> {
  const { base, head } = context.change;
  const checks = runnable(await meter.compare(base, patch.tree));
  const steps = runnable(await meter.compare(head, patch.tree));
  const { baseline } = context.goal;
  const test = combineMeasurements(baseline.test, checks.test, steps.test);
  const lint = combineMeasurements(baseline.lint, checks.lint, steps.lint);
  const coverage = combineMeasurements(baseline.coverage, checks.coverage, steps.coverage);

  // A check that still cannot be measured must not be listed as passed.
  const unlessUnmeasured = ({ after }: Measured<Check>, result: Gate) =>
    result.passed && after.status === 'not-measured' ? null : result;
  const gates = [
    test && unlessUnmeasured(test, testGate(test, await meter.tests(head), await meter.tests(patch.tree))),
    lint && unlessUnmeasured(lint, lintGate(lint)),
    coverage && unlessUnmeasured(coverage, coverageGate(coverage)),
  ].filter((result) => result !== null);
  const newTests = test && allPassed(gates) ? await newTestsGate(context, patch, meter) : null;
  if (newTests) gates.push(newTests.gate);

  return { gates, checks, runs: { test, lint, coverage, newTestFailed: newTests?.proves ?? false } };
}

/** Null for a check that could not run on head either. */
function combineMeasurements<C extends Check>(before: C | null, after: C | null, step: C | null): Measured<C> | null {
  return before && after && step && hasRun(before) ? { before, after, step } : null;
}

export type Assurance = NonNullable<Repair['assurance']>;

/** What ran on a patch. A check that did not is null. */
export interface PatchRuns {
  test: Measured<TestCheck> | null;
  lint: Measured<LintCheck> | null;
  coverage: Measured<CoverageCheck> | null;
  /** One of the patch's own tests failed without its fix. */
  newTestFailed: boolean;
}

/** The strongest claim that running supports, for a patch that passed its probes and checks. */
function assuranceFrom({ goal, probes }: RepairContext, { test, lint, coverage, newTestFailed }: PatchRuns): Assurance {
  const testFixed = test && (test.step.fixed.length > 0 || (test.before.exit_code !== 0 && test.after.exit_code === 0));
  // A passing linter says nothing about any other requirement.
  const lintFixed = lint?.before.status === 'failed' && goal.unmet.every(({ kind }) => kind === 'lint-clean');
  if (hasFailingRun(goal) || testFixed || newTestFailed || lintFixed) return 'fails-before-passes-now';
  const rose = (figure: 'percent' | 'total_percent') =>
    (coverage?.after[figure] ?? 0) > (coverage?.before[figure] ?? 100);
  if (goal.wantsCoverage && (rose('percent') || rose('total_percent'))) return 'coverage-gained';

  // A command that fails before and after, with no report, would hide anything that the patch broke.
  const isInformative = (check?: TestCheck | LintCheck) => check?.status === 'passed' || check?.basis === 'report';
  return probes.length > 0 || isInformative(test?.after) || isInformative(lint?.after) ? 'broke-nothing' : 'untested';
}
