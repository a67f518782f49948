import type { Meter } from '../measure/meter.js';
import type { Asker } from '../../adapters/model/asker.js';
import type { Checks } from '../../core/result/checks.js';
import type { Proof } from '../../core/result/proof.js';
import { type Finding, type Requirement, fullId, fingerprint } from '../../core/result/requirement.js';
import type { Settings } from '../../core/settings/settings.js';
import { findProber, type Prober } from '../../core/stacks/prober.js';
import type { SavedComparison, SavedProbes } from './saved.js';
import type { Issue } from '../../core/result/issue.js';
import type { Runner } from '../../adapters/workspace/runner.js';
import type { Change } from '../../adapters/workspace/tree.js';
import {
  earlierRegressions,
  type Accusation,
  accusationsOn,
  earlierAccusations,
  runAccusations,
} from './accusations.js';
import { compareBehaviour, notCompared, regressionsIn, type Compared } from './compare.js';
import { creditTests, explainFailures, runByFile, runByReport, testEdits, vacuousTests } from './project-tests.js';
import { impatient, type Proving, remembering, runningKey } from './proving.js';
import { newPublicNames } from './public-names.js';
import { probeRequirements } from './requirement-probes.js';
import { type ProbedByFingerprint, settleFinding, settleRequirement, unproven, withdrawn } from './settle.js';
import { type Probed, unprobed } from './write-probes.js';

const NO_STACK =
  'No test runner for Node, Python, Go, Rust or the JVM was found. Set probe-command, or working-directory.';

interface ProofInput {
  issues: Issue[];
  requirements: Requirement[];
  findings: Finding[];
  change: Change;
  checks: Checks | null;
  settings: Settings;
  known: SavedProbes | null;
  compared: SavedComparison | null;
  overruled?: Requirement[];
  openRegressions?: Finding[];
}

interface ProofServices {
  asker: Asker;
  runner: Runner;
  meter: Meter | null;
  progress(message: string): void;
}

interface Proven {
  requirements: Requirement[];
  findings: Finding[];
  proof: Proof;
  proved: SavedProbes | null;
  compared: SavedComparison;
  clearedInputs: string[];
}

/** Settles by running what can be settled. Whatever cannot be keeps its reading. */
export async function prove(input: ProofInput, services: ProofServices): Promise<Proven> {
  const { change, checks, known } = input;
  const { ask, answers } = remembering(services.asker, known?.answers ?? {});
  const shared = { ...input, ...services, ask, runner: impatient(services.runner) };
  const stack = await findProber(change, input.settings);
  const obstacle = stack && (await obstacleTo(stack, change, services.runner));
  const proving: Proving | null =
    stack && !obstacle ? { ...shared, stack, names: newPublicNames(change.files), taken: new Set() } : null;
  const read = [...input.findings, ...earlierRegressions(input.findings, known)];
  const compare = () =>
    proving
      ? compareBehaviour(read, { ...shared, ...proving })
      : notCompared(obstacle ? 'interrupted' : 'skipped', obstacle ?? NO_STACK, input.compared);
  // Probes decide the verdict, so they get the budget first, unless the comparison may settle a suspicion for them.
  const early = read.some((finding) => accusationsOn(finding).length > 0) ? await compare() : null;
  const open = read.filter((finding) => !early?.settled.has(finding));
  const agenda = agendaOf(input.requirements, open, known);
  const results = proving
    ? await probeAgenda(agenda, proving)
    : unprobedAgenda(agenda, obstacle ?? NO_STACK, known, stack && runningKey({ ...input, stack }));
  const { settled, ...compared } = early ?? (await compare());

  const probed: ProbedByFingerprint = new Map(results.map((each) => [each.record.fingerprint, each]));
  const proof = proofOf(input.requirements, open, probed, settled);
  let requirements = input.requirements.map((requirement) => settleRequirement(requirement, probed));
  const findings = [
    ...regressionsIn(compared.behaviour),
    ...read.filter((finding) => !settled.has(finding)).flatMap((finding) => settleFinding(finding, probed)),
  ];

  const edits = await testEdits(change);
  if (edits) {
    services.progress('Running the new tests on the base code');
    const byReport =
      services.meter && checks?.test?.basis === 'report' ? await runByReport(edits, change, services.meter) : null;
    const tests = byReport ?? (proving ? await runByFile(edits, proving) : []);
    requirements = await creditTests(requirements, tests, edits, shared);
    findings.push(...vacuousTests(tests));
  }
  const { broken, findings: failures } = await explainFailures(
    checks?.test ?? null,
    requirements,
    known?.broken ?? [],
    shared,
  );

  const proved = { specs: results.map(({ record }) => record), proof, answers, broken };
  return { requirements, findings: [...findings, ...failures], proof, proved, compared, clearedInputs: [] };
}

