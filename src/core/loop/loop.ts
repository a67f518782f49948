import type { Fault } from '../result/review.js';
import type { Criterion } from '../settings/settings.js';
import { count } from '../text/clip.js';
import { allPassed, type Attempt, bestOf, type Gate } from './attempt.js';
import { type Critique, vetoOf, weigh } from './scoring.js';
import { type LoopEnding, endingFor, type DraftComparison, stopIfRepeated, stopIfStalled } from './stops.js';

export type Proposal<Draft> =
  { kind: 'draft'; draft: Draft } | { kind: 'gave-up'; reason: string } | { kind: 'fault'; fault: Fault };

export interface Verification {
  gates: Gate[];
  /** A gate that needs a model could not be decided. */
  fault?: Fault;
}

export interface Loop<Draft> extends DraftComparison<Draft> {
  criteria: Criterion[];
  maxIterations: number;
  targetScore: number;
  signal: AbortSignal;
  generate(history: Attempt<Draft>[]): Promise<Proposal<Draft>>;
  verify(draft: Draft): Promise<Verification>;
  /** Asked only when every gate passed. */
  criticise(
    draft: Draft,
    gates: Gate[],
    history: Attempt<Draft>[],
  ): Promise<{ ok: true; value: Critique } | { ok: false; fault: Fault }>;
  onRound(attempt: Attempt<Draft>): void;
}

export interface LoopResult<Draft> extends LoopEnding {
  history: Attempt<Draft>[];
  /** It may have failed a gate, if every attempt did. */
  best: Attempt<Draft> | null;
}

const OUT_OF_TIME: LoopEnding = {
  stop: 'time-spent',
  reason: 'The run reached its time limit. Raise timeout for more rounds.',
};

/** Generates, verifies and criticises, one call at a time, until a stop rule applies. */
export async function runLoop<Draft>(loop: Loop<Draft>): Promise<LoopResult<Draft>> {
  const history: Attempt<Draft>[] = [];
  let ending = loop.signal.aborted ? OUT_OF_TIME : null;
  while (!ending) ending = await runRound(loop, history);
  return { ...ending, history, best: bestOf(history) };
}

async function runRound<Draft>(loop: Loop<Draft>, history: Attempt<Draft>[]): Promise<LoopEnding | null> {
  const proposal = await loop.generate([...history]);
  if (proposal.kind === 'fault') return endingFor(proposal.fault);
  if (proposal.kind === 'gave-up') return { stop: 'gave-up', reason: proposal.reason };
  const repeated = stopIfRepeated(proposal.draft, history, loop);
  if (repeated) return repeated;

  const { attempt, fault } = await evaluate(loop, proposal.draft, [...history]);
  history.push(attempt);
  loop.onRound(attempt);
  if (fault) return endingFor(fault);
  if (allPassed(attempt.gates) && attempt.score !== null && attempt.score >= loop.targetScore)
    return {
      stop: 'target-reached',
      reason: `Round ${attempt.number} scored at least ${loop.targetScore}, which is the target.`,
    };
  if (loop.signal.aborted) return OUT_OF_TIME;
  const limit: LoopEnding = {
    stop: 'max-iterations',
    reason: `The target was not reached in ${count(history.length, 'round')}. Raise max-iterations for more rounds.`,
  };
  return stopIfStalled(history, loop) ?? (history.length >= loop.maxIterations ? limit : null);
}

async function evaluate<Draft>(
  loop: Loop<Draft>,
  draft: Draft,
  history: Attempt<Draft>[],
): Promise<{ attempt: Attempt<Draft>; fault?: Fault | undefined }> {
  const { gates, fault } = await loop.verify(draft);
  const unscored = { number: history.length + 1, draft, gates, score: null, scores: [], defects: [] };
  if (fault || !allPassed(gates)) return { attempt: unscored, fault };

  const withFailedCritic = (summary: string) => [...gates, { name: 'critic', passed: false, summary }];
  const answer = await loop.criticise(draft, gates, history);
  if (!answer.ok)
    return { attempt: { ...unscored, gates: withFailedCritic('It gave no review.') }, fault: answer.fault };
  const veto = vetoOf(answer.value);
  const scored = { ...unscored, ...weigh(answer.value, loop.criteria), defects: answer.value.defects };
  return { attempt: veto ? { ...scored, gates: withFailedCritic(`Vetoed: ${veto}`) } : scored };
}
