import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { CLEAN_ENV, DIST } from '../../support/bundle.js';
import { startModelServer } from '../../support/model-server.js';
import { scratchDirectory } from '../../support/repository.js';
import { fault } from '../../support/scripted-model.js';
import { has } from '../../support/tools.js';

async function example(...flags) {
  const out = scratchDirectory();
  const env = { ...CLEAN_ENV, ISSUEGATE_DIST: DIST };
  const script = join(import.meta.dirname, '../../../examples/run.js');
  const { exitCode, stdout, stderr } = await execa(process.execPath, [script, '--out', out, ...flags], {
    env,
    extendEnv: false,
    reject: false,
  });
  return { exitCode, stdout, stderr, out, review: JSON.parse(readFileSync(join(out, 'review.json'), 'utf8')) };
}

test('with no key it says that it replays, finds the gap behind green tests, and exits 0', async () => {
  const { exitCode, stdout, stderr, review } = await example();
  expect([exitCode, stdout, stderr]).toEqual([
    0,
    expect.stringContaining('Missing'),
    expect.stringContaining('replays a recording'),
  ]);
  expect(review).toMatchObject({ verdict: 'missing', checks: { test: { status: 'passed' } } });
});

test('--prove shows one counterexample that was run, and a side effect that the tests miss', async () => {
  const { review, stdout } = await example('--prove');
  const examples = review.requirements[0].evidence.filter(({ kind }) => kind === 'counterexample');
  expect(examples).toMatchObject([{ ran: true, actual: expect.stringContaining(',Paper, Ink & Co,') }]);

  expect(stdout).toContain('1 thing broke');
  expect(review.findings[0]).toMatchObject({ id: 'B1', basis: 'ran' });
  expect(review.findings[0].evidence[0]).toMatchObject({ actual: expect.stringContaining(' 0-5'), ran: true });
});

test.each([[[]], [['--prove']]])(
  '--repair %j gives a patch that meets the requirement with the tests green',
  async (flags) => {
    const { out, review } = await example('--repair', ...flags);
    expect(review.verdict).toBe('missing');
    const run = execa({ cwd: join(out, 'repo') });
    await run`git apply ../fix.patch`;
    await run`npm test`;
    const csv = `import('./src/report.js').then(({ report }) => console.log(report([{ date: 'd', payee: 'a,b', cents: 100 }], { format: 'csv' })))`;
    expect((await run`node --eval ${csv}`).stdout).toBe('date,payee,amount\nd,"a,b",1.00');
  },
);

test('with a base URL it asks that model, and fails if the audit could not run', async () => {
  const server = await startModelServer({ requirements: fault('refusal') });
  const { exitCode, review } = await example('--base-url', server.url, '--api-key', 'dummy-key-1');
  expect([exitCode, review.cause]).toEqual([2, 'model']);
});

test.runIf(has('chromium'))(
  '--app uses a web app in a browser, finds what a phone cannot reach, and writes the evidence page',
  async () => {
    const { exitCode, out, review } = await example('--app');
    const unmet = review.requirements.filter(({ status }) => status === 'unmet');
    expect([exitCode, unmet]).toMatchObject([0, [{ basis: 'ran', quote: expect.stringContaining('phone') }]]);
    expect(readFileSync(join(out, 'evidence.html'), 'utf8')).toContain('<img src="data:image/jpeg');
  },
  240_000,
);
