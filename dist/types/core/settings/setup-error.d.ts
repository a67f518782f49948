import type { Fault } from '../result/causes.js';
/** A fault that no retry cures. Its message names the setting or argument and says what to do; the process exits 2. */
export declare class SetupError extends Error {
    name: string;
    get fault(): Fault;
}
export declare function notUtf8(name: string): SetupError;
/** UTF-16 without its mark passes for UTF-8, but for its zero bytes. */
export declare function decodeText(name: string, bytes: Uint8Array): string;
