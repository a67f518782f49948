import { expect, test } from 'vitest';
import { UNFINISHED } from '../../support/audit-script.js';
import { openScene } from './scene.js';

test('3,000 files of every kind get a verdict, a list of what was not read, and a comment that fits', async () => {
  const lines = (number) => Array.from({ length: 7 }, (_, line) => `export const v${line} = ${number};\n`).join('');
  const bulk = Array.from({ length: 3000 }, (_, number) => [`lib/part${number % 50}/f${number}.js`, lines(number)]);
  const files = {
    ...Object.fromEntries(bulk),
    ...UNFINISHED,
    'package-lock.json': '"a": 1,\n'.repeat(5000),
    'dist/app.min.js': 'x'.repeat(5000),
    'logo.png': Buffer.from([0, 1, 2, 0]),
    'vendor/tool': { mode: '160000', content: 'a'.repeat(40) },
    'old.txt': null,
    'new.txt': lines(-1),
  };
  const { run, github } = await openScene({ base: { 'old.txt': lines(-1) }, pull: { files } });
  const result = await run();
  expect(result.review.change.files).toBe(3007);
  expect([...new Set(result.review.change.not_read.map(({ why }) => why))]).toEqual(
    expect.arrayContaining(['binary', 'generated', 'lock file', 'submodule']),
  );
  expect(result.asked.filter((purpose) => purpose === 'judge').length).toBeGreaterThan(1);
  expect(result).toMatchObject({
    status: 'failure',
    comment: expect.stringContaining('Missing, merge blocked: 1 of 2'),
  });
  expect(Buffer.byteLength(result.comment)).toBeLessThanOrEqual(60_000);
  expect(github.requests.length).toBeLessThanOrEqual(17);
  expect((await run()).asked).toEqual([]);
});
