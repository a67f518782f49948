import type { Fault } from '../../core/result/review.js';
import type { Settings } from '../../core/settings/settings.js';
import { count } from '../../core/text/clip.js';
import type { Price } from './catalogue.js';
import { type Tokens, totalInput } from './size.js';

const SHORTEST_USEFUL_REPLY = 256;

/** Permission for one call. `limit` is the fault to report if the reply needs more than the budget let it have. */
export interface Allowance {
  outputTokens: number;
  limit: Fault | null;
  release(): void;
}

interface Hold {
  tokens: number;
  cost: number;
  released: Promise<void>;
}

/** One run's spending. Calls under way hold their worst case, so that parallel calls cannot overshoot together. */
export class Budget {
  readonly #limits: Pick<Settings, 'max-cost' | 'token-budget'>;
  readonly #holds = new Set<Hold>();
  readonly #spent = { calls: 0, input_tokens: 0, output_tokens: 0, cost: 0 };
  #unpriced = false;

  constructor(limits: Pick<Settings, 'max-cost' | 'token-budget'>) {
    this.#limits = limits;
  }

  get spent() {
    return { ...this.#spent, cost: this.#unpriced ? null : Number(this.#spent.cost.toFixed(6)) };
  }

  charge(tokens: Tokens, price: Price | null): void {
    this.#spent.calls += 1;
    this.#spent.input_tokens += totalInput(tokens);
    this.#spent.output_tokens += tokens.output;
    this.#spent.cost += costOf(tokens, price);
    this.#unpriced ||= price === null;
  }

  async allow(wanted: Tokens, price: Price | null): Promise<Allowance | Fault> {
    while (this.#holds.size > 0 && this.#affordable(wanted.input, price).output < wanted.output) {
      await Promise.race([...this.#holds].map((hold) => hold.released));
    }
    const { output, limit } = this.#affordable(wanted.input, price);
    if (output < Math.min(wanted.output, SHORTEST_USEFUL_REPLY)) return limit;
    const outputTokens = Math.min(output, wanted.output);
    const release = this.#hold({ input: wanted.input, output: outputTokens }, price);
    return { outputTokens, limit: output < wanted.output ? limit : null, release };
  }

  #hold(tokens: Tokens, price: Price | null): () => void {
    let wake: () => void;
    const released = new Promise<void>((resolve) => {
      wake = resolve;
    });
    const hold = { tokens: tokens.input + tokens.output, cost: costOf(tokens, price), released };
    this.#holds.add(hold);
    return () => {
      this.#holds.delete(hold);
      wake();
    };
  }

  /** The longest reply that the tighter limit pays for. */
  #affordable(input: number, price: Price | null): { output: number; limit: Fault } {
    const { 'max-cost': maxCost, 'token-budget': tokenBudget } = this.#limits;
    const held = (key: 'tokens' | 'cost') => [...this.#holds].reduce((sum, hold) => sum + hold[key], 0);
    const used = this.#spent.input_tokens + this.#spent.output_tokens;
    const byTokens = tokenBudget - used - held('tokens') - input;
    const dollars = maxCost - this.#spent.cost - held('cost') - costOf({ input, output: 0 }, price);
    const byCost = replyPaidBy(dollars, price);
    return byCost < byTokens
      ? { output: byCost, limit: exhausted('max-cost', `$${maxCost}`, `$${this.#spent.cost.toFixed(4)}`) }
      : { output: byTokens, limit: exhausted('token-budget', count(tokenBudget, 'token'), count(used, 'token')) };
  }
}

function replyPaidBy(dollars: number, price: Price | null): number {
  if (price === null) return Infinity;
  if (dollars < 0) return 0;
  return price.output === 0 ? Infinity : Math.floor((dollars * 1e6) / price.output);
}

function costOf({ input, output, cacheRead = 0, cacheWrite = 0 }: Tokens, price: Price | null): number {
  if (price === null) return 0;
  return (
    (input * price.input + output * price.output + cacheRead * price.cacheRead + cacheWrite * price.cacheWrite) / 1e6
  );
}

function exhausted(setting: 'max-cost' | 'token-budget', limit: string, spent: string): Fault {
  return {
    cause: 'too-large',
    reason: `The next reply would take the run past ${setting} (${limit}), with ${spent} spent.`,
    remedy: `Raise ${setting}, or split the work into smaller parts.`,
    limit: setting,
  };
}
