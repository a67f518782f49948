import type { Fault } from '../result.js';
import type { Settings } from '../settings.js';
import type { Price } from './catalogue.js';
import { type Tokens } from './size.js';
/** Permission for one call. `limit` is the fault to report if the reply needs more than the budget let it have. */
export interface Allowance {
    outputTokens: number;
    limit: Fault | null;
    release(): void;
}
/** One run's spending. Calls under way hold their worst case, so that parallel calls cannot overshoot together. */
export declare class Budget {
    #private;
    constructor(limits: Pick<Settings, 'max-cost' | 'token-budget'>);
    get spent(): {
        calls: number;
        input_tokens: number;
        output_tokens: number;
        cost: number | null;
    };
    charge(tokens: Tokens, price: Price | null): void;
    allow(wanted: Tokens, price: Price | null): Promise<Allowance | Fault>;
}
