import { type State } from '../gate/state.js';
import type { Comment } from './pull-request.js';
/** Only the pull request and the gate that wrote a state can open it. */
export declare function stateKey(secret: string, place: {
    repositoryId: string;
    number: number;
    gateId: string;
}): Buffer;
/** With a key, all of it, encrypted and authenticated. Without, the ledger alone. */
export declare function writeState(state: State, key: Buffer | null): {
    stored: string;
    shrunk: boolean;
};
/** Null for a state that was altered, or written with another key or by another release. */
export declare function readState(comment: Comment | null, key: Buffer | null): State | null;
