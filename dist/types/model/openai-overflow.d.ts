import type { ModelReply, ModelRequest } from './model.js';
import { type Dialect } from './openai-body.js';
/**
 * Ollama drops what does not fit, and says nothing. A gateway may count low for other reasons, such as a cache,
 * so elsewhere the count must also be a context's round size.
 */
export declare function wasTruncated({ system, messages }: ModelRequest, { usage }: ModelReply, response: string): boolean;
/** llama.cpp ends a reply short of its limit when the context is full. Thinking gets one try without it first. */
export declare function filledTheContext(request: ModelRequest, { usage, stop, text }: ModelReply, sent: Dialect): boolean;
