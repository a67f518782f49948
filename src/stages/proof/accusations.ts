import { roomFor, showForTests } from '../context/for-tests.js';
import { repositoryTools } from '../context/tools.js';
import type { Question } from '../../adapters/model/asker.js';
import {
  type Counterexample,
  type Evidence,
  type Finding,
  fullId,
  type Requirement,
  fingerprint,
} from '../../core/result/requirement.js';
import { prefixOf } from '../../core/stacks/folder.js';
import { digest } from '../../core/text/digest.js';
import { section } from '../../core/text/prompt.js';
import { instructions } from './probe-format.js';
import type { Proving } from './proving.js';
import { findSymptom, lacksOnlyNewNames, runOn } from './run.js';
import {
  type Candidate,
  type Examination,
  type Probed,
  probeTargets,
  rejected,
  ruled,
  unrepeated,
  unusable,
} from './write-probes.js';

const JOB = `A reviewer read a change and says that certain inputs go wrong. You write probes that find out by running them. You see the repository after the change. Each claim runs exactly the accused input and asserts the expected result, so that it fails if the reviewer is right and passes if not. Take no side, and never swap the input for an easier or a harder one.`;

/** A concrete input that the reading says goes wrong. */
export interface Accusation {
  fingerprint: string;
  /** Null for a regression. */
  requirement: string | null;
  topic: string;
  example: Counterexample;
  paths: string[];
}

export function accusationsOn(accused: Requirement | Finding): Accusation[] {
  const isRequirement = 'status' in accused;
  if (isRequirement ? accused.status !== 'unmet' : accused.kind !== 'regression') return [];
  const paths = accused.evidence.flatMap((evidence) => (evidence.kind === 'lines' ? [evidence.path] : []));
  return accused.evidence.filter(isUnrun).map((example) => ({
    fingerprint: `${isRequirement ? fingerprint(accused) : 'regression'}/${digest([example.input, example.expected])}`,
    requirement: isRequirement ? fullId(accused) : null,
    topic: isRequirement ? `Unmet requirement: ${accused.text}` : `Regression: ${accused.summary}`,
    example,
    paths,
  }));
}

/** Inputs that were run on an earlier push. They are run again, whether or not the reading still suspects them. */
export function earlierAccusations(requirement: Requirement, known: Proving['known']): Accusation[] {
  return (known?.specs ?? []).flatMap((record) => {
    const flaky = record.ending === 'unsettled' && record.key !== null;
    if (!record.probe || flaky || !accuses(record.fingerprint, requirement)) return [];
    const { input, expected, symptom } = record.probe;
    return {
      fingerprint: record.fingerprint,
      requirement: fullId(requirement),
      topic: `Unmet requirement: ${requirement.text}`,
      example: { kind: 'counterexample', input, expected, actual: symptom, ran: false },
      paths: [],
    };
  });
}

/** The regressions that a probe confirmed on an earlier push and that the reading no longer suspects. */
export function earlierRegressions(findings: Finding[], known: Proving['known']): Finding[] {
  const suspected = new Set(findings.flatMap(accusationsOn).map(({ fingerprint }) => fingerprint));
  return (known?.specs ?? []).flatMap(({ fingerprint, probe, ending, key }): Finding[] => {
    const stands = ending === 'fails' || (ending === 'unsettled' && key === null);
    if (!probe || !stands || !fingerprint.startsWith('regression/') || suspected.has(fingerprint)) return [];
    const { input, expected, symptom: actual } = probe;
    if (suspected.has(`regression/${digest([input, expected])}`)) return [];
    const evidence: Evidence[] = [{ kind: 'counterexample', input, expected, actual, ran: false }];
    return [{ kind: 'regression', summary: `${input} no longer gives ${expected}.`, basis: 'read', evidence }];
  });
}

export function accuses(accusation: string, requirement: Requirement): boolean {
  return accusation.startsWith(`${fingerprint(requirement)}/`);
}

function isUnrun(evidence: Evidence): evidence is Counterexample {
  return evidence.kind === 'counterexample' && !evidence.ran;
}

export function runAccusations(accusations: Accusation[], proving: Proving): Promise<Probed[]> {
  const targets = accusations.map((accusation, index) => ({
    ...accusation,
    label: `A${index + 1}`,
    kind: 'accusation' as const,
    examine: (candidate: Candidate) => examine(candidate, accusation.requirement === null, proving),
  }));
  return probeTargets(targets, (wanted) => question(wanted, proving), proving);
}

async function question(accusations: (Accusation & { label: string })[], proving: Proving): Promise<Question> {
  const { change, stack, settings, names } = proving;
  const text = accusations
    .map(
      ({ label, topic, example }) =>
        `${label}: ${topic}\n  Input: ${example.input}\n  Expected: ${example.expected}\n  Said to give: ${example.actual}`,
    )
    .join('\n');
  const paths = [...accusations.flatMap((accusation) => accusation.paths), ...change.files.map(({ path }) => path)];
  const added = [
    ...change.files.filter(({ status }) => status === 'added').map(({ path }) => path),
    ...names.map(({ name }) => name),
  ];
  return {
    purpose: 'probe-accusation',
    subject: {
      base: change.base.id,
      head: change.head.id,
      accusations: accusations.map((it) => [it.label, it.fingerprint]),
    },
    system: instructions(JOB, 'after the change, if the reviewer is right', accusations[0]?.label ?? 'A1', proving),
    prompt: [
      await showForTests(
        change.head,
        { text, paths, prefix: prefixOf(settings), language: stack.language },
        roomFor(proving.asker),
      ),
      ...(added.length > 0
        ? [
            `These are new, or take other parameters before the change:\n${section('names', added.slice(0, 100).join('\n'))}`,
          ]
        : []),
      `Write a probe for each of these:\n${section('accusations', text)}`,
    ].join('\n\n'),
    tools: repositoryTools(change.head),
  };
}

async function examine(candidate: Candidate, isRegression: boolean, proving: Proving): Promise<Examination> {
  const { base, head } = proving.change;
  const after = await runOn(candidate, head, proving);
  if (after.result !== 'passed' && after.result !== 'failed') return unusable(after, 'after');
  const before = await runOn(candidate, base, proving);
  if (before.result === 'not-run') return unusable(before, 'before');
  const absent = lacksOnlyNewNames(candidate, before, proving.names);

  if (after.result === 'passed') {
    // Clearing a change takes a result that was seen, not only a test that did not fail.
    if (after.actual === null) return rejected('it recorded no actual result', after);
    return ruled(before.result === 'failed' || absent ? 'fixed' : 'refuted', 'passes', after);
  }
  const actual = findSymptom(candidate, after);
  if (actual === null) return rejected('its failure after the change did not show the predicted symptom', after);
  // What did not work before the change is no regression.
  if (isRegression && (before.result === 'failed' || absent)) return ruled('refuted', 'too-strict', after);
  if (isRegression && before.result !== 'passed') return unusable(before, 'before');
  return unrepeated(after, await runOn(candidate, head, proving)) ?? ruled('fails', 'fails', after, actual);
}
