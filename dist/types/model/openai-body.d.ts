import type { ModelRequest } from './model.js';
/** What a server has shown that it takes. Each starts at the best, and falls back when the server refuses it. */
export interface Dialect {
    tools: boolean;
    format: 'json_schema' | 'json_object' | null;
    limitName: 'max_tokens' | 'max_completion_tokens';
    longestReply: number;
    streamOptions: boolean;
    stream: boolean;
    systemRole: boolean;
    /** Thinking once used up a whole reply. */
    overthinks: boolean;
    templateSwitch: boolean;
    effortSwitch: boolean;
}
export declare const FULL_DIALECT: Dialect;
export declare function replyLimit(request: ModelRequest, dialect: Dialect): number;
export declare function toBody(model: string, request: ModelRequest, dialect: Dialect): Record<string, unknown>;
/** What to do without, given the server's complaint about `body`. Null if it is about nothing that can go. */
export declare function concession(body: Record<string, unknown>, sent: Dialect, complaint: string): Partial<Dialect> | null;
