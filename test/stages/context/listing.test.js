import fc from 'fast-check';
import { structuredPatch } from 'diff';
import { expect, test } from 'vitest';
import { diffListing } from '../../../src/stages/context/listing.js';

test('every listed line carries its true number, once, whichever lines are added to the diff', () => {
  const lines = fc.array(fc.constantFrom(...'abcdefghijklmnop'.split('')), {
    minLength: 1,
    maxLength: 60,
    size: 'max',
  });
  const edits = fc.array(fc.tuple(fc.nat(60), fc.nat(2), fc.array(fc.constant('new'), { maxLength: 2 })), {
    maxLength: 3,
  });
  const property = fc.property(lines, edits, fc.constantFrom(1, 2, 8, 99), (before, changes, step) => {
    const after = changes.reduce((text, [at, removed, added]) => text.toSpliced(at, removed, ...added), before);
    const { hunks } = structuredPatch(
      'a',
      'a',
      ...[before, after].map((text) => text.map((line) => `${line}\n`).join('')),
      '',
      '',
      { context: 3 },
    );
    const listed = diffListing(
      { hunks },
      after,
      new Set(after.map((_, at) => at + 1).filter((line) => line % step === 0)),
    ).flatMap((line) => (line === '…' ? [] : [/^(\d+)(.)\|(.*)$/.exec(line)]));
    for (const [, number, sign, text] of listed) expect((sign === '-' ? before : after)[number - 1]).toBe(text);

    const numbers = listed.filter(([, , sign]) => sign !== '-').map(([, number]) => Number(number));
    expect(numbers).toEqual([...new Set(numbers)].toSorted((a, b) => a - b));
    if (step === 1 && hunks.length > 0) expect(numbers).toHaveLength(after.length);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
