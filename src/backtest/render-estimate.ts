import type { Estimate } from './estimate.js';
import { count } from '../text/clip.js';
import { dollars, dotted, list, paragraph, present } from '../render/document.js';
import { type TerminalOptions, terminalPen as pen, toTerminal } from '../render/terminal.js';

export function renderEstimate(estimate: Estimate, options: TerminalOptions): string {
  const rows = estimate.pulls.map(({ number, title, changed_lines: lines, cost }) =>
    dotted([`#${number} ${pen.prose(title)}`, count(lines, 'changed line'), cost !== null && dollars(cost)]),
  );
  return toTerminal([...list(rows), ...paragraph(pen.prose(estimateSentence(estimate)))], options);
}

/** Plain text. */
export function estimateSentence({ pulls, model, cost, at_most: atMost, budget_left: left }: Estimate): string {
  if (pulls.length === 0) return 'There is no pull request left to audit.';
  const thousands = Math.round(pulls.reduce((sum, { tokens }) => sum + tokens, 0) / 1000).toLocaleString('en-US');
  const work = `Rough estimate for ${count(pulls.length, 'pull request')}${model ? ` with ${model}` : ''}: ${thousands}k tokens`;
  if (cost === null) return `${work}. For a cost, give --price.`;
  return present([
    `${work}, ${dollars(cost)}.`,
    cost > 0 && `The limits stop it at ${dollars(atMost)}.`,
    cost > left && 'To finish, it will probably need a larger --budget.',
  ]).join(' ');
}
