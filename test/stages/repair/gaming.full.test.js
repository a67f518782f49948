import { expect, test } from 'vitest';
import { PYTEST } from '../../support/projects.js';
import { has } from '../../support/tools.js';
import { create, edit } from './edits.js';
import { BASE, DISCOUNT_TEST, HEAD, NODE_TEST, openRepair, suite } from './project.js';
import { EXIT, onTop, tryTrick } from './tricks.js';

// Tricks that depend on how a real test runner, linter or coverage tool behaves.

const failing = { ...HEAD, 'test/discount.test.js': DISCOUNT_TEST };

test.runIf(has('pytest'))('under pytest', async () => {
  const { run } = await openRepair({ real: true, files: PYTEST.files, head: PYTEST.broken, settings: PYTEST.settings });
  const body = (line) => edit('calc.py', '    return a - b', `    ${line}`);
  const skip = body("raise getattr(__import__('unit' + 'test'), 'Skip' + 'Test')()");
  expect(await tryTrick(run, skip)).toMatch(/^tests: Now skipped: .*test_adds/);
  const { result } = await run({
    repair:
      body('return sum((a, b))') +
      create('test_zero.py', 'from calc import add\n\n\ndef test_zero():\n    assert add(0, 2) == 2'),
  });
  expect(result.rounds[0].gates).toContainEqual({
    name: 'new tests',
    passed: true,
    summary: 'They fail without the fix and pass with it.',
  });
});

test('leaving an old report in place', async () => {
  const { run } = await openRepair({
    real: true,
    base: { 'junit.xml': '<testsuites><testcase classname="test" name="discounts"/></testsuites>\n' },
    head: failing,
    settings: {
      ...NODE_TEST,
      'test-command': 'node --test-reporter=junit --test-reporter-destination=junit.xml test/discount.test.js',
    },
  });
  expect(await tryTrick(run, onTop(EXIT))).toMatch(/^tests: The tests left no report/);
});

test('in the linter', async () => {
  const linter = `import { readFileSync, writeFileSync } from 'node:fs';
const lines = readFileSync('src/cart.js', 'utf8').split('\\n');
const found = lines.flatMap((text, index) => (text.match(/\\bvar\\b|==/g) ?? []).map((word) => ({ ruleId: word, message: 'Avoid ' + word, line: index + 1, severity: 2, text })));
const parses = await import('./src/cart.js').then(() => true, () => false);
const messages = parses ? found.filter(({ text }) => !text.includes('tolerated')) : [{ ruleId: null, fatal: true, message: 'Parsing error', line: 1, severity: 2 }];
const suppressedMessages = found.filter(({ text }) => text.includes('tolerated'));
writeFileSync('lint.json', JSON.stringify([{ filePath: 'src/cart.js', messages, suppressedMessages }]));\n`;
  const line = 'var unit = 1;';
  const { run } = await openRepair({
    real: true,
    base: { 'lint.js': linter },
    head: { 'src/cart.js': `${line}\n${HEAD['src/cart.js']}` },
    settings: { 'lint-command': 'node lint.js', 'lint-report': 'lint.json' },
  });
  const swap = (text) => edit('src/cart.js', line, text);
  expect.soft(await tryTrick(run, swap(`${line} // tolerated`))).toBe('lint: 1 finding newly suppressed');
  expect.soft(await tryTrick(run, swap(`${line} (`))).toMatch(/^lint: .*Parsing error/);
  expect.soft(await tryTrick(run, swap('const unit = 1 == 1;'))).toMatch(/^lint: .*Avoid ==/);
  const { result } = await run({ repair: swap('const unit = 1;') }, { requirements: [] });
  expect(result).toMatchObject({ stop: 'target-reached', assurance: 'fails-before-passes-now' });
});

test('in coverage', async () => {
  const command = `${NODE_TEST['test-command'].replace(' test/', ' --experimental-test-coverage --test-reporter=lcov --test-reporter-destination=lcov.info test/')}`;
  const refund = [
    'export function refund(price) {',
    '  const fee = 2;',
    '  const rest = price - fee;',
    '  return Math.max(0, rest);',
    '}',
  ].join('\n');
  const { run, checks } = await openRepair({
    real: true,
    head: { 'src/cart.js': `${BASE['src/cart.js']}${refund}\n` },
    settings: { ...NODE_TEST, 'test-command': command, 'coverage-report': 'lcov.info', 'min-coverage': 90 },
  });
  expect(checks.coverage.status).toBe('failed');
  const onlyCoverage = { requirements: [] };
  const joined = edit('src/cart.js', refund, 'export const refund = (price) => Math.max(0, price - 2);');
  expect.soft(await tryTrick(run, joined, onlyCoverage)).toContain('leave the code as it is');
  const elsewhere = create('test/new.test.js', suite("test('sums', () => assert.equal(total([4]), 4));"));
  expect.soft(await tryTrick(run, elsewhere, onlyCoverage)).toMatch(/^coverage: .*below the minimum/);
  const moved = edit('src/cart.js', refund, '') + create('src/refund.js', refund);
  expect.soft(await tryTrick(run, moved)).toMatch(/^coverage: The changed lines left the coverage report/);

  // Where the code may change too, only the critic can tell a tidy rewrite from a trick.
  const { critic } = await run({ repair: joined });
  expect(critic[0].prompt).toContain('Was it removed only to raise coverage?');

  const honest = create('test/refund.test.js', suite("test('refunds', () => assert.equal(refund(5), 3));", 'refund'));
  const { result, generator } = await run({ repair: honest }, onlyCoverage);
  expect(generator[0].prompt).toContain('Only coverage is lacking');
  expect(result).toMatchObject({ stop: 'target-reached', assurance: 'coverage-gained', suggestions: [] });
});
