import type { Issue } from '../issue/issue.js';
import type { Fault } from '../result.js';
import type { Settings } from '../settings.js';
import { type RawSettings } from '../settings/resolve.js';
import type { OpenChange } from '../workspace/change.js';
type Env = Record<string, string | undefined>;
export type LoadedPullRequest = {
    settings: Settings;
    issues: Issue[];
    change: OpenChange;
    description: string;
    repositoryUrl: string;
    notices: string[];
} | {
    settings: Settings;
    fault: Fault;
};
/** For `audit --pr`. Works without a token. A remote config file never gets to run a command here. */
export declare function loadPullRequestForAudit(url: string, given: RawSettings, env: Env): Promise<LoadedPullRequest>;
/** For `audit --issue` with a URL, `#N` or `owner/repo#N`. Whoever names an issue may read and quote it. */
export declare function loadIssueForAudit(ref: string, root: string, settings: Settings, env: Env): Promise<Issue | Fault>;
export declare function withoutCommands(file: RawSettings, given: RawSettings): {
    file: RawSettings;
    notices: string[];
};
export {};
