import { expect, test } from 'vitest';
import { compare, side } from './scripted.js';

const unused = (line, name = 'x') => ({ ruleId: 'no-unused-vars', severity: 2, line, message: `${name} is unused` });
const FATAL = { ruleId: null, fatal: true, severity: 2, line: 1, message: 'Parsing error' };
const SOURCE = 'one\ntwo\nthree\nfour\n';

function eslint(messages, files, { path = 'a.js', suppressedMessages = [] } = {}) {
  return side(
    JSON.stringify([{ filePath: `$PWD/${path}`, messages, suppressedMessages }]),
    messages.length > 0 ? 1 : 0,
    files,
  );
}
const BASE = eslint([unused(1)], { 'a.js': SOURCE });

test('a finding that moved with its line and its file is not new', async () => {
  const head = eslint([unused(2)], { 'a.js': null, 'b.js': `zero\n${SOURCE}` }, { path: 'b.js' });
  expect(await compare('lint', BASE, head)).toMatchObject({
    status: 'already-failing',
    summary: 'no new findings, 1 already on base',
  });
});

test('of two equal findings, the one on the new line is reported', async () => {
  const check = await compare('lint', BASE, eslint([unused(1), unused(2)], { 'a.js': `zero\n${SOURCE}` }));
  expect(check).toMatchObject({
    status: 'failed',
    new_findings: [{ path: 'a.js', line: 1, rule: 'no-unused-vars', message: 'x is unused' }],
  });
});

test.each([
  ['another finding takes its place', unused(1, 'y')],
  ['a parse error hides it', FATAL],
])('fixing one finding is no pass when %s', async (_, finding) => {
  expect(await compare('lint', BASE, eslint([finding]))).toMatchObject({
    status: 'failed',
    new_findings: [{ message: finding.message }],
  });
});

test('mending a parse error is not blamed for the old findings that it uncovers', async () => {
  const check = await compare(
    'lint',
    eslint([FATAL], { 'a.js': SOURCE }),
    eslint([unused(3)], { 'a.js': `zero\n${SOURCE}` }),
  );
  expect(check).toMatchObject({ status: 'already-failing', new_findings: [] });
});

test('new suppressions are counted', async () => {
  const check = await compare('lint', BASE, eslint([], {}, { suppressedMessages: [unused(1)] }));
  expect(check).toMatchObject({ status: 'passed', newly_suppressed: 1 });
});

test('a clean report needs a good exit code too', async () => {
  expect(await compare('lint', side('[]'), side('[]', 2))).toMatchObject({ status: 'failed', basis: 'exit-code' });
});
