import type { Review } from '../result.js';
import { type Surroundings } from '../services.js';
import type { OpenChange } from '../workspace/change.js';
import type { ReviewRequest } from './request.js';
/** A review with nothing remembered, as the CLI and the library run it. Closes the change. */
export declare function reviewOnce(request: Omit<ReviewRequest, 'services'> & {
    change: OpenChange;
}, surroundings: Surroundings): Promise<Review>;
