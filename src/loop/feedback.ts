import { clipEnd, clipMiddle } from '../text/clip.js';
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
  const fixed = alreadyFixed(history);
  return paragraphs(
    section('rounds-so-far', clipMiddle(outcomes.join('\n'), room / 8)),
    best !== last && section(`best-draft-from-round-${best.number}`, show(best.draft)),
    section('last-draft', show(last.draft)),
    section('wrong-with-last-draft', clipMiddle(problemsOf(last), (room * 3) / 4)),
    fixed && section('already-right-and-must-stay-so', clipMiddle(fixed, room / 8)),
  );
}

function resultOf({ gates, score }: Attempt<unknown>): string {
  return describeGates(gates.filter((gate) => !gate.passed)) || `scored ${score} of 10`;
}

function problemsOf({ gates, scores, defects }: Attempt<unknown>): string {
  return [
    ...gates
      .filter((gate) => !gate.passed)
      .map((gate) => `${describeGates([gate])}\n${clipMiddle(gate.detail ?? '', MAX_DETAIL)}`.trim()),
    ...defects.map((defect) => `- ${defect}`),
    ...scores.map(({ criterion, score }) => `${criterion}: ${score} of 10`),
  ].join('\n');
}

/** Gates that have passed at some time, and defects that the critic has since dropped. */
function alreadyFixed(history: Attempt<unknown>[]): string {
  const passed = new Map(
    history.flatMap(({ gates }) => gates.filter((gate) => gate.passed).map((gate) => [gate.name, gate] as const)),
  );
  const reviewed = history.filter(({ score }) => score !== null);
  const open = new Set(reviewed.at(-1)?.defects);
  const dropped = new Set(reviewed.flatMap(({ defects }) => defects).filter((defect) => !open.has(defect)));
  return [describeGates([...passed.values()]), ...[...dropped].map((defect) => `No longer reported: ${defect}`)]
    .filter(Boolean)
    .join('\n');
}

/** A generator that has an honest way out is less likely to cheat. */
export const WAY_OUT =
  'You may always give up, and that is better than a result that only looks right: reply with "GIVE UP:" and the reason, and nothing else.';

/** The reason, if a line of `reply` gives up. */
export function reasonForGivingUp(reply: string): string | null {
  const found = /^[*# ]{0,6}GIVE UP\b[*:. ]{0,6}/m.exec(reply);
  if (!found) return null;
  return clipEnd(reply.slice(found.index + found[0].length).trim(), 1000) || 'The generator gave no reason.';
}
