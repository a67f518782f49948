import { type GitHub } from './client.js';
import { type IssueName } from './graph.js';
export interface Comment {
    /** Grows with time. */
    id: number;
    url: string;
    body: string;
    author: string | null;
    /** GitHub's hint at the author's role; it grants nothing. */
    association: string;
    edited: boolean;
    /** Who edited it last. */
    editor: string | null;
    /** Written with the identity that this run has. */
    ours: boolean;
}
export interface PullRequest {
    number: number;
    /** Survives a rename of the repository. */
    repositoryId: string;
    inPrivate: boolean;
    open: boolean;
    draft: boolean;
    fork: boolean;
    author: string | null;
    title: string;
    body: string;
    head: string;
    /** The tip of the base branch, not the merge base. */
    base: string;
    baseBranch: string;
    labels: string[];
    /** The issues that GitHub itself shows as linked. */
    closing: IssueName[];
    comments: Comment[];
    viewer: string;
    /** The config file's text on the default branch and on head; null where there is none. */
    config: {
        current: string | null;
        proposed: string | null;
    };
}
/** The pull request as it stands now, which an event's payload need not be. One request for each 100 comments. */
export declare function loadPullRequest(github: GitHub, number: number, configPath: string): Promise<PullRequest>;
