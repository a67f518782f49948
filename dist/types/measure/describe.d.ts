import type { Checks } from '../result/checks.js';
/** The raw results as prompt text. It is untrusted: the caller wraps it. */
export declare function describeChecks({ test, lint, coverage }: Checks): string;
/** The same for two runs that found the same: it leaves out output, messages and whatever a flake moves. */
export declare function checksKey({ test, lint, coverage }: Checks): string;
