import type { Review } from '../result/review.js';
import type { Stop, Repair, Round } from '../result/repair.js';
import { count } from '../text/clip.js';
import { revealInvisible } from '../text/invisible.js';
import { type Block, dollars, dotted, fold, type Pen, paragraph, present, type Row, some } from './document.js';
import { nameOf } from './requirements.js';

export const ASSURANCES: Record<NonNullable<Repair['assurance']>, { label: string; sentence: string }> = {
  'fails-before-passes-now': {
    label: 'failed before, passes now',
    sentence: 'A test or check that failed without this patch passes with it, and no check got worse.',
  },
  'coverage-gained': {
    label: 'coverage gained',
    sentence: 'The tests in this patch pass and cover more of the changed lines.',
  },
  'broke-nothing': {
    label: 'broke nothing',
    sentence: 'No check got worse with this patch, but no test shows that it works.',
  },
  untested: { label: 'untested', sentence: 'This patch is untested: it was only read, and no check ran on it.' },
};

const STOPS: Record<Stop, string> = {
  'target-reached': 'target reached',
  'max-iterations': 'no rounds left',
  plateau: 'scores stopped improving',
  'near-identical': 'drafts nearly identical',
  oscillation: 'back at an earlier draft',
  'trivial-changes': 'only trivial changes',
  'cost-spent': 'budget spent',
  'time-spent': 'time spent',
  'gave-up': 'the generator gave up',
  'model-fault': 'model fault',
};

export function repairBlocks(review: Review, pen: Pen, patchFits: boolean): Block[] {
  const { repair } = review;
  if (!repair) return [];
  const pinned = some(repair.pinned_tests, pen.items, pen.code).join(', ');
  const history = [
    ...paragraph(pinned && `These tests pin the old behaviour and are left to a person: ${pinned}`),
    ...paragraph(ending(repair, pen)),
    ...roundsTable(repair, pen),
  ];
  if (repair.patch === null) return fold(`No patch to suggest (${STOPS[repair.stop]})`, history);

  const { label, sentence } = ASSURANCES[repair.assurance ?? 'untested'];
  const named = (ids: string[]) => some(ids, pen.items, (id) => nameOf(id, review, pen)).join(', ');
  const met = named(repair.fixes.filter((id) => id.includes('/')));
  const undone = named(repair.fixes.filter((id) => !id.includes('/')));
  const claims = [
    sentence,
    met && `Audited again, the patched code meets ${met}.`,
    undone && `Run again, the inputs of ${undone} give their old results.`,
    'It does not count toward the verdict.',
  ];
  return fold(`Suggested patch (${label})`, [
    ...paragraph(present(claims).join(' ')),
    ...(patchFits ? patchBlocks(repair.patch, pen) : paragraph(pointer(pen))),
    ...history,
  ]);
}

export function pointer(pen: Pen): string {
  return `The patch is too large to show here. The file that the ${pen.code('patch-path')} output names holds all of it, as does the job summary up to 1 MB.`;
}

function patchBlocks(patch: string, pen: Pen): Block[] {
  const survivesCopying = !patch.includes('\r') && revealInvisible(patch) === patch;
  const advice = survivesCopying
    ? `Save it as ${pen.code('fix.patch')} and run ${pen.code('git apply fix.patch')}.`
    : `It holds carriage returns or invisible characters, which copying may lose: give ${pen.code('git apply')} the file from ${pen.code('patch-path')} or ${pen.code('--out')}.`;
  return [{ kind: 'code', language: 'diff', text: patch }, ...paragraph(advice)];
}

function ending({ stop, reason, rounds, cost }: Repair, pen: Pen): string {
  return dotted([`Stopped after ${count(rounds.length, 'round')}: ${STOPS[stop]}`, pen.prose(reason), dollars(cost)]);
}

function roundsTable({ rounds, best, patch }: Repair, pen: Pen): Block[] {
  const rows = rounds.map((round) => roundRow(round, patch !== null && round.number === best, pen));
  return rows.length > 0 ? [{ kind: 'table', columns: ['Round', 'Result'], rows }] : [];
}

function roundRow({ number, gates, score, scores, defects }: Round, offered: boolean, pen: Pen): Row {
  const oneDecimal = (value: number) => Math.round(value * 10) / 10;
  const parts = some(scores, pen.items, (part) => `${pen.prose(part.criterion)} ${oneDecimal(part.score)}`).join(', ');
  return {
    mark: gates.every(({ passed }) => passed) ? 'met' : 'unmet',
    title: [`${pen.strong(`Round ${number}`)}${offered ? ' (this patch)' : ''}`],
    details: [
      ...some(gates, pen.items, ({ name, passed, summary }) =>
        present([`${pen.prose(name)}${passed ? '' : ` ${pen.strong('failed')}`}`, pen.prose(summary)]).join(': '),
      ),
      score === null ? 'Not scored' : `Score ${oneDecimal(score)} of 10${parts && ` (${parts})`}`,
      ...some(defects, pen.items, (defect) => `Critic: ${pen.prose(defect)}`),
    ],
  };
}
