import type { BacktestReport } from './report.js';
import { type TerminalOptions } from '../render/terminal-blocks.js';
export declare function renderBacktestMarkdown(report: BacktestReport): string;
export declare function renderBacktestTerminal(report: BacktestReport, options: TerminalOptions): string;
