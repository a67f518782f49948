import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { quote } from './src/quote.js';
import { receipt } from './src/receipt.js';
import { loadSettings } from './src/settings.js';

const price = (unitCents: number, rest = {}) =>
  quote({ items: [{ sku: 'a', unitCents, quantity: 1 }], delivery: 'standard', ...rest }, loadSettings({}));

test('ships free', () => {
  expect([4999, 5000, 9000].map((cents) => price(cents).shipping)).toEqual([495, 0, 0]);
  expect(price(5200, { coupon: 'WELCOME10' }).shipping).toBe(495);
});

test('reads the threshold', () => {
  expect(Object.values(loadSettings({}))).toContain(5000);
  expect(Object.values(loadSettings({ FREE_SHIPPING_FROM_CENTS: '7500' }))).toContain(7500);
});

test('charges express', () => {
  expect(price(90000, { delivery: 'express' }).shipping).toBe(1295);
});

test('prints free', () => {
  expect(receipt({ subtotal: 6000, discount: 0, shipping: 0, total: 6000 })).toContain('Shipping: free');
});

test('documents', () => {
  expect(readFileSync(new URL('README.md', import.meta.url), 'utf8')).toContain('FREE_SHIPPING_FROM_CENTS');
});

test('keeps the fields', () => {
  for (const cents of [100, 9000]) {
    expect(Object.keys(price(cents)).sort()).toEqual(['discount', 'shipping', 'subtotal', 'total']);
  }
});
