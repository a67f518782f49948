import { z } from 'zod';
import { CallError } from '../call-error.js';
import { isListed } from '../catalogue.js';
import { type Endpoint, originOf } from '../endpoint.js';
import type { Model, ModelReply, ModelRequest } from '../model.js';
import { textsOf, totalInput } from '../size.js';
import { parseOrKeep, readCompletion, withWrittenCalls } from './chat-reply.js';
import { concession, type Dialect, FULL_DIALECT, replyLimit, toBody } from './chat-request.js';
import { type Exchange, exchanger } from './exchange.js';

const MAX_CONCESSIONS = 12;

/** A model behind the chat completions API. */
export function openAiModel(endpoint: Endpoint, silence: number): Model {
  const exchange = exchanger(endpoint, silence);
  const dialect = { ...FULL_DIALECT };
  let name = endpoint.model;
  return {
    get name() {
      return name ?? `the model at ${originOf(endpoint.url)}`;
    },
    needsControl: !isListed(endpoint.model),
    async complete(request) {
      name ??= await onlyModel(exchange, request);
      for (let concessions = 0; ; concessions++) {
        const sent = { ...dialect };
        const body = toBody(name, request, sent);
        try {
          const response = await exchange('chat/completions', request, body);
          const reply = readCompletion(response);
          if (reply.stop === 'length' && !reply.text.trim()) dialect.overthinks = true;
          const overflowed = wasTruncated(request, reply, response) || filledTheContext(request, reply, sent);
          if (overflowed) return { ...reply, stop: 'context' };
          return body.tools ? withWrittenCalls(reply, request.messages.length) : reply;
        } catch (error) {
          const change =
            mayBeAboutTheBody(error) && concessions < MAX_CONCESSIONS && concession(body, sent, error.message);
          if (!change) throw error;
          Object.assign(dialect, change);
        }
      }
    },
  };
}

/** llama.cpp refuses a parameter with 500, and routers with 404. */
function mayBeAboutTheBody(error: unknown): error is CallError {
  return (
    error instanceof CallError && error.failure !== 'context' && /^HTTP (?:400|404|422|500|501)/.test(error.message)
  );
}

const listSchema = z.object({ data: z.array(z.object({ id: z.string() })) });

async function onlyModel(exchange: Exchange, request: ModelRequest): Promise<string> {
  const list = await exchange('models', request).catch((error: CallError) => {
    throw error.failure === 'url' && error.message.startsWith('HTTP 40')
      ? new CallError('model', 'none is named, and it lists none')
      : error;
  });
  const ids = listSchema.safeParse(parseOrKeep(list)).data?.data.map(({ id }) => id) ?? [];
  if (ids.length === 1 && ids[0]) return ids[0];
  throw new CallError('model', `none is named, and it lists ${ids.slice(0, 8).join(', ') || 'none'}`);
}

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
