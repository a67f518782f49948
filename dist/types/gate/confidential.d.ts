import type { Issue } from '../issue/issue.js';
import type { Requirement } from '../result.js';
export declare const CONFIDENTIAL_NOTICE = "A linked issue is private, so its text, the model's explanations, probes and patches are left out. Set quote-private-issues to show them.";
/**
 * Leaves only what code copied from this repository. A model that has read the private issue
 * could repeat it in any sentence, even one about another issue.
 */
export declare function withhold(requirement: Requirement, issues: Issue[]): Requirement;
