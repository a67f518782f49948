import type { Behaviour } from './behaviour.js';
import type { Cause } from './causes.js';
import type { Checks } from './checks.js';
import type { Proof } from './proof.js';
import type { Repair } from './repair.js';
import type { Finding, Requirement } from './requirement.js';
import type { Screenshots } from './scenario.js';
export type { Behaviour, Contrast, Difference } from './behaviour.js';
export type { Cause, causeSchema, Fault } from './causes.js';
export type * from './checks.js';
export type * from './proof.js';
export type * from './repair.js';
export type * from './requirement.js';
export type { Scenario, ScenarioResult, Screenshots, Step } from './scenario.js';
/** Worst first. */
export declare const VERDICTS: readonly ['missing', 'unknown', 'partial', 'satisfied'];
export type Verdict = (typeof VERDICTS)[number];
/** The three keys that every audit's JSON starts with. */
export interface Outcome {
    verdict: Verdict;
    missing_items: string[];
    suggested_follow_up: string;
}
export interface Usage {
    /** Null when no model was set up. */
    model: string | null;
    calls: number;
    /** Includes cached tokens. */
    input_tokens: number;
    output_tokens: number;
    /** USD; null when a model that was called has no known price. */
    cost: number | null;
    seconds: number;
}
export interface IssueVerdict {
    ref: string;
    title: string;
    url: string | null;
    verdict: Verdict;
    /** Set only when the verdict is `unknown`, as is `reason`. */
    cause: Cause | null;
    reason: string | null;
    /** Merging will close the issue. */
    closes: boolean;
    /** For a file whose `ref` is only its name: its path from the repository's root. */
    path?: string;
    /** Set if the change takes on only a part: some `items` of a spec, or the `part` that its description names. */
    scope?: 'items' | 'part';
    sub_issues: {
        completed: number;
        total: number;
    } | null;
}
export interface NotRead {
    path: string;
    why: 'binary' | 'lock file' | 'generated' | 'submodule' | 'too large' | 'over budget';
}
/** What the gate made of a review. */
export interface Gate {
    /** `error`: something that could have failed the gate was not judged. */
    status: 'success' | 'failure' | 'error';
    /** A few words on why the change is blocked, where the verdict and the findings do not say. */
    reason: string | null;
    /** Set if this run left the commit status as it was. */
    unchanged?: true;
}
/** The only input to every output. Plain JSON. */
export interface Review extends Outcome {
    version: 1;
    /** Why the verdict is `unknown`; the remedy is in `suggested_follow_up`. */
    reason: string | null;
    cause: Cause | null;
    /** Whether the gate lets the change through. */
    passed: boolean;
    gate: Gate;
    issues: IssueVerdict[];
    requirements: Requirement[];
    findings: Finding[];
    checks: Checks | null;
    proof: Proof | null;
    /** The pictures that `proof.scenarios` name. Only the run that took them has them, and its JSON leaves them out. */
    screenshots?: Screenshots;
    /** Null unless `prove` ran. */
    behaviour: Behaviour | null;
    repair: Repair | null;
    /** Commit ids. `base` is the merge base; `head` is null for a working tree. */
    change: {
        base: string;
        head: string | null;
        files: number;
        not_read: NotRead[];
    } | null;
    /** Plain sentences that a maintainer should see. */
    notices: string[];
    /** The findings were remembered from an earlier run on the same content. */
    reused: boolean;
    usage: Usage;
}
/** For JSON output. The pictures are large, and belong on the evidence page. */
export declare function withoutScreenshots(review: Review): Review;
