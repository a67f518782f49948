import type { PullRequest } from '../github/pull-request.js';
import { type Services } from '../services.js';
import type { OpenChange } from '../workspace/change.js';
import { type Config } from './config.js';
import { type Target } from './event.js';
import { type Run } from './run.js';
/** What the work on one pull request shares. The costly parts open on first use. */
export interface Job extends Config {
    run: Run;
    target: Target;
    /** Seals the state; null when no secret is at hand. */
    key: Buffer | null;
    /** The workspace, where it holds this pull request. */
    checkout: string | null;
    /** GitHub keeps the repository's secrets from this run. */
    withheld: boolean;
    keyless: boolean;
    change: (pull: PullRequest) => Promise<OpenChange>;
    services: () => Services;
    close: () => void;
}
export declare function openJob(run: Run, target: Target, first: PullRequest): Job;
