import type { Redact } from '../text/redact.js';
import type { Asker, Question } from './asker.js';
import type { Send } from './caller.js';
import type { Context } from './context.js';
import { type Party } from './faults.js';
export interface Channel {
    party: Party;
    context: Context;
    redact: Redact;
    needsControl: boolean;
    /** Starts one conversation. */
    open(question: Question): Send;
}
export declare function createAsker(channel: Channel): Asker;
