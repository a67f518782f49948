import type { Checks, Probe, Requirement } from '../result.js';
export declare const CHECK_NAMES: readonly ['test', 'lint', 'coverage'];
type CheckName = (typeof CHECK_NAMES)[number];
/** What a patch must achieve, and what it must leave as it is. */
export interface Goal {
    unmet: Requirement[];
    met: Requirement[];
    failingChecks: CheckName[];
    failingProbes: Probe[];
    /** The checks on head that can be run again. */
    baseline: Checks;
    /** More coverage is wanted, so a new test need not fail on the present code. */
    wantsCoverage: boolean;
    /** Nothing else is wanted, so the product's code stays as it is. */
    onlyCoverage: boolean;
}
/** Reports that CI wrote beforehand have no command, and say nothing about a patched tree. */
export declare function runnable(checks: Checks | null): Checks;
/** It may have run without a verdict, as when it fails on base too. A patch can still make it worse. */
export declare function hasRun(check: Checks[CheckName]): boolean;
/** Null when there is nothing that a patch could be shown to fix. */
export declare function goalOf(requirements: Requirement[], checks: Checks | null, probes: Probe[]): Goal | null;
/** Without the probes of requirements that were waived or deferred. */
export declare function binding(probes: Probe[], requirements: Requirement[]): Probe[];
export {};
