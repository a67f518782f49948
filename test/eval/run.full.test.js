import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { answers, asks, cite, lists, met, NOTHING_TO_REMARK } from '../support/audit-script.js';
import { fault, startModelServer } from '../support/model-server.js';
import { scratchDirectory } from '../support/repository.js';
import { runEval } from './harness.js';

const KEY = 'dummy-secret-for-the-evaluation';
const CORE = 'counts only the expenses dated in that month of that year';

// Both judges find the core alone and call it met: right for one case, and a missed gap for the other.
const SCRIPT = {
  requirements: lists(asks(CORE, { core: true })),
  judge: answers(met('R1', cite('spend/filters.py', 14, 'expense.day.replace(day=1) != self.month'))),
  description: NOTHING_TO_REMARK,
  baseline: `Here it is:\n\`\`\`json\n${JSON.stringify({
    requirements: [{ quote: CORE, core: true, explanation: 'Filter checks the month.', status: 'met' }],
  })}\n\`\`\``,
};

const TWO_CASES = ['--filter', 'spend/complete', 'spend/never-wired'];
const ONE_CASE = ['--filter', 'spend/complete'];

async function start(script, options) {
  const server = await startModelServer(script, options);
  const results = scratchDirectory();
  const model = ['--provider', 'openai-compatible', '--base-url', server.openaiUrl, '--model', 'scripted'];
  const run = (...args) => runEval('--results', results, ...args, '--', ...model, '--api-key', KEY, '--price', '2/10');
  return { server, results, run };
}

test('scores the built product and the baseline, resumes, reports and compares', async () => {
  const { server, results, run } = await start(SCRIPT, { key: KEY });
  const product = await run(...TWO_CASES, '--judge', 'product');
  expect(product.stderr).toMatch(/\[\d\/2\] product spend\/never-wired: satisfied/);
  expect(product.stdout).toContain('product on spend/never-wired: satisfied, expected missing');
  const productCalls = server.requests.length;

  const { scores } = JSON.parse((await run(...TWO_CASES, '--json')).stdout);
  expect(server.requests.slice(productCalls).map(({ purpose }) => purpose)).toEqual(['baseline', 'baseline']);
  expect(scores.map(({ judge, medians }) => [judge, medians.calls])).toEqual([
    // The stand-in answers the control question without logging it.
    ['product', productCalls / 2 + 1],
    ['baseline', 1],
  ]);
  for (const { rates, medians, unmatched_labels } of scores) {
    expect(rates).toMatchObject({
      false_blocks: { count: 0, total: 1 },
      missed_gaps: { count: 1, total: 1 },
      requirement_agreement: { count: 1, total: 10 },
    });
    expect(unmatched_labels).toBe(8);
    expect(medians.input_tokens).toBeGreaterThan(500);
    expect(medians.cost).toBeGreaterThan((medians.input_tokens * 2) / 1e6);
  }

  const sent = JSON.stringify(server.received.map(({ body }) => body));
  expect(sent).toContain('A month is represented by its first day');
  expect(sent).not.toMatch(/never-wired|test_hidden|never passes it on/);
  const [file] = readdirSync(join(results, 'product'));
  expect(readFileSync(join(results, 'product', file), 'utf8')).not.toContain(KEY);

  expect(JSON.parse((await runEval(...TWO_CASES, '--results', results, '--report', '--json')).stdout).scores).toEqual(
    scores,
  );
  expect((await runEval('--results', results, '--compare', results)).stdout).toMatch(/same verdict +2\/2/);
});

test.each(['product', 'baseline'])('a model fault leaves the %s unknown until the next run', async (judge) => {
  let down = true;
  const { run } = await start(({ purpose }) =>
    down ? fault(400, { message: `Content filter, ${KEY}` }) : SCRIPT[purpose],
  );
  const first = await run(...ONE_CASE, '--judge', judge, '--json');
  expect(JSON.parse(first.stdout).scores[0].rates.unknowns.count).toBe(1);
  down = false;
  const second = await run(...ONE_CASE, '--judge', judge, '--json');
  expect(JSON.parse(second.stdout).scores[0]).toMatchObject({ retried: 1, rates: { unknowns: { count: 0 } } });
  expect(first.stdout).not.toContain(KEY);
});

test.each(['product', 'baseline'])('a rejected key stops the %s and stores nothing', async (judge) => {
  const { results, run } = await start(SCRIPT, { key: 'another-key' });
  expect(await run(...ONE_CASE, '--judge', judge)).toMatchObject({
    exitCode: 2,
    stdout: '',
    stderr: expect.stringMatching(/key/i),
  });
  expect(readdirSync(results)).toEqual([]);
});
