import type { Picture } from '../../core/result/issue.js';
export type JsonSchema = Record<string, unknown>;
export interface ToolCall {
    id: string;
    name: string;
    arguments: unknown;
}
export type { Picture };
export declare function dataUrl({ mediaType, data }: Picture): string;
export type Message = {
    role: 'user';
    text: string;
    pictures?: Picture[];
    breaks?: number[];
} | {
    role: 'assistant';
    text: string;
    toolCalls: ToolCall[];
    native?: unknown;
} | {
    role: 'tool';
    results: {
        id: string;
        text: string;
    }[];
};
export interface ModelRequest {
    /** Which job is asking: `requirements`, `judge`, `critique`, ... */
    purpose: string;
    system: string;
    messages: Message[];
    /** The reply must be JSON of this shape. The system prompt describes it too. */
    schema?: JsonSchema;
    tools?: {
        name: string;
        description: string;
        parameters: JsonSchema;
    }[];
    /** The model may call no tool in this turn. */
    mustAnswer?: boolean;
    maxOutputTokens: number;
    signal?: AbortSignal;
}
export interface ModelReply {
    text: string;
    toolCalls?: ToolCall[];
    /** Default `end`. */
    stop?: 'end' | 'length' | 'refusal' | 'context';
    /** With `stop: 'refusal'`, the provider's name for the kind of refusal. */
    refusalCategory?: string;
    /** Estimated from the text when absent. `input` leaves out the cached tokens. */
    usage?: {
        input: number;
        output: number;
        cacheRead?: number;
        cacheWrite?: number;
    };
    /** The provider's own form of this turn, handed back unchanged when the conversation goes on. */
    native?: unknown;
    /** Notices for the maintainer, such as a feature that the server refused. */
    notices?: string[];
}
/** What the library's functions take as their model. `complete` rejects when the call fails. */
export interface Model {
    name: string;
    /** Ask it a control question with a known answer, and use none of its judgement if it gets that wrong. */
    needsControl?: boolean;
    complete(request: ModelRequest): Promise<ModelReply>;
}
