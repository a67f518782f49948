import type { ModelReply } from './model.js';
/** Reads server-sent events, or the one JSON object of a server that does not stream. */
export declare function readCompletion(body: string): ModelReply;
export declare function parseOrKeep(json: string): unknown;
/** The message, with the fields that say what kind of error it is. */
export declare function errorText(body: unknown): string;
