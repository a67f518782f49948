// When the judge says that an input goes wrong, a probe runs exactly that input.
// Results and recordings call such a probe an `accusation`.
import type { Question } from '../../adapters/model/asker.js';
import {
  type Counterexample,
  counterexamplesIn,
  type Finding,
  fingerprint,
  type Requirement,
  fullId,
} from '../../core/result/requirement.js';
import { digest } from '../../core/text/digest.js';
import { paragraphs, section } from '../../core/text/prompt.js';
import { repositoryTools } from '../context/tools.js';
import type { RunnableProbe } from './driver.js';
import { findSymptom, type ProbeRun } from './run.js';
import type { Claim, SavedProbe } from './saved.js';
import {
  type Conclusion,
  concluded,
  type DriverContext,
  type ProbeResult,
  probeTargets,
  type Rejection,
  rejected,
  unlessRepeated,
  unusable,
} from './write-probes.js';

const TASK = `A reviewer read a change and says that certain inputs go wrong. You write probes that find out by running them. You see the repository after the change. Each claim runs exactly the accused input and asserts the expected result, so that it fails if the reviewer is right and passes if not. Take no side, and never swap the input for an easier or a harder one.`;
const MAX_NEW_NAMES = 100;

export interface FailingInput {
  fingerprint: string;
  requirement: Requirement;
  example: Counterexample;
  /** Whether the judge, who gave this input, called it an edge case. */
  isEdgeCase?: boolean;
}

/** The requirement's failing inputs that have only been traced by reading. */
export function failingInputsOf(requirement: Requirement): FailingInput[] {
  return counterexamplesIn(requirement)
    .filter(({ ran }) => !ran)
    .map((example) => ({ ...failingInput(requirement, example), isEdgeCase: requirement.edge_case === true }));
}

export function failingInput(requirement: Requirement, example: Counterexample): FailingInput {
  return { fingerprint: fingerprintOf(fingerprint(requirement), example), requirement, example };
}

/** Inputs that were probed on an earlier push. They run again even if the judge no longer reports them. */
export function savedFailingInputs(requirement: Requirement, saved: SavedProbe[]): FailingInput[] {
  return saved
    .filter(
      (each) =>
        isFailingInputOf(each.fingerprint, requirement) && !['flaky', 'too-strict'].includes(each.probe.outcome),
    )
    .map(({ fingerprint, claim: { input, expected, symptom } }) => ({
      fingerprint,
      requirement,
      example: { kind: 'counterexample', input, expected, actual: symptom, ran: false },
    }));
}

export function isFailingInputOf(inputFingerprint: string, requirement: Requirement): boolean {
  return inputFingerprint.startsWith(`${fingerprint(requirement)}/`);
}

export function testsSameInput(claim: Claim | null, { input, expected }: Counterexample): boolean {
  return claim?.input === input && claim.expected === expected;
}

function fingerprintOf(owner: string, { input, expected }: Counterexample): string {
  return `${owner}/${digest([input, expected])}`;
}

interface ProbeOptions {
  /** A script that defines helpers which the inputs use. */
  helpers?: string | undefined;
  /** Decides what a repeated failure shows. Without it, the failure confirms the input. */
  confirm?: (input: FailingInput, probe: RunnableProbe, after: ProbeRun) => Promise<Conclusion | Rejection>;
}

/** `suspected` are the suspected regressions that no observation decided. They only key the recording. */
export function probeFailingInputs(
  inputs: FailingInput[],
  suspected: Finding[],
  context: DriverContext,
  { helpers, confirm }: ProbeOptions = {},
): Promise<ProbeResult[]> {
  const labelOf = (index: number) => `A${index + 1}`;
  const targets = inputs.map((input, index) => ({
    input,
    label: labelOf(index),
    fingerprint: input.fingerprint,
    kind: 'accusation' as const,
    requirement: fullId(input.requirement),
    test: async (probe: RunnableProbe) => ({
      isEdgeCase: input.isEdgeCase === true,
      ...(await testFailingInput(probe, context, confirm && ((after) => confirm(input, probe, after)))),
    }),
  }));
  // Recordings of 0.1.0 and 0.2.0 are keyed on a list that ends with these.
  const legacyKeys = suspected
    .flatMap(counterexamplesIn)
    .map((example, index) => [labelOf(inputs.length + index), fingerprintOf('regression', example)])
    .slice(0, Math.max(0, MAX_FAILING_INPUTS - inputs.length));
  return probeTargets(targets, (wanted) => questionFor(wanted, legacyKeys, helpers, context), context);
}

export const MAX_FAILING_INPUTS = 6;

async function questionFor(
  targets: { label: string; input: FailingInput }[],
  legacyKeys: string[][],
  helpers: string | undefined,
  { change, driver }: DriverContext,
): Promise<Question> {
  const text = targets
    .map(
      ({ label, input: { requirement, example } }) =>
        `${label}: Unmet requirement: ${requirement.text}\n  Input: ${example.input}\n  Expected: ${example.expected}\n  Said to give: ${example.actual}`,
    )
    .join('\n');
  const cited = targets.flatMap(({ input }) => input.requirement.evidence).filter((item) => item.kind === 'lines');
  const added = [
    ...change.files.filter(({ status }) => status === 'added').map(({ path }) => path),
    ...driver.newNames.map(({ name }) => name),
  ];
  return {
    purpose: 'probe-accusation',
    subject: {
      base: change.base.id,
      head: change.head.id,
      accusations: [...targets.map(({ label, input }) => [label, input.fingerprint]), ...legacyKeys],
    },
    system: driver.instructions(TASK, 'after the change, if the reviewer is right', targets[0]?.label ?? 'A1'),
    prompt: paragraphs(
      await driver.showProject(
        change.head,
        text,
        [...cited, ...change.files].map(({ path }) => path),
      ),
      added.length > 0 &&
        `These are new, or take other parameters before the change:\n${section('names', added.slice(0, MAX_NEW_NAMES).join('\n'))}`,
      helpers && `The inputs come from this script. Copy the helpers that they use.\n${section('script', helpers)}`,
      `Write a probe for each of these:\n${section('accusations', text)}`,
    ),
    tools: repositoryTools(change.head),
  };
}

async function testFailingInput(
  probe: RunnableProbe,
  { change, driver }: DriverContext,
  confirm?: (after: ProbeRun) => Promise<Conclusion | Rejection>,
): Promise<Conclusion | Rejection> {
  const after = await driver.run(probe, change.head);
  if (after.result === 'failed') {
    const actual = findSymptom(probe, after);
    if (actual === null) return rejected('its failure after the change did not show the predicted symptom', after);
    return (
      unlessRepeated(after, await driver.run(probe, change.head)) ??
      confirm?.(after) ??
      concluded('fails', 'fails', after, actual)
    );
  }
  if (after.result !== 'passed') return unusable(after, 'after');
  // To clear a finding, the probe must have seen a result. It is not enough that it did not fail.
  if (after.actual === null) return rejected('it recorded no actual result', after);

  const before = await driver.run(probe, change.base);
  if (before.result === 'not-run') return unusable(before, 'before');
  const wasBroken = before.result === 'failed' || driver.lacksOnlyNewNames(probe, before);
  return concluded(wasBroken ? 'fixed' : 'refuted', 'passes', after);
}
