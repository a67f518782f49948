import type { Asker } from '../model/asker.js';
import type { Fault, Spec } from '../result.js';
import type { Issue } from './issue.js';
export type Fixed = {
    ok: true;
    specs: Spec[];
    notices: string[];
} | {
    ok: false;
    fault: Fault;
};
/** Asks for an issue's requirements and confirms each quotation. Those unchanged since `earlier` keep their ids. */
export declare function fixRequirements(issue: Issue, earlier: Spec[], asker: Asker, today: string): Promise<Fixed>;
