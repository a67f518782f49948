import type { Cause, Fault } from '../result/review.js';
import type { Stop } from '../result/repair.js';
import { type Attempt, exceedsNoise, compareByGates } from './attempt.js';

export interface LoopEnding {
  stop: Stop;
  reason: string;
  /** Set when a fault ended the loop. */
  cause?: Cause;
}

/** How the stop rules see a draft. */
export interface DraftComparison<Draft> {
  /** Equal only for the same draft. */
  identity(draft: Draft): string;
  /** Equal for drafts that differ only trivially, as in spacing or comments. */
  essence(draft: Draft): string;
}

const NEARLY_IDENTICAL = 0.97;

export function endingFor({ cause, reason, remedy }: Fault): LoopEnding {
  const stop = cause === 'too-large' ? 'cost-spent' : cause === 'timeout' ? 'time-spent' : 'model-fault';
  return { stop, cause, reason: `${reason} ${remedy}`.trim() };
}

/** A draft that was seen before is not judged again: a second try could only win by luck. */
export function stopIfRepeated<Draft>(
  draft: Draft,
  history: Attempt<Draft>[],
  comparison: DraftComparison<Draft>,
): LoopEnding | null {
  const identity = comparison.identity(draft);
  const same = history.find((attempt) => comparison.identity(attempt.draft) === identity);
  if (!same) return null;
  return same === history.at(-1)
    ? { stop: 'near-identical', reason: `The generator repeated its draft of round ${same.number}.` }
    : { stop: 'oscillation', reason: `The generator went back to its draft of round ${same.number}.` };
}

/** A small change can be the whole fix, so a draft is judged first and these apply only if it gained nothing. */
export function stopIfStalled<Draft>(history: Attempt<Draft>[], comparison: DraftComparison<Draft>): LoopEnding | null {
  const [previous, last] = history.slice(-2);
  if (!previous || !last) return null;
  if (!madeProgress(previous, last)) {
    const rounds = `Rounds ${previous.number} and ${last.number}`;
    const [before, after] = [comparison.essence(previous.draft), comparison.essence(last.draft)];
    if (before === after) return { stop: 'trivial-changes', reason: `${rounds} differ only trivially.` };
    if (similarity(before, after) >= NEARLY_IDENTICAL && failures(previous) === failures(last))
      return { stop: 'near-identical', reason: `${rounds} are nearly identical.` };
  }
  return isPlateau(history.slice(-3))
    ? { stop: 'plateau', reason: 'Three scores in a row were within 0.2, with no progress on the gates.' }
    : null;
}

function madeProgress(previous: Attempt<unknown>, last: Attempt<unknown>): boolean {
  return compareByGates(last, previous) > 0 || exceedsNoise((last.score ?? 0) - (previous.score ?? 0));
}

/** The failure output without timings. If it differs between rounds, a small change had an effect. */
function failures({ gates }: Attempt<unknown>): string {
  const text = gates.map((gate) => (gate.passed ? '' : (gate.detail ?? gate.summary))).join('\n');
  return text.replace(/\b\d+(?:\.\d+| ?m?s\b|(?::\d\d){2})/g, '');
}

function isPlateau(attempts: Attempt<unknown>[]): boolean {
  const scores = attempts.flatMap(({ score }) => score ?? []);
  const [first, ...later] = attempts;
  if (!first || scores.length < 3 || exceedsNoise(Math.max(...scores) - Math.min(...scores))) return false;
  return later.every((attempt) => compareByGates(attempt, first) <= 0);
}

/** The share of word pairs that two texts have in common, from 0 to 1. */
function similarity(a: string, b: string): number {
  const [first, second] = [wordPairs(a), wordPairs(b)];
  const shared = [...first].filter((pair) => second.has(pair)).length;
  return (2 * shared) / (first.size + second.size);
}

function wordPairs(text: string): Set<string> {
  return new Set(text.split(/\s+/).map((word, index, words) => `${words[index - 1] ?? ''} ${word}`));
}
