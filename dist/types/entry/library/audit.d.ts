import type { Model } from '../../adapters/model/model.js';
import type { Review } from '../../core/result/review.js';
import type { SettingsInput } from '../../core/settings/settings.js';
export interface AuditTask {
    /** Markdown whose first line is the title, or the two apart. */
    issue: string | {
        title: string;
        body: string;
    };
    /** Anywhere in the repository. Default: the current directory. */
    cwd?: string;
    /** Default: the main branch. */
    base?: string;
    /** Default: the working tree. */
    head?: string;
    /** The change's description, whose claims are checked. */
    description?: string;
}
export interface AuditOptions {
    model: Model;
    /** For `repair`. Default: `model`. */
    critic?: Model;
    /** No config file is read. */
    settings?: SettingsInput;
    onProgress?: (message: string) => void;
    /** Ends model calls and commands, and rejects with its reason. */
    signal?: AbortSignal;
    /** What `onMemory` gave for the same work, so that an unchanged input is not judged again. Any other text is ignored. */
    memory?: string;
    /** Takes text to keep for the next audit. It holds the issue's requirements and lines of code. */
    onMemory?: (memory: string) => void;
}
/** Audits a change in a local repository. Rejects only for a wrong argument, with a SetupError, or when cancelled. */
export declare function audit(task: AuditTask, options: AuditOptions): Promise<Review>;
