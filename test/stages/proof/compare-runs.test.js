import { describe, expect, test } from 'vitest';
import { compareRuns } from '../../../src/stages/proof/compare-runs.js';

describe('two runs on each side', () => {
  const seen = (text) => (text.startsWith('!') ? { kind: 'error', text: text.slice(1) } : { kind: 'value', text });
  const compare = (before, after) => {
    const found = compareRuns(before.map(seen), after.map(seen));
    return found?.before ? [found.before.text, found.after.text] : found;
  };

  test.each([
    ['a duration that varies', ['ok in 0.1s', 'ok in 0.2s'], ['ok in 0.3s', 'ok in 0.3s'], 'same'],
    ['a duration that is the result', ['90s', '90s'], ['91s', '91s'], ['90s', '91s']],
    ['hash order', ['{a, b}', '{b, a}'], ['{b, a}', '{b, a}'], 'same'],
    ['an order that is the result', ['[a, b]', '[a, b]'], ['[b, a]', '[b, a]'], ['[a, b]', '[b, a]']],
    ['an error that goes, whatever its text', ['!No: x71', '!No: x9'], ['1', '1'], ['No: <varies>', '1']],
    ['random values', ['k1', 'k2'], ['k3', 'k4'], null],
    ['a flaky error', ['1', '1'], ['1', '!No'], null],
    ['a value that sometimes still comes', ['1', '1'], ['1', '2'], null],
    ['a value that never comes again', ['n 1', 'n 1'], ['n 2', 'n 3'], ['n 1', 'n <varies>']],
  ])('%s', (_, before, after, expected) => expect(compare(before, after)).toEqual(expected));

  test('of a long text, the part that differs is shown', () => {
    const [old, now] = ['old', 'new'].map((word) => `${'a'.repeat(50_000)}${word}${'z'.repeat(50_000)}`);
    expect(compare([old, old], [now, now])).toEqual(
      [/^…a{80}oldz{80}…$/, /^…a{80}newz{80}…$/].map((each) => expect.stringMatching(each)),
    );
  });
});
