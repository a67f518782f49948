import type { App } from '../../adapters/browser/app.js';
import type { Asker } from '../../adapters/model/asker.js';
import { inParallel } from '../audit/in-parallel.js';
import type { Runner } from '../../adapters/workspace/runner.js';
import type { Change } from '../../adapters/workspace/tree.js';
import type { Checks } from '../../core/result/checks.js';
import type { Issue } from '../../core/result/issue.js';
import type { Proof } from '../../core/result/proof.js';
import { counterexamplesIn, type Finding, fullId, type Requirement } from '../../core/result/requirement.js';
import type { Screenshots } from '../../core/result/scenario.js';
import type { Settings } from '../../core/settings/settings.js';
import type { Meter } from '../measure/meter.js';
import { proveInApp } from './app/prove-app.js';
import { isFromApp, withAppComparison } from './app/tour.js';
import { applyProbeResults } from './apply-results.js';
import { compareBehaviour, notCompared, regressionsIn } from './compare.js';
import { type ProofContext, stopAfterTimeouts } from './context.js';
import { type Drivers, runProbes } from './probes.js';
import { creditTests, explainFailures, runByFile, runByReport, testEdits, vacuousTests } from './project-tests.js';
import { probeIssueKey, type SavedComparison, type SavedProbes, usableProbes } from './saved.js';
import { probeStillWrong } from './still-wrong.js';
import { findTestRunner, type TestFileContext, testFileDriver } from './test-file-driver.js';
import type { ProbeResult } from './write-probes.js';

interface ProofInput {
  issues: Issue[];
  /** The audit's result. */
  requirements: Requirement[];
  findings: Finding[];
  overruled?: Requirement[];
  change: Change;
  checks: Checks | null;
  settings: Settings;
  /** `proved` and `compared` of an earlier run. Only the probes and the script in them are used. */
  known: SavedProbes | null;
  compared: SavedComparison | null;
  /** Regressions that an earlier run confirmed. Their inputs always run again. */
  openRegressions?: Finding[];
  /** Leaves out the comparison of behaviour and the author's tests. */
  requirementsOnly?: boolean;
}

interface ProofServices {
  asker: Asker;
  runner: Runner;
  app: App;
  meter: Meter | null;
  progress(message: string): void;
}

interface Proven {
  requirements: Requirement[];
  /** An open regression is among them only if this run confirmed it again. */
  findings: Finding[];
  proof: Proof;
  proved: SavedProbes;
  compared: SavedComparison;
  screenshots?: Screenshots;
  /** Inputs that ran on both sides and are no regression now. For an existing test, its finding's summary. */
  clearedInputs: string[];
}

/** Runs the code before and after the change. A requirement that no run decides keeps its status from the audit. */
export async function prove(input: ProofInput, services: ProofServices): Promise<Proven> {
  const { issues, change, settings, known, openRegressions = [] } = input;
  const { asker, meter, app } = services;
  const context: ProofContext = {
    issues,
    specs: input.requirements,
    change,
    settings,
    asker,
    savedProbes: usableProbes(input.known, issues),
    takenPaths: new Set(),
    runner: stopAfterTimeouts(services.runner),
    progress: (message) => services.progress(message),
  };
  if (!settings.app) return proveInCode(input, meter, context);

  const open = openRegressions.filter(isFromApp);
  const inApp = await proveInApp(
    { requirements: input.requirements, known, open, wantsTour: !input.requirementsOnly },
    { ...context, app },
  );
  // What a scenario has settled needs no probe.
  const settled = inApp.requirements.filter(
    (each, index) => each.basis === 'ran' && each !== input.requirements[index],
  );
  const inCode = await proveInCode(
    {
      ...input,
      requirements: inApp.requirements.filter((each) => !settled.includes(each)),
      openRegressions: openRegressions.filter((finding) => !open.includes(finding)),
    },
    meter,
    context,
  );
  const requirements = inApp.requirements.map(
    (each) => inCode.requirements.find((probed) => fullId(probed) === fullId(each)) ?? each,
  );
  const isUnproven = (id: string) => requirements.some((each) => fullId(each) === id && each.basis !== 'ran');
  const unproven = new Map([...inCode.proof.unproven, ...inApp.unproven].map((each) => [each.requirement, each]));
  const proof: Proof = {
    probes: inCode.proof.probes,
    scenarios: inApp.scenarios,
    ...(inApp.problem && { app: inApp.problem }),
    unproven: [...unproven.values()].filter(({ requirement }) => isUnproven(requirement)),
    withdrawn: [...inApp.withdrawn, ...inCode.proof.withdrawn],
  };
  return {
    requirements,
    findings: [...regressionsIn(inApp.comparison), ...inCode.findings],
    proof,
    proved: { specs: inCode.proved.specs, proof, app: inApp.saved },
    compared: { ...inCode.compared, behaviour: withAppComparison(inCode.compared.behaviour, inApp.comparison) },
    screenshots: inApp.screenshots,
    clearedInputs: [...inApp.comparison.clearedInputs, ...inCode.clearedInputs],
  };
}

