import { expect, test } from 'vitest';
import { quote } from '../src/quote.js';
import { loadSettings } from '../src/settings.js';

const items = [{ sku: 'mug', unitCents: 1000, quantity: 2 }];

test('adds shipping after the discount', () => {
  expect(quote({ items, delivery: 'standard', coupon: 'welcome10' }, loadSettings({})).total).toBe(2295);
});
