import type { Review } from '../result.js';
import { reportBlocks } from './report.js';
import { type TerminalOptions, terminalPen, toTerminal } from './terminal-blocks.js';

export function renderTerminal(review: Review, options: TerminalOptions): string {
  const room = { rows: Number.POSITIVE_INFINITY, patch: true, probeSources: false };
  return toTerminal(reportBlocks(review, terminalPen, room), options);
}
