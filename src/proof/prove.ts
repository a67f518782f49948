import type { Issue } from '../issue/issue.js';
import type { Meter } from '../measure/meter.js';
import type { Asker } from '../model/asker.js';
import type { Checks, Finding, Proof, Requirement } from '../result.js';
import type { Settings } from '../settings/settings.js';
import { findProber, type Prober } from '../stacks/prober.js';
import type { Cache } from '../state/cache.js';
import type { Runner } from '../workspace/runner.js';
import type { Change } from '../workspace/tree.js';
import { agendaOf, tryAgenda, untriedAgenda } from './agenda.js';
import { type Bench, impatient, remembering } from './bench.js';
import { runningKey } from './keys.js';
import { runByFile, runByReport, testEdits } from './new-tests.js';
import { newPublicNames } from './public-names.js';
import { settleFinding, settleRequirement, type Trials, unproven, withdrawn } from './settle.js';
import { creditTests, explainFailures, vacuousTests } from './test-findings.js';

const NO_STACK = 'No Vitest, node --test, pytest or Go project was found. Set probe-command, or working-directory.';

interface Reading {
  issues: Issue[];
  requirements: Requirement[];
  findings: Finding[];
  change: Change;
  checks: Checks | null;
  settings: Settings;
  known: Cache['proved'];
}

interface Means {
  asker: Asker;
  runner: Runner;
  meter: Meter | null;
  progress(message: string): void;
}

interface Proven {
  requirements: Requirement[];
  findings: Finding[];
  proof: Proof;
  proved: Cache['proved'];
}

/** Settles by running what can be settled. Whatever cannot be keeps its reading. */
export async function prove(reading: Reading, means: Means): Promise<Proven> {
  const { change, checks, known } = reading;
  const { ask, answers } = remembering(means.asker, known?.answers ?? {});
  const shared = { ...reading, ...means, ask, runner: impatient(means.runner) };
  const agenda = agendaOf(reading.requirements, reading.findings, known);
  const stack = await findProber(change, reading.settings);
  const obstacle = stack && (await obstacleTo(stack, change, means.runner));
  const bench: Bench | null =
    stack && !obstacle ? { ...shared, stack, names: newPublicNames(change.files), taken: new Set() } : null;
  const tried = bench
    ? await tryAgenda(agenda, bench)
    : untriedAgenda(agenda, obstacle ?? NO_STACK, known, stack && runningKey({ ...reading, stack }));
  const trials: Trials = new Map(tried.map((trial) => [trial.record.fingerprint, trial]));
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

  return { requirements, findings, proof, proved: { specs: tried.map(({ record }) => record), proof, answers } };
}

/** Why nothing can run, if so. Found out before any model is asked. */
async function obstacleTo(stack: Prober, { base }: Change, runner: Runner): Promise<string | null> {
  const run = await runner.run({ tree: base, command: stack.ready });
  if (run.kind === 'not-run') return run.cause;
  if (run.kind === 'exited' && run.exitCode === 0) return null;
  return `The test runner in "${stack.template}" is not installed. Install it with setup-command, or set probe-command.`;
}

function proofOf({ requirements, findings }: Reading, trials: Trials): Proof {
  return {
    probes: [...trials.values()].flatMap(({ probe }) => probe ?? []),
    unproven: requirements.flatMap((requirement) => unproven(requirement, trials)),
    withdrawn: [...requirements, ...findings].flatMap((accused) => withdrawn(accused, trials)),
  };
}
