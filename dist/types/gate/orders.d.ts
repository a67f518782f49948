import type { Comment } from '../github/pull-request.js';
import type { Binding, Ledger, Shown } from './ledger.js';
import type { Waiver } from './waivers.js';
export type BoundWaiver = Binding & Waiver;
/** What the maintainers' commands come to. */
export interface Orders {
    waivers: BoundWaiver[];
    /** Judge afresh. */
    recheck: boolean;
    /** Also let go of the requirements that were held after a failing verdict. */
    release: boolean;
    notices: string[];
}
interface Context {
    ledger: Ledger;
    /** The pull request's. */
    author: string | null;
    selfWaivers: boolean;
}
/** `comments` are those of people with write permission. Deleting or editing one takes its waiver back. */
export declare function readOrders(comments: Comment[], { ledger, author, selfWaivers }: Context): Orders;
export declare function lapseNotices(waivers: BoundWaiver[], shown: Shown[]): string[];
export {};
