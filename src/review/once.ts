import type { Review } from '../result.js';
import { review } from '../review.js';
import { openServices, type Surroundings } from '../entry/services.js';
import type { OpenChange } from '../workspace/change.js';
import type { ReviewRequest } from './request.js';

/** A review with nothing remembered, as the CLI and the library run it. Closes the change. */
export async function reviewOnce(
  request: Omit<ReviewRequest, 'services'> & { change: OpenChange },
  surroundings: Surroundings,
): Promise<Review> {
  const services = openServices(request.settings, surroundings);
  try {
    return (await review({ ...request, services })).review;
  } finally {
    services.close();
    request.change.close();
  }
}
