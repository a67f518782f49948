import { type GitHub } from './client.js';
export interface CommitStatus {
    context: string;
    passed: boolean;
    description: string;
    /** The run's page. */
    runUrl: string;
    /** Null in the merge queue. */
    pull: number | null;
    overridden: boolean;
}
export interface PastStatus {
    at: string;
    overridden: boolean;
}
/** The link also records the pull request and any override, where a later run with no state key can read them. */
export declare function setStatus(github: GitHub, sha: string, status: CommitStatus): Promise<void>;
/** Every status that this gate has set on the commit for this pull request. */
export declare function pastStatuses(github: GitHub, pull: {
    number: number;
    head: string;
}, context: string): Promise<PastStatus[]>;
