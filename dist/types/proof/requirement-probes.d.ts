import type { Issue } from '../issue/issue.js';
import { type Requirement } from '../result/requirement.js';
import type { Bench } from './bench.js';
import { type Trial } from './trial.js';
export declare function probeRequirements(issue: Issue, requirements: Requirement[], bench: Bench): Promise<Trial[]>;
