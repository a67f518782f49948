import type { Settings } from '../../../core/settings/settings.js';
import { CallError } from '../call-error.js';
import type { ModelReply } from '../model.js';

const MAX_CONCESSIONS = 12;
// llama.cpp refuses a parameter with 500, and routers with 404.
const ABOUT_THE_BODY = /^HTTP (?:400|404|422|500|501)/;

export type Effort = NonNullable<Settings['effort']>;

/** Something to do without. One that can make an answer worse has a `notice`. */
export interface Concession<Dialect> {
  change: Partial<Dialect>;
  notice?: string | undefined;
}

/** Finds out what one server takes. A dialect starts at the best, and falls back for good when a part is refused. */
export class Negotiation<Dialect extends object> {
  #dialect: Dialect;
  readonly #notices = new Set<string>();

  constructor(best: Dialect) {
    this.#dialect = best;
  }

  concede({ change, notice }: Concession<Dialect>): void {
    this.#dialect = { ...this.#dialect, ...change };
    if (notice) this.#notices.add(notice);
  }

  /** `answer` gets the complaint in lower case, and gives null if it is about nothing that can go. */
  async send(
    call: (dialect: Dialect) => Promise<ModelReply>,
    answer: (complaint: string, sent: Dialect) => Concession<Dialect> | null,
  ): Promise<ModelReply> {
    for (let concessions = 0; ; concessions++) {
      const sent = this.#dialect;
      try {
        const reply = await call(sent);
        return this.#notices.size > 0 ? { ...reply, notices: [...this.#notices] } : reply;
      } catch (error) {
        const concession =
          isNegotiable(error) && concessions < MAX_CONCESSIONS && answer(error.message.toLowerCase(), sent);
        if (!concession) throw error;
        this.concede(concession);
      }
    }
  }
}

function isNegotiable(error: unknown): error is CallError {
  return (
    error instanceof CallError && !['context', 'billing'].includes(error.failure) && ABOUT_THE_BODY.test(error.message)
  );
}

export const NO_STREAMING = /\bstream(?:ing)?\b.{0,60}support|(?:support|verified).{0,60}\bstream(?:ing)?\b/;

export const withoutSchema = (model: string) =>
  `The server refused a JSON schema for ${model}, so only the prompt describes the form of its replies.`;

/** For a server that refused the effort that was `sent`. Our own default goes without a notice. */
export function otherEffort(
  model: string,
  sent: Effort,
  wanted: Effort | undefined,
): Concession<{ effort: Effort | null }> {
  const effort = sent === 'max' || sent === 'xhigh' ? 'high' : null;
  const notice = `The server refused effort ${sent} for ${model}, which ran with ${effort ? `effort ${effort}` : 'its own default'}. Change effort.`;
  return { change: { effort }, notice: wanted && notice };
}

/** For a model that used up a whole reply at the effort that was `sent`. */
export function lessEffort(model: string, sent: Effort | null): Concession<{ effort: Effort | null }> {
  if (sent === null || sent === 'low') return { change: {} };
  const effort = sent === 'medium' ? 'low' : 'medium';
  return {
    change: { effort },
    notice: `${model} used up a whole reply at effort ${sent}, so it went on at ${effort}.`,
  };
}
