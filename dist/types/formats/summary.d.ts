import type { Report } from './report.js';
/** A few lines for a person: the totals, then what a maintainer would look at first. */
export declare function summarise(report: Report): string;
