import type { Issue } from '../issue/issue.js';
import type { Asker } from '../model/asker.js';
import type { Checks, Fault, Finding, Requirement } from '../result.js';
import type { Change } from '../workspace/tree.js';
export interface DescriptionInput {
    description: string;
    issues: Issue[];
    requirements: Requirement[];
    change: Change;
    checks: Checks | null;
}
/** `deferred` holds full ids. */
export type Described = {
    ok: true;
    deferred: string[];
    claims: Finding[];
} | {
    ok: false;
    fault: Fault;
};
/** Reads the description for the scope that it declares and for claims that nothing supports. */
export declare function readDescription(input: DescriptionInput, asker: Asker, today: string): Promise<Described>;