/** Why nothing can run, if so. Found out before any model is asked. */
async function obstacleTo(stack: Prober, { base }: Change, runner: Runner): Promise<string | null> {
  const run = await runner.run({ tree: base, command: stack.ready });
  if (run.kind === 'not-run') return run.cause;
  if (run.kind === 'exited' && run.exitCode === 0) return null;
  return `The test runner in "${stack.template}" is not installed. Install it with setup-command, or set probe-command.`;
}

function proofOf(
  requirements: Requirement[],
  findings: Finding[],
  probed: ProbedByFingerprint,
  settled: Compared['settled'],
): Proof {
  const refuted = [...settled].flatMap(([{ summary }, why]) =>
    why ? { requirement: null, accusation: `${summary} When run, ${why}.` } : [],
  );
  return {
    probes: [...probed.values()].flatMap(({ probe }) => probe ?? []),
    unproven: requirements.flatMap((requirement) => unproven(requirement, probed)),
    withdrawn: [...[...requirements, ...findings].flatMap((accused) => withdrawn(accused, probed)), ...refuted],
  };
}

const MAX_PROBES = 8;
const MAX_ACCUSATIONS = 6;

/** What running could settle, the most important first. */
interface Agenda {
  requirements: Requirement[];
  accusations: Accusation[];
}

function agendaOf(requirements: Requirement[], findings: Finding[], known: Proving['known']): Agenda {
  const open = requirements
    .filter(({ status }) => status === 'met' || status === 'unmet' || status === 'not-examined')
    .toSorted((a, b) => Number(b.core) - Number(a.core));
  const accusations = [
    ...[...open, ...findings].flatMap(accusationsOn),
    ...open.flatMap((requirement) => earlierAccusations(requirement, known)),
  ];
  const seen = new Set<string>();
  return {
    requirements: open.filter(({ kind }) => kind === 'behaviour'),
    accusations: accusations.filter(({ fingerprint }) => !seen.has(fingerprint) && seen.add(fingerprint)),
  };
}

async function probeAgenda({ requirements, accusations }: Agenda, proving: Proving): Promise<Probed[]> {
  // Accusations can block a merge, so they get the budget while it lasts.
  const probed = await runAccusations(accusations.slice(0, MAX_ACCUSATIONS), proving);
  for (const issue of proving.issues) {
    const own = requirements.slice(0, MAX_PROBES).filter((requirement) => requirement.issue === issue.ref);
    probed.push(...(await probeRequirements(issue, own, proving)));
  }
  const rest = { requirements: requirements.slice(MAX_PROBES), accusations: accusations.slice(MAX_ACCUSATIONS) };
  const limit = `One run tries at most ${MAX_PROBES} requirements and ${MAX_ACCUSATIONS} accusations.`;
  return [...probed, ...unprobedAgenda(rest, limit, proving.known, runningKey(proving))];
}

/**
 * What an earlier run showed under the same `key` still holds. Any other probe of its is kept as not run, so that
 * the next run need not write it again.
 */
function unprobedAgenda(agenda: Agenda, reason: string, known: Proving['known'], key: string | null): Probed[] {
  const targets = [
    ...agenda.requirements.map((spec) => ({ fingerprint: fingerprint(spec), requirement: fullId(spec) })),
    ...agenda.accusations,
  ];
  return targets.map(({ fingerprint, requirement }) => {
    const tried = unprobed(fingerprint, reason);
    const record = known?.specs.find((each) => each.fingerprint === fingerprint);
    const probe = known?.proof.probes.find(({ path }) => path === record?.probe?.path);
    if (!record || !probe) return tried;
    if (key !== null && record.key === key) return { record, probe: { ...probe, requirement } };
    return { record: { ...tried.record, probe: record.probe }, probe: { ...probe, outcome: 'not-run', output: '' } };
  });
}
