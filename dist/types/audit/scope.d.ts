import type { Issue } from '../issue/issue.js';
import type { Requirement } from '../result.js';
import type { Described } from './description.js';
/** Sets aside what a pull request that is one part of an issue leaves for later. */
export declare function applyScope(requirements: Requirement[], issues: Issue[], described: Described): Requirement[];
