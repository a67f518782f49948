import type { Fault } from '../result.js';
import type { Redact } from '../text/redact.js';
import type { Budget } from './budget.js';
import type { Tariff } from './catalogue.js';
import type { Context } from './context.js';
import { type Party } from './faults.js';
import type { Model, ModelReply, ModelRequest } from './model.js';
import { type Tokens } from './size.js';
export type Turn = Omit<ModelRequest, 'maxOutputTokens' | 'signal'>;
export type Sent = {
    ok: true;
    reply: ModelReply & {
        usage: Tokens;
    };
    model: string;
} | {
    ok: false;
    fault: Fault;
};
export type Send = (turn: Turn) => Promise<Sent>;
export interface Line {
    model: Model;
    party: Party;
    context: Context;
    budget: Budget;
    tariff: Tariff;
    signal: AbortSignal;
    redact: Redact;
    notice(text: string): void;
}
/** Gets one usable reply, within the retries, the budget and the deadline. A set-up fault is never tried again. */
export declare function caller(line: Line): Send;
