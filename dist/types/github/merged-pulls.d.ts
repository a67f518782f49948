import type { OpenChange } from '../workspace/change.js';
import { type GitHub } from './client.js';
import { type Link } from './issue.js';
export interface MergedPull {
    number: number;
    title: string;
    url: string;
    mergedAt: string;
    author: string | null;
    labels: string[];
    inPrivate: boolean;
    changedLines: number;
    /** As it stood at the merge; null if that revision is lost. */
    description: string | null;
    links: Link[];
    head: string;
    /** Commits of the base branch from before the merge, the most reliable first. */
    bases: string[];
}
/** The last pull requests with a linked issue that were merged up to `until`, newest first. */
export declare function listMergedPulls(github: GitHub, { last, until }: {
    last: number;
    until: string | null;
}): Promise<{
    pulls: MergedPull[];
    notices: string[];
}>;
/** The pull request's own change; null if GitHub no longer has it, or nothing tells it from the base branch. */
export declare function loadMergedChange(github: GitHub, pull: MergedPull, timeout: number): Promise<OpenChange | null>;
