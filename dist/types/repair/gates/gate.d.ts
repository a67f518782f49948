import type { Gate } from '../../loop/attempt.js';
/** Passes, with `summary`, when there are no problems. */
export declare function gate(name: string, summary: string, problems: string[], output?: string): Gate;
