import { repositoryTools } from '../audit/tools.js';
import { fingerprint } from '../gate/waivers.js';
import type { Issue } from '../issue/issue.js';
import { issueText } from '../issue/text.js';
import type { Question } from '../model/asker.js';
import { fullId, type Requirement } from '../result/requirement.js';
import { prefixOf } from '../stacks/folder.js';
import { clipMiddle } from '../text/clip.js';
import { section } from '../text/prompt.js';
import type { Bench } from './bench.js';
import { describeTree, roomFor } from './context.js';
import { instructions } from './instructions.js';
import { observe } from './run.js';
import { lookAgain } from './second-look.js';
import { findSymptom, lacksOnlyNewNames } from './symptom.js';
import {
  type Candidate,
  type Examination,
  rejected,
  ruled,
  type Ruling,
  type Trial,
  unrepeated,
  unusable,
} from './trial.js';
import { tryTargets } from './try.js';

const JOB = `You write probes that show whether an issue's requirements are met. You see the issue and the repository as it was before the change, never the change. Each claim runs the issue's own example end to end, or the plainest one if it gives none. It must fail on the code you see, for the reason the issue gives, and pass on any correct solution. Skip a requirement that the code already meets.`;

export function probeRequirements(issue: Issue, requirements: Requirement[], bench: Bench): Promise<Trial[]> {
  const targets = requirements.map((spec) => ({
    spec,
    label: spec.id,
    fingerprint: fingerprint(spec),
    kind: 'requirement' as const,
    requirement: fullId(spec),
    examine: async (candidate: Candidate) =>
      (await faultOnBase(candidate, bench)) ?? runOnHead(candidate, issue, spec, bench),
  }));
  return tryTargets(
    targets,
    (wanted) =>
      question(
        issue,
        wanted.map(({ spec }) => spec),
        bench,
      ),
    bench,
  );
}

async function question(issue: Issue, specs: Requirement[], bench: Bench): Promise<Question> {
  const { change, stack, settings, names } = bench;
  const room = roomFor(bench.asker);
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
    system: instructions(JOB, 'before the change', bench),
    prompt: [
      section('issue', text),
      await describeTree(change.base, interest, room),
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
async function faultOnBase(candidate: Candidate, bench: Bench): Promise<Examination | null> {
  const before = await observe(candidate, bench.change.base, bench);
  if (lacksOnlyNewNames(candidate, before, bench.names)) return null;
  if (before.result === 'passed') return rejected('it already passes before the change', before);
  if (before.result !== 'failed') return unusable(before, 'before');
  if (findSymptom(candidate, before) !== null) return null;
  return rejected('its failure before the change did not show the predicted symptom', before);
}

/** The probe is frozen by now: nothing that happens here reaches its writer. */
async function runOnHead(candidate: Candidate, issue: Issue, spec: Requirement, bench: Bench): Promise<Ruling> {
  const after = await observe(candidate, bench.change.head, bench);
  switch (after.result) {
    case 'passed':
      return ruled('fixed', 'passes', after);
    case 'failed':
      return (
        unrepeated(after, await observe(candidate, bench.change.head, bench)) ??
        lookAgain({ issue, spec, candidate, after }, bench)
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
