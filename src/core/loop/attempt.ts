import type { Round } from '../result/repair.js';

/** An objective condition. No score outweighs one that failed. */
export interface Gate {
  name: string;
  passed: boolean;
  summary: string;
  /** Raw failure output, for the generator. */
  detail?: string;
  /** How far from passing, such as the number of failing tests, so that progress shows before the gate passes. */
  distance?: number;
}

export interface Attempt<Draft> extends Round {
  draft: Draft;
  gates: Gate[];
}

/** Scores this close count as the same. */
const SCORE_NOISE = 0.2;

export function allPassed(gates: Gate[]): boolean {
  return gates.every((gate) => gate.passed);
}

/** Positive if `a` got further through the gates than `b`. */
export function compareByGates(a: Attempt<unknown>, b: Attempt<unknown>): number {
  const passed = ({ gates }: Attempt<unknown>) => gates.filter((gate) => gate.passed).length;
  const distance = ({ gates }: Attempt<unknown>) => gates.reduce((sum, gate) => sum + (gate.distance ?? 0), 0);
  return Number(allPassed(a.gates)) - Number(allPassed(b.gates)) || passed(a) - passed(b) || distance(b) - distance(a);
}

export function exceedsNoise(difference: number): boolean {
  return Math.round(difference * 100) > SCORE_NOISE * 100;
}

/** The best attempt by gates, then by score. In a tie, the earlier one wins. */
export function bestOf<Draft>(attempts: Attempt<Draft>[]): Attempt<Draft> | null {
  const [best] = attempts.toSorted((a, b) => compareByGates(b, a) || (b.score ?? -1) - (a.score ?? -1));
  return best ?? null;
}

/** The public part of an attempt, without the draft or raw output. */
export function roundOf({ number, gates, score, scores, defects }: Attempt<unknown>): Round {
  return {
    number,
    gates: gates.map(({ name, passed, summary }) => ({ name, passed, summary })),
    score,
    scores,
    defects,
  };
}

/** One plain line for a log. */
export function describeRound({ number, gates, score }: Round): string {
  const failed = gates.filter((gate) => !gate.passed).map(({ name, summary }) => `${name} failed (${summary})`);
  const passed = gates.filter((gate) => gate.passed).map(({ name }) => name);
  const parts = [
    ...(passed.length > 0 ? [`passed ${passed.join(', ')}`] : []),
    ...failed,
    ...(score === null ? [] : [`scored ${score}`]),
  ];
  return `Round ${number}: ${parts.join('; ')}`.replace(/\s+/g, ' ');
}
