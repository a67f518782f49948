import { type Issue } from '../issue/issue.js';
import type { Settings } from '../settings.js';
import type { Change } from '../workspace/tree.js';
import type { GitHub } from './client.js';
import { type UnreadIssue } from './linked-issues.js';
import type { Permissions } from './permissions.js';
import type { PullRequest } from './pull-request.js';
export interface SubjectSources {
    settings: Settings;
    permissions: Permissions;
    change: () => Promise<Change>;
    /** Where a file that `issue` names may lie, besides the base commit. */
    directory: string | null;
}
/** What a pull request is audited against: `issue`, else its links, else what `no-issue` says. */
export declare function loadSubject(github: GitHub, pull: Pick<PullRequest, 'title' | 'body' | 'closing' | 'inPrivate'>, { settings, permissions, change, directory }: SubjectSources): Promise<{
    issues: Issue[];
    unread: UnreadIssue[];
}>;
