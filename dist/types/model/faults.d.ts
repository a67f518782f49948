import type { Fault } from '../result.js';
import type { CallError } from './call-error.js';
import { type Endpoint } from './endpoint.js';
/** Whose fault it is: the main model's or the critic's. An injected model has no endpoint. */
export interface Party {
    prefix: '' | 'critic-';
    endpoint: Endpoint | null;
}
/** A reply that came, and is of no use. */
export type Flaw = 'empty' | 'thinking' | 'cut-off' | 'refusal' | 'invalid';
export declare function noKeyFault({ prefix, endpoint }: Party & {
    endpoint: Endpoint;
}): Fault;
export declare function callFault(party: Party, error: CallError, detail: string): Fault;
export declare function flawFault(party: Party, flaw: Flaw, detail?: string): Fault;
export declare function overflowFault(party: Party, characters: number): Fault;
export declare function timeoutFault(party: Party): Fault;
