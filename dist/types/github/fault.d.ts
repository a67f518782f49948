import type { Fault } from '../result.js';
/** Names whatever went wrong while loading a pull request. */
export declare function faultOf(error: unknown): Fault;
