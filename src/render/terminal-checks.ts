import type { Checks } from '../result.js';
import { checkBlocks } from './checks.js';
import { terminalPen, toTerminal } from './terminal-blocks.js';

export function renderChecks(checks: Checks, { colour, width = 100 }: { colour: boolean; width?: number }): string {
  return toTerminal(checkBlocks(checks, terminalPen, 'always'), { colour, width });
}
