import { expect, test } from 'vitest';
import { median, proportion } from '../../eval/statistics.js';

test.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
  [20, 20, 0.8389, 1],
])('%i of %i has the Wilson interval %f to %f', (count, total, low, high) => {
  expect(proportion(count, total)).toEqual({
    count,
    total,
    rate: count / total,
    low: expect.closeTo(low, 4),
    high: expect.closeTo(high, 4),
  });
});

test('a proportion of nothing has no rate', () => {
  expect(proportion(0, 0)).toMatchObject({ rate: null, low: null, high: null });
});

test.each([
  [[10, 9, 100], 10],
  [[4, 1, 3, 2], 2.5],
  [[], null],
  [[1, null, 3], null],
])('the median of %j is %j', (values, expected) => {
  expect(median(values)).toBe(expected);
});
