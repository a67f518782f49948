import { type GitHub } from './client.js';
/** Asks the pull requests, not the issue, which knows nothing of "part of" or of other base branches. */
export declare function pullsLinkedTo(github: GitHub, issue: number, named: string | undefined): Promise<number[]>;
/** A `workflow_run` payload names no pull request for a fork, and a number from an artifact could be forged. */
export declare function pullsAt(github: GitHub, head: {
    sha: string;
    owner: string;
    branch: string;
    repositoryId: number;
}): Promise<number[]>;
