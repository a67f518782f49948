import { clipOutput, clipEnd, clipMiddle } from '../text/clip.js';
import { paragraphs, section } from '../text/prompt.js';
import { type Attempt, bestOf, type Gate } from './attempt.js';

const MAX_DETAIL = 6000;

export function describeGates(gates: Gate[]): string {
  return gates.map(({ name, passed, summary }) => `${name}: ${passed ? 'passed' : 'FAILED'}. ${summary}`).join('\n');
}

/** What a generator is told of the rounds so far, in about `room` characters besides the drafts. */
export function describeHistory<Draft>(
  history: Attempt<Draft>[],
  show: (draft: Draft) => string,
  room: number,
): string {
  const last = history.at(-1);
  if (!last) return '';
  const best = bestOf(history) ?? last;
  const outcomes = history.map((attempt) => `Round ${attempt.number}: ${resultOf(attempt)}`);
  const passing = describeGates(last.gates.filter((gate) => gate.passed));
  const earlier = earlierDefects(history);
  return paragraphs(
    section('rounds-so-far', clipMiddle(outcomes.join('\n'), room / 8)),
    best !== last && section(`best-draft-from-round-${best.number}`, show(best.draft)),
    section('last-draft', show(last.draft)),
    section('wrong-with-last-draft', clipMiddle(problemsOf(last, history), (room * 5) / 8)),
    passing && section('already-right-and-must-stay-so', clipMiddle(passing, room / 8)),
    earlier && section('earlier-defects-to-keep-out', clipMiddle(earlier, room / 8)),
  );
}

function resultOf({ gates, score }: Attempt<unknown>): string {
  return describeGates(gates.filter((gate) => !gate.passed)) || `scored ${score} of 10`;
}

function problemsOf({ gates, scores, defects }: Attempt<unknown>, history: Attempt<unknown>[]): string {
  const failures = gates
    .filter((gate) => !gate.passed)
    .map((gate) => {
      const before = history.findLast((round) => round.gates.some(({ name, passed }) => passed && name === gate.name));
      const broken = before ? ` (It passed in round ${before.number}.)` : '';
      return `${describeGates([gate])}${broken}\n${clipOutput(gate.detail ?? '', MAX_DETAIL)}`.trim();
    });
  // A vetoed draft's scores count for nothing, however high.
  const scoreLines = failures.length > 0 ? [] : scores.map(({ criterion, score }) => `${criterion}: ${score} of 10`);
  return [...failures, ...defects.map((defect) => `- ${defect}`), ...scoreLines].join('\n');
}

/**
 * Defects of earlier rounds. They are not presented as fixed: the critic may have reworded one, or not seen the last
 * draft.
 */
function earlierDefects(history: Attempt<unknown>[]): string {
  const open = new Set(history.at(-1)?.defects);
  const earlier = new Set(history.flatMap(({ defects }) => defects).filter((defect) => !open.has(defect)));
  return [...earlier].map((defect) => `- ${defect}`).join('\n');
}

/** A generator that is allowed to give up is less likely to cheat. */
export const GIVE_UP_INSTRUCTION =
  'You may always give up, and that is better than a result that only looks right: reply with "GIVE UP:" and the reason, and nothing else.';

/** The reason, if a line of `reply` gives up. */
export function reasonForGivingUp(reply: string): string | null {
  const found = /^[*# ]{0,6}GIVE UP\b[*:. ]{0,6}/m.exec(reply);
  if (!found) return null;
  return clipEnd(reply.slice(found.index + found[0].length).trim(), 1000) || 'The generator gave no reason.';
}
