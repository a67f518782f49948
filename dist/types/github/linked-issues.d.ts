import type { Issue } from '../issue/issue.js';
import type { Settings } from '../settings.js';
import type { GitHub } from './client.js';
import type { IssueName } from './graph.js';
import { type Link, type LoadedIssue } from './issue.js';
import type { Permissions } from './permissions.js';
export declare const MAX_LINKS = 20;
export type UnreadIssue = Exclude<LoadedIssue, {
    kind: 'issue';
}>;
export declare function issueNamed(github: GitHub, ref: string): IssueName | null;
/** GitHub's list lags, and is empty off the default branch, so it is united with our own reading. */
export declare function linksOf(github: GitHub, pull: {
    body: string;
    closing: IssueName[];
}, named?: string): Link[];
export declare function loadLinkedIssues(github: GitHub, links: Link[], { settings, permissions, inPrivate }: {
    settings: Settings;
    permissions: Permissions;
    inPrivate: boolean;
}): Promise<{
    issues: Issue[];
    unread: UnreadIssue[];
}>;
