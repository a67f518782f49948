import type { PullRequest } from '../github/pull-request.js';
import type { Fault } from '../result.js';
import type { Settings } from '../settings.js';
import type { Change } from '../workspace/tree.js';
export declare const MERGE_QUEUE: Fault;
export declare const NO_KEY: Fault;
export declare const NO_ISSUE: Fault;
export declare function hasLabel(pull: Pick<PullRequest, 'labels'>, name: string): boolean;
export declare function skipOf(pull: Pick<PullRequest, 'draft' | 'author' | 'labels'>, { skip }: Pick<Settings, 'skip'>): Fault | null;
/** A glob that starts with `!` takes files out again. */
export declare function pathSkipOf({ files }: Pick<Change, 'files'>, paths: string[]): Fault | null;
