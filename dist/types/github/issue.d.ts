import type { Issue } from '../issue/issue.js';
import type { Fault } from '../result.js';
import { type GitHub } from './client.js';
import { type IssueName } from './graph.js';
import type { Permissions } from './permissions.js';
export type Link = IssueName & {
    link: Issue['link'];
};
export type LoadedIssue = {
    kind: 'issue';
    issue: Issue;
} | {
    kind: 'pull-request' | 'unreadable';
    ref: string;
    closes: boolean;
    fault: Fault;
};
export interface IssueAccess {
    permissions: Permissions;
    /** Other repositories whose private issues may be read: `owner/repo` or `owner/*`. */
    allowed: string[];
    /** Whether the text of such an issue may be published. */
    quote: boolean;
}
export declare function refOf(github: GitHub, name: IssueName): string;
/** Over REST, which needs no token and follows a transferred issue. */
export declare function loadIssue(github: GitHub, link: Link, access: IssueAccess): Promise<LoadedIssue>;
