import { expect, test } from 'vitest';
import { createApp } from '../src/app.js';

test('redirects to the target and counts the visit', () => {
  const app = createApp();
  app({ method: 'POST', path: '/links', body: { url: 'https://example.com/a', slug: 'aa' } });
  expect(app({ method: 'GET', path: '/aa' })).toEqual({ status: 302, location: 'https://example.com/a' });
  expect(app({ method: 'GET', path: '/links/aa' }).body?.visits).toBe(1);
});
