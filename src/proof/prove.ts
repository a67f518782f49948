import type { Memory } from '../gate/memory.js';
import { fingerprint } from '../gate/waivers.js';
import type { Issue } from '../issue/issue.js';
import type { Meter } from '../measure/meter.js';
import type { Asker } from '../model/asker.js';
import type { Checks, Finding, Proof, Requirement } from '../result.js';
import type { Settings } from '../settings.js';
import type { Runner } from '../workspace/runner.js';
import type { Change } from '../workspace/tree.js';
import { accusationsOn, runAccusations } from './accusations.js';
import { type Bench, impatient, remembering } from './bench.js';
import { runByFile, runByReport, testEdits } from './new-tests.js';
import { newPublicNames } from './public-names.js';
import { probeRequirements } from './requirement-probes.js';
import { probeSeconds } from './run.js';
import { settleFinding, settleRequirement, type Trials, unproven, withdrawn } from './settle.js';
import { findStack, type Stack } from './stack.js';
import { creditTests, explainFailures, vacuousTests } from './test-findings.js';
import { type Trial, untried } from './trial.js';

const MAX_PROBES = 8;
const MAX_ACCUSATIONS = 6;

interface Reading {
  issues: Issue[];
  requirements: Requirement[];
  findings: Finding[];
  change: Change;
  checks: Checks | null;
  settings: Settings;
  known: Memory['proved'];
}

interface Means {
  asker: Asker;
  runner: Runner;
  meter: Meter | null;
  today: string;
  progress(message: string): void;
}

interface Proven {
  requirements: Requirement[];
  findings: Finding[];
  proof: Proof;
  proved: Memory['proved'];
}

/** Settles by running what can be settled. Whatever cannot be keeps its reading. */
export async function prove(reading: Reading, means: Means): Promise<Proven> {
  const { change, checks, known } = reading;
  const { ask, answers } = remembering(means.asker, known?.answers ?? {});
  const shared = { ...reading, ...means, ask, runner: impatient(means.runner) };
  const stack = await readyStack(reading, means.runner);
  const bench =
    typeof stack === 'string'
      ? null
      : { ...shared, stack, names: newPublicNames(change.files), taken: new Set<string>() };

  const trials = await tryAll(reading, bench ?? String(stack));
  const proof = proofOf(reading, trials);
  let requirements = reading.requirements.map((requirement) => settleRequirement(requirement, trials));
  const findings = reading.findings.flatMap((finding) => settleFinding(finding, trials));

  const edits = await testEdits(change);
  if (edits) {
    means.progress('Running the new tests on the base code');
    const byReport =
      means.meter && checks?.test?.basis === 'report' ? await runByReport(edits, change, means.meter) : null;
    const tests = byReport ?? (bench ? await runByFile(edits, bench) : []);
    requirements = await creditTests(requirements, tests, edits, shared);
    findings.push(...vacuousTests(tests));
  }
  findings.push(...(await explainFailures(checks?.test ?? null, requirements, shared)));

  // A run that could try nothing must not cost the next one its probes.
  const kept = !bench && known ? known : { specs: [...trials.values()].map(({ record }) => record), proof };
  return { requirements, findings, proof, proved: { ...kept, answers } };
}

/** The stack, or why nothing can run. Found out before any model is asked. */
async function readyStack({ change, settings }: Reading, runner: Runner): Promise<Stack | string> {
  const stack = await findStack(change, settings);
  if (!stack) return 'No Vitest, node --test, pytest or Go project was found. Set probe-command, or working-directory.';
  const run = await runner.run({ tree: change.base, command: stack.ready, timeout: probeSeconds(settings) });
  if (run.kind === 'not-run') return run.cause;
  if (run.kind === 'exited' && run.exitCode === 0) return stack;
  return `The test runner in "${stack.template}" is not installed. Install it with setup-command, or set probe-command.`;
}

async function tryAll({ issues, requirements, findings }: Reading, bench: Bench | string): Promise<Trials> {
  const byImportance = requirements.toSorted((a, b) => Number(b.core) - Number(a.core));
  const everyAccusation = [...byImportance, ...findings].flatMap(accusationsOn);
  const accusations = [...new Map(everyAccusation.map((accusation) => [accusation.fingerprint, accusation])).values()];
  const runnable = byImportance.filter(
    ({ kind, status }) => kind === 'behaviour' && (status === 'met' || status === 'unmet' || status === 'not-examined'),
  );

  const limit = `One run tries at most ${MAX_PROBES} requirements and ${MAX_ACCUSATIONS} accusations.`;
  const fingerprints = [...runnable.map(fingerprint), ...accusations.map((accusation) => accusation.fingerprint)];
  const trials: Trial[] = fingerprints.map((fingerprint) =>
    untried({ fingerprint }, typeof bench === 'string' ? bench : limit),
  );
  if (typeof bench !== 'string') {
    // Accusations go first: they can block a merge, so they get the budget while it lasts.
    trials.push(...(await runAccusations(accusations.slice(0, MAX_ACCUSATIONS), bench)));
    for (const issue of issues) {
      const own = runnable.slice(0, MAX_PROBES).filter((requirement) => requirement.issue === issue.ref);
      trials.push(...(await probeRequirements(issue, own, bench)));
    }
  }
  return new Map(trials.map((trial) => [trial.record.fingerprint, trial]));
}

function proofOf({ requirements, findings }: Reading, trials: Trials): Proof {
  return {
    probes: [...trials.values()].flatMap(({ probe }) => probe ?? []),
    unproven: requirements.flatMap((requirement) => unproven(requirement, trials)),
    withdrawn: [...requirements, ...findings].flatMap((accused) => withdrawn(accused, trials)),
  };
}
