import type { FileDiff } from '../diff/parse.js';
import type { Finding } from '../result.js';
/**
 * Ways in which an author's change makes the checks easier to pass. Each may have a good reason, so these are findings
 * for a maintainer to weigh. `gatePaths` names files known to run or configure issuegate, whether or not the hunks show it.
 */
export declare function findWeakenedChecks(diff: FileDiff[], gatePaths?: string[]): Finding[];
