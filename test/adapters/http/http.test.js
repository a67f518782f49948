import { expect, test } from 'vitest';
import { retryingFetch } from '../../../src/adapters/http/retrying-fetch.js';
import { collectPages } from '../../../src/adapters/http/pages.js';
import { parseRetryAfter } from '../../../src/adapters/http/retry.js';
import { startServer } from '../../support/tracker-server.js';

test.each([
  ['7', 7000],
  ['0.5', 500],
  ['Wed, 21 Oct 2015 07:28:00 GMT', 0],
  ['soon', undefined],
  [null, undefined],
])('Retry-After %j is a wait of %j ms', (header, wait) => expect(parseRetryAfter(header)).toBe(wait));

test('a list is read whole or refused, never cut short', async () => {
  const load = async (page = 1) => ({ items: [page], next: page < 3 ? page + 1 : null });
  const limit = { reason: 'Too long.', remedy: 'Shorten it.' };
  expect(await collectPages(load, { ...limit, maxPages: 3 })).toEqual([1, 2, 3]);
  await expect(collectPages(load, { ...limit, maxPages: 2 })).rejects.toMatchObject({ fault: { cause: 'too-large' } });
});

test.each([
  ['a passing outage', { status: 503 }, 5, 'GET', 200, 5],
  ['a lasting outage', { status: 503 }, 6, 'GET', 503, 5],
  ['a rate limit of two minutes', { status: 429, headers: { 'retry-after': '120' } }, 2, 'GET', 200, 2],
  ['rate limits past five minutes', { status: 429, headers: { 'retry-after': '120' } }, 3, 'GET', 429, 2],
  ['an outage of an hour', { status: 503, headers: { 'retry-after': '3600' } }, 1, 'GET', 503, 0],
  ['a comment that may have been created', { status: 502 }, 1, 'POST', 502, 0],
])('the GitHub client meets %s', async (_, reply, times, method, status, retries) => {
  const server = await startServer(() => ({ body: {} }));
  server.fail({ body: {}, ...reply }, times);
  const waits = [];
  const response = await retryingFetch(async (wait) => waits.push(wait))(`${server.url}/comments`, { method });
  expect([response.status, waits.length]).toEqual([status, retries]);
});
