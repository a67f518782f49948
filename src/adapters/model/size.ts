import type { Settings } from '../../core/settings/settings.js';
import type { Message, ModelReply, ModelRequest, Picture } from './model.js';

/** What a model reads in one call. */
export type Prompt = Pick<ModelRequest, 'system' | 'messages' | 'tools'>;
export type Tokens = NonNullable<ModelReply['usage']>;

/** Low on purpose: code takes more tokens than prose. */
const CHARACTERS_PER_TOKEN = 3;

// Roughly what a screenshot costs.
const PICTURE_TOKENS = 2000;

export function picturesOf(message: Message): Picture[] {
  return message.role === 'user' ? (message.pictures ?? []) : [];
}

export function textsOf(message: Message): string[] {
  if (message.role === 'user') return [message.text];
  if (message.role === 'tool') return message.results.map((result) => result.text);
  return [message.text, ...message.toolCalls.map((call) => JSON.stringify(call))];
}

export function charactersOf({ system, messages, tools }: Prompt): number {
  const parts = [system, tools ? JSON.stringify(tools) : '', ...messages.flatMap(textsOf)];
  const pictures = messages.flatMap(picturesOf).length;
  return parts.reduce((sum, part) => sum + part.length, pictures * PICTURE_TOKENS * CHARACTERS_PER_TOKEN);
}

export function estimateTokens(characters: number): number {
  return Math.ceil(characters / CHARACTERS_PER_TOKEN);
}

export function tokensOf(prompt: Prompt, reply: ModelReply): Tokens {
  if (reply.usage) return reply.usage;
  const written = textsOf({ role: 'assistant', text: reply.text, toolCalls: reply.toolCalls ?? [] }).join('');
  return { input: estimateTokens(charactersOf(prompt)), output: estimateTokens(written.length) };
}

export function totalInput({ input, cacheRead = 0, cacheWrite = 0 }: Tokens): number {
  return input + cacheRead + cacheWrite;
}

const MAX_ROOM = 240_000;
const MAX_REPLY_TOKENS = 32_000;
// Thinking counts as part of the reply.
const MAX_DEEP_REPLY_TOKENS = 64_000;
const KEPT_FOR_REPLY = 16_000;
const TEMPLATE_TOKENS = 256;
// No usable model holds less, so a smaller number in an error is not the context size.
const SMALLEST_WINDOW = 2000;
const SMALLEST_CAPACITY = 3000;
// The rest is for the system prompt and tool results.
const PROMPT_SHARE = 0.7;
// An upper bound: even plain prose has fewer characters for each token.
const MAX_CHARACTERS_PER_TOKEN = 5;

/** What is known of how much one model can hold. It only ever shrinks. */
export class ContextWindow {
  readonly #longestReply: number;
  #window: number;
  #capacity = Infinity;

  constructor(window: number, effort?: Settings['effort']) {
    this.#longestReply = effort === 'xhigh' || effort === 'max' ? MAX_DEEP_REPLY_TOKENS : MAX_REPLY_TOKENS;
    this.#window = window;
  }

  /** Characters that a whole conversation may have. */
  get capacity(): number {
    const forReply = Math.min(KEPT_FOR_REPLY, this.#window / 4);
    return Math.floor(Math.min(this.#capacity, (this.#window - forReply) * CHARACTERS_PER_TOKEN));
  }

  get room(): number {
    return Math.floor(Math.min(MAX_ROOM, this.capacity * PROMPT_SHARE));
  }

  /** Some servers refuse a request whose prompt and longest reply together exceed the context. */
  replyTokens(characters: number): number {
    const left = Math.max(this.#window - estimateTokens(characters) - TEMPLATE_TOKENS, this.#window / 8);
    return Math.floor(Math.min(this.#longestReply, left));
  }

  cannotHold(characters: number): boolean {
    return characters / MAX_CHARACTERS_PER_TOKEN > this.#window;
  }

  /** Adopts the context size that the server reported. */
  narrow(window: number | undefined): void {
    if (window !== undefined && window >= SMALLEST_WINDOW) this.#window = Math.min(this.#window, window);
  }

  /** Records that a conversation of this size did not fit. */
  overflowed(characters: number): void {
    this.#capacity = Math.min(this.#capacity, Math.max(SMALLEST_CAPACITY, characters * 0.75));
  }
}
