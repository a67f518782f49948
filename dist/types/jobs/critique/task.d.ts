import { SetupError } from '../../core/settings/setup-error.js';
/** A finished piece of work. */
export interface CritiqueTask {
    original_request: string;
    final_response: string;
    /** What was done, as text or as any JSON value. */
    tool_trace?: unknown;
}
export declare const MAX_TASK_CHARACTERS = 20000000;
export declare const TASK_TOO_LARGE = "It is over 20,000,000 characters. Shorten the tool results in tool_trace.";
export declare const refuseTask: (problem: string) => SetupError;
export declare function parseTask(json: string): unknown;
/** Throws a SetupError. Other keys are ignored, unless one looks like a misspelling of a key that is absent. */
export declare function checkTask(given: unknown): CritiqueTask;
