import type { Endpoint } from './endpoint.js';
import type { ModelRequest } from './model.js';
/** Gets `route`, or posts `body` to it. Rejects with a CallError. */
export type Exchange = (route: string, request: ModelRequest, body?: object) => Promise<string>;
/** Node's own `fetch` gives up after 300 silent seconds, hence undici's. `silence` is in milliseconds. */
export declare function exchanger({ url, key }: Endpoint, silence: number): Exchange;
