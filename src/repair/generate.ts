import { repositoryTools } from '../audit/tools.js';
import { EDIT_FORMAT, parseEdits } from '../diff/edit-blocks.js';
import type { Attempt } from '../loop/attempt.js';
import { describeHistory } from '../loop/feedback.js';
import { reasonForGivingUp, WAY_OUT } from '../loop/giving-up.js';
import type { Proposal } from '../loop/loop.js';
import { DEFAULT_CRITERIA, describeCriteria } from '../loop/scoring.js';
import { describeChecks } from '../measure/describe.js';
import type { Answer } from '../model/asker.js';
import { clipMiddle } from '../text/clip.js';
import { digest } from '../text/digest.js';
import { section } from '../text/prompt.js';
import type { Tree } from '../workspace/tree.js';
import { describeDiff, describeGoal, subjectOf } from './brief.js';
import { applyEdits, type Draft } from './draft.js';
import { describeFiles } from './files.js';
import type { Job } from './job.js';

/** Edits that do not apply are sent back this often within one round. */
const MAX_CORRECTIONS = 2;
/** The prompt is paid for in every round, so it stays well under a large context. */
const MAX_PROMPT = 120_000;

const instructions = ({
  settings,
}: Job) => `A pull request falls short of its issue, or fails its checks. Write the smallest patch on top of it that fixes everything under "to-fix", for every input and not only the examples.

Rules, which code enforces:
- Existing tests and their data, the probes, check settings, scripts, dependencies and workflows are read-only.
- Do not skip tests, silence the linter, hide code from coverage, exit early, detect the test runner or add files that load themselves.
- Keep the pull request's own work. Correct it; do not undo it.
- New tests are welcome, in a new file. They must assert on behaviour, and must fail without your fix unless they are there for coverage.
- Write no notes to the reviewer.

A critic then reads the patch, without your explanation. It vetoes special-cased inputs, stubs, swallowed errors and reworded requirements, and scores:
${describeCriteria(settings.criteria ?? DEFAULT_CRITERIA)}

${EDIT_FORMAT}

Every reply is a complete patch, applied to the files as the pull request has them. Earlier drafts are not applied, so repeat the edits that you keep.

${WAY_OUT} If an existing test pins the behaviour that the issue asks to change, a person must update it: give up, and add a line "PINNED: path of its file::name of the test" for each.`;

export async function generatePatch(job: Job, history: Attempt<Draft>[]): Promise<Proposal<Draft>> {
  const { head } = job.change;
  const answer = await job.models.asker.text({
    purpose: 'repair',
    subject: [
      subjectOf(job),
      history.map(({ draft }) => (draft.kind === 'patch' ? draft.tree.id : digest(draft.text))),
    ],
    system: instructions(job),
    prompt: await promptFor(job, history),
    tools: repositoryTools(head),
  });
  return readProposal(answer, head, MAX_CORRECTIONS);
}

async function promptFor(job: Job, history: Attempt<Draft>[]): Promise<string> {
  const room = Math.min(job.models.asker.room, MAX_PROMPT);
  const probes = job.probes.map(({ path, source, outcome, output }) =>
    [`${path} ${outcome} now:`, source, outcome === 'fails' ? output : ''].join('\n'),
  );
  return [
    describeGoal(job, room * 0.15),
    job.goal.onlyCoverage && 'Only coverage is lacking: add tests for the uncovered lines, and change nothing else.',
    job.checks && section('checks', clipMiddle(describeChecks(job.checks), room * 0.1)),
    probes.length > 0 && section('probes-that-must-pass', clipMiddle(probes.join('\n\n'), room * 0.1)),
    section('pull-request', describeDiff(job.change.files, room * 0.1)),
    await describeFiles(job, room * 0.3),
    describeHistory(history, ({ text }) => clipMiddle(text, room * 0.06), room * 0.1),
    'Send the edits.',
  ]
    .filter(Boolean)
    .join('\n\n');
}

async function readProposal(answer: Answer<string>, head: Tree, corrections: number): Promise<Proposal<Draft>> {
  if (!answer.ok) return { kind: 'fault', fault: answer.fault };
  const parsed = parseEdits(answer.value);
  const reason = 'problem' in parsed ? null : reasonForGivingUp(parsed.prose);
  if (reason !== null) return { kind: 'gave-up', reason };

  const applied = 'problem' in parsed ? parsed : await applyEdits(head, parsed.edits);
  if (!('problem' in applied)) return { kind: 'draft', draft: applied };
  if (corrections === 0) return { kind: 'draft', draft: { kind: 'unapplied', text: answer.value, ...applied } };
  const request = `${section('problem', clipMiddle(applied.problem, 4000))}\n\nNothing was applied. Send all the edits again, corrected.`;
  return readProposal(await answer.followUp(request), head, corrections - 1);
}
