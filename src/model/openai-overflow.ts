import type { ModelReply, ModelRequest } from './model.js';
import { type Dialect, replyLimit } from './openai-body.js';
import { textsOf, totalInput } from './size.js';

// Tokenizers split text at least this finely.
const WORD = /[^\s\p{L}\d]?\p{L}+|\d{1,3}|[^\s\p{L}\d]+/gu;
const MARGIN = 0.9;

/**
 * Ollama drops what does not fit, and says nothing. A gateway may count low for other reasons, such as a cache,
 * so elsewhere the count must also be a context's round size.
 */
export function wasTruncated({ system, messages }: ModelRequest, { usage }: ModelReply, response: string): boolean {
  if (!usage) return false;
  const read = totalInput(usage);
  const round = read > 2000 && Math.abs(read - Math.round(read / 1024) * 1024) <= 8;
  if (!round && !response.includes('"fp_ollama"')) return false;
  const prompt = [system, ...messages.filter(({ role }) => role !== 'assistant').flatMap(textsOf)].join('\n');
  return read < Math.min(prompt.length / 4, prompt.match(WORD)?.length ?? 0) * MARGIN;
}

/** llama.cpp ends a reply short of its limit when the context is full. Thinking gets one try without it first. */
export function filledTheContext(request: ModelRequest, { usage, stop, text }: ModelReply, sent: Dialect): boolean {
  if (!usage || stop !== 'length' || (!text.trim() && !sent.overthinks)) return false;
  return usage.output < Math.min(replyLimit(request, sent) * MARGIN, totalInput(usage) / 3);
}
