import { type EditHints, showForEdits } from '../context/for-edits.js';
import { showDiff } from '../context/listing.js';
import { repositoryTools } from '../context/tools.js';
import { EDIT_FORMAT, parseEdits } from '../../core/diff/edits.js';
import type { Attempt } from '../../core/loop/attempt.js';
import { describeHistory, reasonForGivingUp, GIVE_UP_INSTRUCTION } from '../../core/loop/feedback.js';
import type { Proposal } from '../../core/loop/loop.js';
import { DEFAULT_CRITERIA, describeCriteria } from '../../core/loop/scoring.js';
import { describeChecks } from '../measure/describe.js';
import type { Answer } from '../../adapters/model/asker.js';
import { clipMiddle } from '../../core/text/clip.js';
import { digest } from '../../core/text/digest.js';
import { section } from '../../core/text/prompt.js';
import type { Tree } from '../../adapters/workspace/tree.js';
import { applyEdits, type Draft } from './draft.js';
import { describeGoal, type Goal, type RepairContext, repairSubject } from './goal.js';

/** Edits that do not apply are sent back this often within one round. */
const MAX_CORRECTIONS = 2;
/** The prompt is paid for in every round, so it stays well under a large context. */
const MAX_PROMPT = 120_000;

const instructions = ({
  settings,
}: RepairContext) => `A pull request falls short of its issue, breaks something or fails its checks. Write the smallest patch on top of it that fixes everything under "to-fix", for every input and not only the examples.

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

${GIVE_UP_INSTRUCTION} If an existing test pins the behaviour that the issue asks to change, a person must update it: give up, and add a line "PINNED: path of its file::name of the test" for each.`;

export async function generatePatch(context: RepairContext, history: Attempt<Draft>[]): Promise<Proposal<Draft>> {
  const { head } = context.change;
  const answer = await context.models.asker.text({
    purpose: 'repair',
    subject: [
      repairSubject(context),
      history.map(({ draft }) => (draft.kind === 'patch' ? draft.tree.id : digest(draft.text))),
    ],
    system: instructions(context),
    prompt: await promptFor(context, history),
    tools: repositoryTools(head),
  });
  return readProposal(answer, head, MAX_CORRECTIONS);
}

async function promptFor(context: RepairContext, history: Attempt<Draft>[]): Promise<string> {
  const room = Math.min(context.models.asker.room, MAX_PROMPT);
  const probes = context.probes.map(({ path, source, outcome, output }) =>
    [`${path} ${outcome} now:`, source, outcome === 'fails' ? output : ''].join('\n'),
  );
  return [
    describeGoal(context, room * 0.15),
    context.goal.onlyCoverage &&
      'Only coverage is lacking: add tests for the uncovered lines, and change nothing else.',
    context.checks && section('checks', clipMiddle(describeChecks(context.checks), room * 0.1)),
    probes.length > 0 && section('probes-that-must-pass', clipMiddle(probes.join('\n\n'), room * 0.1)),
    section('pull-request', showDiff(context.change.files, room * 0.1)),
    await showForEdits(context.change, editHintsFor(context.goal), room * 0.3),
    describeHistory(history, ({ text }) => clipMiddle(text, room * 0.06), room * 0.1),
    'Send the edits.',
  ]
    .filter(Boolean)
    .join('\n\n');
}

function editHintsFor({ unmet, regressions, baseline, wantsCoverage, failingChecks, failingProbes }: Goal): EditHints {
  const evidence = [...unmet, ...regressions].flatMap((wrong) => wrong.evidence);
  const cited = [
    ...evidence.flatMap((item) => (item.kind === 'lines' ? { path: item.path, lines: [item.start, item.end] } : [])),
    ...(baseline.lint?.new_findings ?? []).flatMap(({ path, line }) => (path ? { path, lines: [line ?? 1] } : [])),
    ...(wantsCoverage ? (baseline.coverage?.uncovered ?? []) : []),
  ];
  const texts = [
    ...unmet.flatMap(({ text, explanation, follow_up }) => [text, explanation, follow_up]),
    ...failingChecks.map((name) => baseline[name]?.output),
    ...failingProbes.map(({ output }) => output),
  ];
  return { cited, mentionedIn: texts.join('\n') };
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
