import { type Finding, type Requirement } from '../result/requirement.js';
import type { Proof } from '../result.js';
import type { Trial } from './trial.js';
/** By fingerprint. */
export type Trials = ReadonlyMap<string, Trial>;
export declare function settleRequirement(requirement: Requirement, trials: Trials): Requirement;
/** Nothing, when all that the finding rested on was refuted. */
export declare function settleFinding(finding: Finding, trials: Trials): Finding[];
export declare function withdrawn(accused: Requirement | Finding, trials: Trials): Proof['withdrawn'];
/** Why running left a requirement as it was read; nothing if it did not, or if it was never meant to run. */
export declare function unproven(requirement: Requirement, trials: Trials): Proof['unproven'];
