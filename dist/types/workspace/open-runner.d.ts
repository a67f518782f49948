import type { Settings } from '../settings.js';
import type { Redact } from '../text/redact.js';
import type { Runner } from './runner.js';
export interface RunnerOptions {
    /** Where dependencies may be installed already. It is never written to. */
    checkout: string | null;
    env: NodeJS.ProcessEnv;
    signal: AbortSignal;
    redact: Redact;
    /** A fork's or Dependabot's code, in a job that has secrets. */
    untrusted: boolean;
}
export declare function openRunner(settings: Settings, options: RunnerOptions): Runner & {
    notices(): string[];
    close(): void;
};
