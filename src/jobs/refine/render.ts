import { describeRound } from '../../core/loop/attempt.js';
import type { Refinement } from './refine.js';
import type { Round } from '../../core/result/repair.js';
import { clipEnd, count } from '../../core/text/clip.js';
import { logSafe } from '../../core/text/invisible.js';
import { dollars, dotted, present } from '../../core/render/document.js';

export function renderRound(round: Round): string {
  const scores = round.scores.map(({ criterion, score }) => `${criterion} ${score}`).join(', ');
  const defects = round.defects.map((defect) => `  - ${clipEnd(defect, 500).replace(/\s+/g, ' ')}`);
  return [`${describeRound(round)}${scores && ` (${scores})`}`, ...defects].join('\n');
}

/** The best draft, neither wrapped nor indented so that it can be copied, then how the loop ended. */
export function renderRefinement(refinement: Refinement): string {
  const { draft, score, verified, best, rounds, stop, reason, notices, usage } = refinement;
  const summary = verified ? `score ${score} of 10` : 'it did NOT pass every gate';
  const tokens = usage.input_tokens + usage.output_tokens;
  const lines = present([
    draft !== null && `${draft.trimEnd()}\n`,
    draft === null ? 'No draft was written.' : `Best draft: round ${best}, ${summary}.`,
    `Stopped after ${count(rounds.length, 'round')}: ${stop}. ${reason}`,
    ...notices,
    usage.calls > 0 && dotted([usage.model, count(tokens, 'token'), dollars(usage.cost)]),
  ]);
  return `${logSafe(lines.join('\n'))}\n`;
}
