import type { Issue } from '../issue/issue.js';
import type { Spec } from '../result.js';
import type { Bench } from './bench.js';
import type { Observation } from './run.js';
import { type Candidate, type Ruling } from './trial.js';
/** Decides between a real counterexample and a probe that asks for more than the issue does. */
export declare function lookAgain({ issue, spec, candidate, after }: {
    issue: Issue;
    spec: Spec;
    candidate: Candidate;
    after: Observation;
}, bench: Bench): Promise<Ruling>;
