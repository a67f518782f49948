import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createApp } from './src/app.js';

function start(body = {}) {
  const clock = { now: Date.UTC(2026, 0, 1) };
  const app = createApp(() => clock.now);
  const created = app({ method: 'POST', path: '/links', body: { url: 'https://example.com/', slug: 'aa', ...body } });
  return { clock, created, get: (path: string) => app({ method: 'GET', path }) };
}

test('expires', () => {
  const { clock, get } = start({ ttlSeconds: 60 });
  clock.now += 59_999;
  expect(get('/aa').status).toBe(302);
  clock.now += 1;
  expect(get('/aa').status).toBe(410);
});

test('validates', () => {
  for (const ttlSeconds of [0, -1, 1.5, '60', null]) expect(start({ ttlSeconds }).created.status).toBe(400);
  expect(start({ ttlSeconds: 1 }).created.status).toBe(201);
});

test('shows expiry', () => {
  expect(start({ ttlSeconds: 60 }).get('/links/aa').body?.expiresAt).toBe('2026-01-01T00:01:00.000Z');
  expect(start().get('/links/aa').body?.expiresAt).toBeNull();
});

test('keeps permanent links', () => {
  const { clock, get } = start();
  clock.now += 1e13;
  expect(get('/aa').status).toBe(302);
});

test('documents', () => {
  expect(readFileSync(new URL('README.md', import.meta.url), 'utf8')).toContain('ttlSeconds');
});
