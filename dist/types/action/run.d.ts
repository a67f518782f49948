import { type GitHub } from '../github/client.js';
import { type Permissions } from '../github/permissions.js';
import { type Redact } from '../text/redact.js';
/** The only way to the log: no text that passes can leak a secret or issue a workflow command. */
export interface Log {
    redact: Redact;
    info: (message: string) => void;
    warn: (message: string) => void;
    error: (message: string) => void;
}
/** What holds for the whole job. */
export interface Run {
    /** The inputs that are not empty. */
    given: Record<string, string>;
    configPath: string;
    github: GitHub;
    permissions: Permissions;
    /** The page of this run. */
    url: string;
    log: Log;
}
export declare function openLog(): Log;
export declare function openRun(log: Log): Run;
export declare function variable(name: string): string;
