import type { ClientOptions, Endpoint } from '../endpoint.js';
import type { Model, ModelReply, ModelRequest } from '../model.js';
import { textsOf, totalInput } from '../size.js';
import { readCompletion, withWrittenCalls } from './chat-reply.js';
import { type ChatDialect, chooseFallback, FULL_DIALECT, mayCallTools, replyLimit, toBody } from './chat-request.js';
import { readUnlessRunaway } from './chat-runaway.js';
import { type Exchange, servedModel } from './exchange.js';
import { FeatureNegotiation } from './negotiation.js';

/** A model behind the chat completions API. */
export function chatModel(endpoint: Endpoint, access: ClientOptions): Model {
  const negotiation = new FeatureNegotiation<ChatDialect>({ ...FULL_DIALECT, effort: endpoint.effort ?? null });

  async function call(
    model: string,
    request: ModelRequest,
    exchange: Exchange,
    sent: ChatDialect,
  ): Promise<ModelReply> {
    // A patch or a draft may repeat itself with good reason.
    const response = await exchange(
      'chat/completions',
      request,
      toBody(model, request, sent),
      request.schema && readUnlessRunaway,
    );
    const reply = readCompletion(response);
    if (reply.stop === 'length' && !reply.text.trim()) {
      const notice = `${model} spent a whole reply on thinking, so it went on with thinking off.`;
      negotiation.fallBack({ change: { thinkingOff: true }, notice });
    }
    if (wasTruncated(request, reply, response) || filledTheContext(request, reply, sent))
      return { ...reply, stop: 'context' };
    return mayCallTools(request, sent) ? withWrittenCalls(reply, request.messages.length) : reply;
  }

  return servedModel(endpoint, access, (model, request, exchange) =>
    negotiation.send(
      (sent) => call(model, request, exchange, sent),
      (errorMessage, sent) => chooseFallback(model, request, errorMessage, sent),
    ),
  );
}

// Tokenizers split text at least this finely.
const WORD = /[^\s\p{L}\d]?\p{L}+|\d{1,3}|[^\s\p{L}\d]+/gu;
const MARGIN = 0.9;

/**
 * Ollama drops what does not fit, and says nothing. A gateway may count low for other reasons, such as a cache,
 * so for other servers the count must also be close to a multiple of 1,024.
 */
export function wasTruncated({ system, messages }: ModelRequest, { usage }: ModelReply, response: string): boolean {
  if (!usage) return false;
  const read = totalInput(usage);
  const round = read > 2000 && Math.abs(read - Math.round(read / 1024) * 1024) <= 8;
  if (!round && !response.includes('"fp_ollama"')) return false;
  const prompt = [system, ...messages.filter(({ role }) => role !== 'assistant').flatMap(textsOf)].join('\n');
  return read < Math.min(prompt.length / 4, prompt.match(WORD)?.length ?? 0) * MARGIN;
}

/** llama.cpp ends a reply short of its limit when the context is full. An empty reply is first retried with thinking off. */
export function filledTheContext(request: ModelRequest, { usage, stop, text }: ModelReply, sent: ChatDialect): boolean {
  if (!usage || stop !== 'length' || (!text.trim() && !sent.thinkingOff)) return false;
  return usage.output < Math.min(replyLimit(request, sent) * MARGIN, totalInput(usage) / 3);
}
