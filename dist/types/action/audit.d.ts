import { type Orders } from '../gate/orders.js';
import { type Held } from '../gate/pinning.js';
import type { State } from '../gate/state.js';
import type { PullRequest } from '../github/pull-request.js';
import type { Assessment } from './assess.js';
import type { Job } from './job.js';
interface Brief {
    state: State;
    held: Held;
    orders: Orders;
    readAt: string;
}
/** Runs the review with what earlier runs and the maintainers have left, and works out what to leave for the next. */
export declare function audit(job: Job, pull: PullRequest, { state, held, orders, readAt }: Brief): Promise<Assessment>;
export {};
