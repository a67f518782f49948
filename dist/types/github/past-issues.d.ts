import type { Issue } from '../issue/issue.js';
import type { Settings } from '../settings.js';
import { type GitHub } from './client.js';
import { type UnreadIssue } from './linked-issues.js';
import type { MergedPull } from './merged-pulls.js';
import type { Permissions } from './permissions.js';
export interface PastIssues {
    issues: Issue[];
    unread: UnreadIssue[];
    notices: string[];
}
/** A merged pull request's issues as they stood at the merge. Later text never stands in for text that is lost. */
export declare function loadIssuesAtMerge(github: GitHub, { links, inPrivate, mergedAt }: MergedPull, access: {
    settings: Settings;
    permissions: Permissions;
}): Promise<PastIssues>;
