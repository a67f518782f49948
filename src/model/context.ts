import { CHARACTERS_PER_TOKEN, estimateTokens } from './size.js';

const MAX_ROOM = 240_000;
const MAX_REPLY_TOKENS = 32_000;
const KEPT_FOR_REPLY = 16_000;
const TEMPLATE_TOKENS = 256;
// No usable model holds less, so a smaller figure says nothing of the context.
const SMALLEST_WINDOW = 2000;
const SMALLEST_CAPACITY = 3000;
// The rest is for the system prompt and tool results.
const PROMPT_SHARE = 0.7;
// Even plain prose has fewer characters to a token.
const SPARSEST_TEXT = 5;

/** What is known of how much one model can hold. It only ever shrinks. */
export class Context {
  #window: number;
  #capacity = Infinity;

  constructor(window: number) {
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
    return Math.floor(Math.min(MAX_REPLY_TOKENS, left));
  }

  cannotHold(characters: number): boolean {
    return characters / SPARSEST_TEXT > this.#window;
  }

  /** Takes the server's word for the size of its context. True if that is news. */
  narrow(window: number | undefined): boolean {
    if (window === undefined || window < SMALLEST_WINDOW || window >= this.#window) return false;
    this.#window = window;
    return true;
  }

  /** A conversation of this size did not fit. */
  overflowed(characters: number): void {
    this.#capacity = Math.min(this.#capacity, Math.max(SMALLEST_CAPACITY, characters * 0.75));
  }
}
