import type { Issue } from '../issue/issue.js';
import type { Asker } from '../model/asker.js';
import type { Checks, Finding, NotRead, Requirement, Spec } from '../result.js';
import type { Change } from '../workspace/tree.js';
export interface AuditInput {
    issues: Issue[];
    specs: Spec[];
    change: Change;
    checks: Checks | null;
    tokenBudget: number;
}
export interface Audit {
    requirements: Requirement[];
    findings: Finding[];
    notRead: NotRead[];
}
interface Reader {
    asker: Asker;
    today: string;
}
/** Gives every requirement a status, by measurement where it can and else by reading. */
export declare function audit(input: AuditInput, reader: Reader): Promise<Audit>;
export {};
