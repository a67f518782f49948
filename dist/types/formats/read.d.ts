import type { Report, Unreadable } from './report.js';
/** Reads a test, coverage or lint report, recognising its format by content. */
export declare function readReport(text: string): Report | Unreadable;
