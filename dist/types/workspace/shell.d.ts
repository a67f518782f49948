import type { Redact } from '../text/redact.js';
export interface Launch {
    bash: string;
    /** The sandbox's program and arguments, or nothing. */
    prefix: string[];
    cwd: string;
    env: Record<string, string>;
}
export type Ending = {
    kind: 'exited';
    exitCode: number;
    output: string;
} | {
    kind: 'timed-out';
    output: string;
} | {
    kind: 'stopped';
} | {
    kind: 'not-started';
    message: string;
};
export declare function runShell(command: string, { bash, prefix, cwd, env }: Launch, { seconds, signal, redact }: {
    seconds: number;
    signal: AbortSignal;
    redact: Redact;
}): Promise<Ending>;
