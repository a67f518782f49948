import type { Settings } from '../../../core/settings/settings.js';
import { CallError } from '../call-error.js';
import type { ModelReply } from '../model.js';

const MAX_FALLBACKS = 12;
// llama.cpp refuses a parameter with 500, and routers with 404.
const ABOUT_THE_BODY = /^HTTP (?:400|404|422|500|501)/;

export type Effort = NonNullable<Settings['effort']>;

/** A feature to drop. If that can make answers worse, it has a `notice`. */
export interface Fallback<Dialect> {
  change: Partial<Dialect>;
  notice?: string | undefined;
}

/** Finds out which features a server supports. It starts with all, and drops one for the rest of the run when it is refused. */
export class FeatureNegotiation<Dialect extends object> {
  #dialect: Dialect;
  readonly #notices = new Set<string>();

  constructor(best: Dialect) {
    this.#dialect = best;
  }

  fallBack({ change, notice }: Fallback<Dialect>): void {
    this.#dialect = { ...this.#dialect, ...change };
    if (notice) this.#notices.add(notice);
  }

  /** `answer` gets the error message in lower case. It returns null if dropping a feature would not help. */
  async send(
    call: (dialect: Dialect) => Promise<ModelReply>,
    answer: (errorMessage: string, sent: Dialect) => Fallback<Dialect> | null,
  ): Promise<ModelReply> {
    for (let fallbacks = 0; ; fallbacks++) {
      const sent = this.#dialect;
      try {
        const reply = await call(sent);
        return this.#notices.size > 0 ? { ...reply, notices: [...this.#notices] } : reply;
      } catch (error) {
        const fallback = isNegotiable(error) && fallbacks < MAX_FALLBACKS && answer(error.message.toLowerCase(), sent);
        if (!fallback) throw error;
        this.fallBack(fallback);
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

// A gateway may turn a schema into a tool that the model must call, which newer Claude models refuse.
export const FORCED_TOOL = /tool_choice.{0,40}\b(?:any|force[ds]?)\b/;

export const withoutSchema = (model: string) =>
  `The server refused a JSON schema for ${model}, so only the prompt describes the form of its replies.`;

/** For a server that refused the effort that was `sent`. There is a notice only if the user chose the effort. */
export function otherEffort(
  model: string,
  sent: Effort,
  wanted: Effort | undefined,
): Fallback<{ effort: Effort | null }> {
  const effort = sent === 'max' || sent === 'xhigh' ? 'high' : null;
  const notice = `The server refused effort ${sent} for ${model}, which ran with ${effort ? `effort ${effort}` : 'its own default'}. Change effort.`;
  return { change: { effort }, notice: wanted && notice };
}

/** For a model that used up a whole reply at the effort that was `sent`. */
export function lessEffort(model: string, sent: Effort | null): Fallback<{ effort: Effort | null }> {
  if (sent === null || sent === 'low') return { change: {} };
  const effort = sent === 'medium' ? 'low' : 'medium';
  return {
    change: { effort },
    notice: `${model} used up a whole reply at effort ${sent}, so it went on at ${effort}.`,
  };
}
