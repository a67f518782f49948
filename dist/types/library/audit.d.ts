import type { Model } from '../model/model.js';
import type { Review } from '../result.js';
import type { SettingsInput } from '../settings.js';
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
}
/** Audits a change in a local repository. Rejects, with a SetupError, only for a wrong argument. */
export declare function audit(task: AuditTask, options: AuditOptions): Promise<Review>;
