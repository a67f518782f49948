import { z } from 'zod';
import { roomFor, showForTests } from '../context/for-tests.js';
import { repositoryTools } from '../context/tools.js';
import { type Issue, issueText } from '../../core/result/issue.js';
import type { Question } from '../../adapters/model/asker.js';
import { type Spec, fullId, type Requirement, fingerprint } from '../../core/result/requirement.js';
import { prefixOf } from '../../core/stacks/folder.js';
import { clipEnd, clipMiddle } from '../../core/text/clip.js';
import { digest } from '../../core/text/digest.js';
import { section } from '../../core/text/prompt.js';
import { instructions } from './probe-format.js';
import type { Proving } from './proving.js';
import { findSymptom, lacksOnlyNewNames, type ProbeRun, runOn } from './run.js';
import {
  type Candidate,
  type Examination,
  type Probed,
  probeTargets,
  rejected,
  ruled,
  type Ruling,
  unrepeated,
  unusable,
} from './write-probes.js';

const JOB = `You write probes that show whether an issue's requirements are met. You see the issue and the repository as it was before the change, never the change. Each claim runs the issue's own example end to end, or the plainest one if it gives none. It must fail on the code you see, for the reason the issue gives, and pass on any correct solution. Skip a requirement that the code already meets.`;

export function probeRequirements(issue: Issue, requirements: Requirement[], proving: Proving): Promise<Probed[]> {
  const targets = requirements.map((spec) => ({
    spec,
    label: spec.id,
    fingerprint: fingerprint(spec),
    kind: 'requirement' as const,
    requirement: fullId(spec),
    examine: async (candidate: Candidate) =>
      (await faultOnBase(candidate, proving)) ?? runOnHead(candidate, issue, spec, proving),
  }));
  return probeTargets(
    targets,
    (wanted) =>
      question(
        issue,
        wanted.map(({ spec }) => spec),
        proving,
      ),
    proving,
  );
}

async function question(issue: Issue, specs: Requirement[], proving: Proving): Promise<Question> {
  const { change, stack, settings, names } = proving;
  const room = roomFor(proving.asker);
  const text = clipMiddle(issueText(issue), room);
  const interest = {
    text,
    paths: change.files.map(({ oldPath }) => oldPath),
    prefix: prefixOf(settings),
    language: stack.language,
  };
  const declared = names.map(({ path, signature }) => `${path}: ${signature}`).join('\n');
  return {
    purpose: 'probe',
    subject: { base: change.base.id, requirements: specs.map((spec) => [spec.id, fingerprint(spec)]), declared },
    system: instructions(JOB, 'before the change', specs[0]?.id ?? 'R1', proving),
    prompt: [
      section('issue', text),
      await showForTests(change.base, interest, room),
      ...(declared
        ? [
            `The change declares these names. Use one only where the issue leaves a new interface unnamed.\n${section('names', declared)}`,
          ]
        : []),
      `Write a probe for each of these:\n${section('requirements', specs.map(({ id, text, quote }) => `${id}: ${text}\n  The issue says: ${quote}`).join('\n'))}`,
    ].join('\n\n'),
    tools: repositoryTools(change.base),
  };
}

/** Null when the probe fails on base as its writer predicted. */
async function faultOnBase(candidate: Candidate, proving: Proving): Promise<Examination | null> {
  const before = await runOn(candidate, proving.change.base, proving);
  if (lacksOnlyNewNames(candidate, before, proving.names)) return null;
  if (before.result === 'passed') return rejected('it already passes before the change', before);
  if (before.result !== 'failed') return unusable(before, 'before');
  if (findSymptom(candidate, before) !== null) return null;
  return rejected('its failure before the change did not show the predicted symptom', before);
}

/** The probe is frozen by now: nothing that happens here reaches its writer. */
async function runOnHead(candidate: Candidate, issue: Issue, spec: Requirement, proving: Proving): Promise<Ruling> {
  const after = await runOn(candidate, proving.change.head, proving);
  switch (after.result) {
    case 'passed':
      return ruled('fixed', 'passes', after);
    case 'failed':
      return (
        unrepeated(after, await runOn(candidate, proving.change.head, proving)) ??
        lookAgain({ issue, spec, candidate, after }, proving)
      );
    case 'broken':
      return ruled(
        'unsettled',
        'not-run',
        after,
        "After the change, the probe's control failed or its claim did not run to the end.",
      );
    case 'timed-out':
      return ruled('unsettled', 'not-run', after, 'The probe timed out after the change.');
    case 'not-run':
      return ruled('unsettled', 'not-run', after, after.output);
  }
}

const SYSTEM = `A test was written from an issue, without seeing the change that claims to resolve it. It fails after that change. Decide from the raw output and the issue's own words what the failure shows.
- counterexample: the result contradicts what the issue says. Whoever filed it would call this unresolved.
- too-strict: the result is one that the issue allows. The test demands a wording, format, order, name or behaviour that the issue leaves open.
- probe-fault: the failure comes from a mistake in the test or from its surroundings.
Explain in one sentence.`;

const lookSchema = z.object({
  explanation: z.string(),
  ruling: z.enum(['counterexample', 'too-strict', 'probe-fault']),
});

/** Decides between a real counterexample and a probe that asks for more than the issue does. */
export async function lookAgain(
  { issue, spec, candidate, after }: { issue: Issue; spec: Spec; candidate: Candidate; after: ProbeRun },
  proving: Proving,
): Promise<Ruling> {
  const look = await proving.ask(
    {
      purpose: 'probe-look',
      subject: { head: proving.change.head.id, requirement: fingerprint(spec), probe: digest(candidate.source) },
      system: SYSTEM,
      prompt: [
        section('issue', clipMiddle(issueText(issue), roomFor(proving.asker))),
        section('requirement', `${spec.text}\nThe issue says: ${spec.quote}`),
        section('test', candidate.source),
        ...(after.actual === null ? [] : [section('actual', after.actual)]),
        section('output', after.output),
      ].join('\n\n'),
    },
    lookSchema,
  );
  if (!look)
    return ruled(
      'unsettled',
      'not-run',
      after,
      'The probe fails, but no model was at hand to check it against the issue.',
    );
  if (look.ruling === 'counterexample')
    return ruled(
      'fails',
      'fails',
      after,
      after.actual ?? findSymptom(candidate, after) ?? clipMiddle(after.output, 600),
    );
  const fault = look.ruling === 'too-strict' ? 'is stricter than the issue' : 'fails by a fault of its own';
  return ruled('unsettled', 'too-strict', after, `The probe ${fault}: ${clipEnd(look.explanation, 400)}`);
}
