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

interface Reservation {
  tokens: number;
  cost: number;
  released: Promise<void>;
}

/** One run's spending. Each running call reserves its highest possible cost, so parallel calls cannot overspend together. */
export class Budget {
  readonly #limits: Pick<Settings, 'max-cost' | 'token-budget'>;
  readonly #reservations = new Set<Reservation>();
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
    while (this.#reservations.size > 0 && this.#affordable(wanted.input, price).output < wanted.output) {
      await Promise.race([...this.#reservations].map((reservation) => reservation.released));
    }
    const { output, limit } = this.#affordable(wanted.input, price);
    if (output < Math.min(wanted.output, SHORTEST_USEFUL_REPLY)) return limit;
    const outputTokens = Math.min(output, wanted.output);
    const release = this.#reserve({ input: wanted.input, output: outputTokens }, price);
    return { outputTokens, limit: output < wanted.output ? limit : null, release };
  }

  #reserve(tokens: Tokens, price: Price | null): () => void {
    let wake: () => void;
    const released = new Promise<void>((resolve) => {
      wake = resolve;
    });
    const reservation = { tokens: tokens.input + tokens.output, cost: costOf(tokens, price), released };
    this.#reservations.add(reservation);
    return () => {
      this.#reservations.delete(reservation);
      wake();
    };
  }

  /** The longest reply that both max-cost and token-budget allow. */
  #affordable(input: number, price: Price | null): { output: number; limit: Fault } {
    const { 'max-cost': maxCost, 'token-budget': tokenBudget } = this.#limits;
    const reserved = (key: 'tokens' | 'cost') =>
      [...this.#reservations].reduce((sum, reservation) => sum + reservation[key], 0);
    const used = this.#spent.input_tokens + this.#spent.output_tokens;
    const byTokens = tokenBudget - used - reserved('tokens') - input;
    const dollars = maxCost - this.#spent.cost - reserved('cost') - costOf({ input, output: 0 }, price);
    const byCost = affordableReplyTokens(dollars, price);
    return byCost < byTokens
      ? { output: byCost, limit: limitFault('max-cost', `$${maxCost}`, `$${this.#spent.cost.toFixed(4)}`) }
      : { output: byTokens, limit: limitFault('token-budget', count(tokenBudget, 'token'), count(used, 'token')) };
  }
}

function affordableReplyTokens(dollars: number, price: Price | null): number {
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

function limitFault(setting: 'max-cost' | 'token-budget', limit: string, spent: string): Fault {
  return {
    cause: 'too-large',
    reason: `The next reply would take the run past ${setting} (${limit}), with ${spent} spent.`,
    remedy: `Raise ${setting}, or split the work into smaller parts.`,
    limit: setting,
  };
}
