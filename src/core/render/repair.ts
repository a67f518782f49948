import type { Review } from '../result/review.js';
import type { Stop, Repair, Round } from '../result/repair.js';
import { count } from '../text/clip.js';
import { revealInvisible } from '../text/invisible.js';
import {
  type Block,
  dollars,
  dotted,
  fold,
  type Pen,
  paragraph,
  present,
  type Row,
  sentenceList,
  some,
} from './document.js';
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
  'gave-up': 'the model found none',
  'model-fault': 'model fault',
};

/** The line at the top which says that there is a patch. */
export function patchLine(review: Review, pen: Pen, postsSuggestions: boolean): Block[] {
  const { repair } = review;
  if (!repair?.patch) return [];
  const isTested = repair.assurance === 'fails-before-passes-now' || repair.assurance === 'coverage-gained';
  const fixes = sentenceList(some(repair.fixes, pen.items, (id) => nameOf(id, review, pen)));
  const what = isTested
    ? `A tested patch ${fixes ? `fixes ${fixes}` : 'is ready'}`
    : `There is a patch${fixes && ` for ${fixes}`}, but no test shows that it works`;
  const where =
    postsSuggestions && repair.suggestions.length > 0
      ? 'the suggestions on this pull request'
      : '“Suggested patch” below';
  return [{ kind: 'marked', items: [{ mark: 'patch', text: `${what}: see ${where}.` }] }];
}

export function patchFold({ repair }: Review, pen: Pen, patchFits: boolean): Block[] {
  if (!repair) return [];
  const pinned = some(repair.pinned_tests, pen.items, pen.code).join(', ');
  const forPerson = paragraph(
    pinned && `These tests expect the old behaviour, and a person has to update them: ${pinned}`,
  );
  if (repair.patch === null)
    return fold(`No patch to suggest (${STOPS[repair.stop]})`, [...paragraph(pen.prose(repair.reason)), ...forPerson]);
  const { label, sentence } = ASSURANCES[repair.assurance ?? 'untested'];
  return fold(`Suggested patch (${label})`, [
    ...paragraph(`${sentence} It does not count toward the verdict until it is pushed.`),
    ...(patchFits ? patchBlocks(repair.patch, pen) : paragraph(pointer(pen))),
    ...forPerson,
  ]);
}

/** Each round, with its checks and the critic's score. */
export function repairHistory({ repair }: Review, pen: Pen): Block[] {
  return repair ? fold('The search for a patch', [...paragraph(ending(repair, pen)), ...roundsTable(repair, pen)]) : [];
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
