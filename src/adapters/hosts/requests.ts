// What the requests to every code host have in common.
import type { Fault } from '../../core/result/causes.js';
import { clipEnd } from '../../core/text/clip.js';
import { API_DELAYS, startRetries } from '../http/retry.js';
import { NETWORK_REMEDY } from '../workspace/network.js';

interface Refusal {
  /** The host's name, such as GitHub. */
  host: string;
  /** Completes "Could not". */
  to: string;
  /** What to do about a 403, and about a 404. */
  remedies: [string, string];
}

export class HostError extends Error {
  override name = 'HostError';
  readonly status: number;
  readonly fault: Fault;

  constructor({ host, to, remedies: [forbidden, notFound] }: Refusal, status: number, detail: string) {
    const what =
      status === 407 ? `a proxy or TLS error blocked the connection to ${host}` : `${host} answered ${status}`;
    super(`Could not ${to}: ${what} (${clipEnd(detail, 300)}).`);
    const remedies: Record<number, string> = {
      401: 'Give a valid github-token.',
      403: forbidden,
      404: notFound,
      407: NETWORK_REMEDY,
      429: 'Run again once the rate limit has reset.',
    };
    this.status = status;
    this.fault = {
      cause: [401, 403, 404, 407].includes(status) ? 'setup' : 'github',
      reason: this.message,
      remedy: remedies[status] ?? `Run again; if it keeps failing, check the status of ${host}.`,
      ...(status === 429 && { limit: 'rate' }),
    };
  }
}

/** Null when the host answers with one of these statuses. */
export function nullOnStatus<T>(statuses: number[], request: Promise<T>): Promise<T | null> {
  return request.catch((error: unknown) => {
    if (error instanceof HostError && statuses.includes(error.status)) return null;
    throw error;
  });
}

/** No host has an idempotency key, so after a failure this looks for the item before it retries. Null if it is there. */
export async function createOnce<T>(create: () => Promise<T>, landed: () => Promise<boolean>): Promise<T | null> {
  const retry = startRetries(API_DELAYS);
  for (;;) {
    try {
      return await create();
    } catch (error) {
      if (!(error instanceof HostError) || error.status < 500 || !(await retry('unreachable'))) throw error;
      if (await landed()) return null;
    }
  }
}

/** Posts a comment once and gives its id. Its first line holds the marker that tells our comments apart. */
export async function commentOnce(
  body: string,
  create: () => Promise<{ id: number }>,
  comments: () => Promise<{ id: number; ours: boolean; body: string }[]>,
): Promise<number> {
  const firstLine = (text: string) => text.split(/\r?\n/, 1).join('');
  const posted = async () =>
    (await comments()).findLast((each) => each.ours && firstLine(each.body) === firstLine(body));
  const created = await createOnce(create, async () => (await posted()) !== undefined);
  return created?.id ?? (await posted())?.id ?? 0;
}