/** Runs generated tests and the project's own, with its test runner. */
async function proveInCode(input: ProofInput, meter: Meter | null, context: ProofContext): Promise<Proven> {
  const { checks, compared: saved, openRegressions = [] } = input;
  const { asker } = context;
  const testRunner = await findTestRunner(context);
  const testFiles = testRunner.ok ? { ...context, stack: testRunner.stack } : null;
  const drivers = {
    available: testFiles ? [testFileDriver(testFiles)] : [],
    whyNone: testRunner.ok ? null : testRunner.reason,
  };

  const suspected = input.findings.filter(({ kind }) => kind === 'regression');
  const compare = async () => {
    if (input.requirementsOnly) return notCompared('skipped', null, saved);
    return testRunner.ok
      ? compareBehaviour({ suspected, openRegressions, saved, checks, meter }, { ...context, stack: testRunner.stack })
      : notCompared(testRunner.isTemporary ? 'interrupted' : 'skipped', testRunner.reason, saved);
  };
  // Probes decide the verdict, so they get the budget first, unless there is a suspected regression to run.
  const early = suspected.some((finding) => counterexamplesIn(finding).length > 0) ? await compare() : null;
  const undecided = suspected.filter((finding) => !early?.decided.has(finding));
  const [tested, { decided, clearedInputs, ...compared }] = await inParallel(
    asker,
    (first) => testRequirements(input, { undecided, drivers, testFiles, meter }, { ...context, asker: first }),
    async () => early ?? compare(),
  );

  const [driver] = drivers.available;
  const retried = driver
    ? await probeStillWrong(compared.behaviour, tested.requirements, tested.results, { ...context, driver })
    : [];
  const against = retried.filter(({ kind, fault }) => kind === 'fails' || fault);
  const requirements = tested.requirements.map((requirement) =>
    against.some(({ probe }) => probe?.requirement === fullId(requirement))
      ? applyProbeResults(requirement, against).requirement
      : requirement,
  );

  const results = [...tested.results, ...retried];
  const withdrawnRegressions = [...decided].flatMap(([{ summary }, why]) =>
    why ? { requirement: null, accusation: `${summary} When run, ${why}.` } : [],
  );
  const hasRun = new Set(requirements.filter(({ basis }) => basis === 'ran').map(fullId));
  const proof: Proof = {
    probes: results.flatMap(({ probe }) => probe ?? []),
    unproven: tested.unproven.filter(({ requirement }) => !hasRun.has(requirement)),
    withdrawn: [...tested.withdrawn, ...withdrawnRegressions],
  };
  return {
    requirements,
    findings: [
      ...regressionsIn(compared.behaviour),
      ...input.findings.filter((finding) => !decided.has(finding)),
      ...tested.findings,
    ],
    proof,
    proved: { specs: specsToSave(results, input), proof },
    compared,
    clearedInputs: [...clearedInputs, ...tested.cleared],
  };
}

interface TestingTools {
  /** The suspected regressions that no comparison has decided. */
  undecided: Finding[];
  drivers: Drivers;
  testFiles: TestFileContext | null;
  meter: Meter | null;
}

/** Runs the probes and the project's own tests. None of this depends on the comparison of behaviour. */
async function testRequirements(input: ProofInput, tools: TestingTools, context: ProofContext) {
  const { change, checks, openRegressions = [] } = input;
  const { undecided, drivers, testFiles, meter } = tools;
  const edits = input.requirementsOnly ? null : await testEdits(change);
  const [results, tests] = await inParallel(
    context.asker,
    (asker) => runProbes(input.requirements, undecided, drivers, { ...context, asker }),
    async () => {
      if (!edits) return [];
      context.progress('Running the new tests on the base code');
      const byReport = meter && checks?.test?.basis === 'report' ? await runByReport(edits, change, meter) : null;
      return byReport ?? (testFiles ? runByFile(edits, testFiles) : []);
    },
  );
  const applied = input.requirements.map((requirement) =>
    applyProbeResults(
      requirement,
      results,
      input.overruled?.find((reading) => fullId(reading) === fullId(requirement)),
    ),
  );
  const probed = applied.map(({ requirement }) => requirement);
  const [failures, requirements] = await inParallel(
    context.asker,
    (asker) => explainFailures(checks?.test ?? null, probed, openRegressions, { change, asker }),
    async () => (edits ? creditTests(probed, tests, edits, context) : probed),
  );
  return {
    results,
    requirements,
    unproven: applied.flatMap(({ unproven }) => unproven),
    withdrawn: applied.flatMap(({ withdrawn }) => withdrawn),
    findings: [...vacuousTests(tests), ...failures.findings],
    cleared: failures.cleared,
  };
}

function specsToSave(results: ProbeResult[], { requirements, issues }: ProofInput): SavedProbes['specs'] {
  return results.flatMap(({ fingerprint, claim, probe }) => {
    const requirement = requirements.find((each) => fullId(each) === probe?.requirement);
    const issue = issues.find(({ ref }) => ref === requirement?.issue);
    return claim && issue ? { fingerprint, issue: probeIssueKey(issue), probe: claim } : [];
  });
}
