import { describe, expect, test } from 'vitest';
import {
  answers,
  BASE,
  cite,
  FINISHED,
  met,
  observes,
  R1_MET,
  R1_UNMET,
  UNFINISHED,
} from '../../support/audit-script.js';
import { auditWith } from '../../support/auditing.js';
import { memoryChange } from '../../support/memory-tree.js';
import { fault, toolCalls } from '../../support/scripted-model.js';

const absent = (text, glob = '') => answers(observes('R1', 'unmet', { searches: [{ text, glob }] }));
const finished = () => memoryChange(BASE, { ...FINISHED, 'src/note.js': '// quotes every field\n' });

describe('met', () => {
  test('stands on lines that say what is quoted, in one call', async () => {
    const { first, requests } = await auditWith(finished(), { judge: answers(R1_MET) });
    expect(first).toMatchObject({
      status: 'met',
      basis: 'read',
      evidence: [{ path: 'src/csv.js', start: 3, changed: true }],
    });
    expect(requests).toHaveLength(1);
    expect(requests[0].prompt).toContain('3+|  return rows.map');
  });

  test('has its line numbers corrected, and tells old code from new', async () => {
    const { first } = await auditWith(finished(), {
      judge: answers(met('R1', cite('./src/csv.js', 90, '2 |export function toCsv(rows) {'))),
    });
    expect(first.evidence).toMatchObject([{ start: 2, end: 2, changed: false }]);
  });

  test('may cite a removed line', async () => {
    const { first } = await auditWith(finished(), {
      judge: answers(met('R1', cite('src/csv.js', 2, "return '';", { removed: true }))),
    });
    expect(first).toMatchObject({ status: 'met', evidence: [{ side: 'base', start: 2 }] });
  });

  test('may cite the list of changed files for a constraint', async () => {
    const { first } = await auditWith(finished(), { judge: answers(met('R1')) }, { specs: [{ kind: 'constraint' }] });
    expect(first).toMatchObject({ status: 'met', evidence: [{ kind: 'changed-files', count: 3 }] });
  });

  test('is accepted when the second answer cites well', async () => {
    const { first } = await auditWith(finished(), {
      judge: [answers(met('R1', cite('src/csv.js', 3, 'escapeAll()'))), answers(R1_MET)],
    });
    expect(first.status).toBe('met');
  });

  test.each([
    ['no citation', met('R1')],
    ['an invented line', met('R1', cite('src/csv.js', 3, 'escapeAll(row)'))],
    ['an invented file', met('R1', cite('../../etc/passwd', 1, 'root'))],
    ['a removed line as present', met('R1', cite('src/csv.js', 2, "return '';"))],
    ['a kept line as removed', met('R1', cite('src/csv.js', 1, 'export function', { removed: true }))],
    ['punctuation', met('R1', cite('src/csv.js', 4, '}'))],
    ['a comment', met('R1', cite('src/note.js', 1, 'quotes every field'))],
    ['an answer to another requirement', { ...R1_MET, id: 'R9' }],
    ['no proof of unmet either', observes('R1', 'unmet')],
  ])('with %s is asked once more, then not examined', async (_, observation) => {
    const { first, requests } = await auditWith(finished(), { judge: answers(observation) });
    expect(first).toMatchObject({ status: 'not-examined', cause: 'unconfirmed' });
    expect(requests).toHaveLength(2);
  });
});

describe('unmet', () => {
  test('stands on a failing input and the lines at fault', async () => {
    const { first, requests } = await auditWith(memoryChange(BASE, UNFINISHED), { judge: answers(R1_UNMET) });
    expect(first).toMatchObject({
      status: 'unmet',
      evidence: [{ kind: 'counterexample', ran: false }, { kind: 'lines' }],
    });
    expect(requests).toHaveLength(1);
  });

  test('by absence needs a fresh second look to agree', async () => {
    const { first, requests } = await auditWith(finished(), {
      judge: absent('toXml'),
      'second-look': absent('<xml', 'nowhere/**'),
    });
    expect(first).toMatchObject({ status: 'unmet', evidence: [{ kind: 'search', text: '<xml', glob: null }] });
    expect(requests.map(({ purpose, turn }) => [purpose, turn])).toEqual([
      ['judge', 0],
      ['second-look', 0],
    ]);
  });

  test.each([
    [answers(R1_MET), 'met'],
    [fault('refusal'), 'not-examined'],
  ])('by absence gives way to the second look', async (second, status) => {
    const { first } = await auditWith(finished(), { judge: absent('toXml'), 'second-look': second });
    expect(first.status).toBe(status);
  });

  test('falls when code runs the search and finds the thing', async () => {
    const { first, requests } = await auditWith(finished(), { judge: absent('MAP(quote)', 'no-such-folder') });
    expect(requests[1].last).toContain('src/csv.js:3');
    expect(first.status).toBe('not-examined');
  });
});

test('tools read, search and list the head commit', async () => {
  const calls = toolCalls([
    { name: 'read', arguments: { path: 'package.json' } },
    { name: 'search', arguments: { text: 'exports csv', glob: '*.md' } },
    { name: 'list', arguments: { glob: 'src' } },
    { name: 'read', arguments: { path: '/etc/passwd' } },
  ]);
  const { first, requests } = await auditWith(finished(), { judge: [calls, answers(R1_MET)] });
  for (const text of [
    '1 |{ "type": "module" }',
    '=== README.md\n1 |# Report\n2 |\n3 |Exports CSV.',
    'src/csv.js\nsrc/note.js',
    'There is no file /etc/passwd',
  ]) {
    expect(requests[1].last).toContain(text);
  }
  expect(first.status).toBe('met');
});

test('the first request holds unchanged code that uses the names in the requirements', async () => {
  const change = memoryChange({ ...BASE, 'cli.js': 'print(toCsv(rows));\n' }, FINISHED);
  const { requests } = await auditWith(change, { judge: answers(R1_MET) });
  expect(requests[0].prompt).toContain('=== cli.js (unchanged)\n1 |print(toCsv(rows));');
});

test('a finding is kept only with a confirmed citation', async () => {
  const finding = (quote) => ({
    kind: 'out-of-scope',
    summary: quote,
    citation: cite('src/note.js', 1, quote),
    failing_input: null,
  });
  const { findings } = await auditWith(finished(), {
    judge: { requirements: [R1_MET], findings: [finding('every field'), finding('invented')] },
  });
  expect(findings.map(({ summary }) => summary)).toEqual(['every field']);
});

test('the first request holds a distant use in a changed file', async () => {
  const top = `export const run = () => toCsv(rows);\n${'const filler = "to keep the two far apart";\n'.repeat(400)}`;
  const change = memoryChange({ 'a.js': `${top}old();\n` }, { 'a.js': `${top}fresh();\n` });
  const { requests } = await auditWith(change, { judge: answers(observes('R1', 'cannot-tell')) });
  expect(requests[0].prompt).toContain('1 |export const run = () => toCsv(rows);');
});

test('a line of one-letter names can be cited', async () => {
  const change = memoryChange(BASE, { 'sum.py': 'c = a + b\n' });
  const { first } = await auditWith(change, { judge: answers(met('R1', cite('sum.py', 1, 'c = a + b'))) });
  expect(first.status).toBe('met');
});

describe('absence is not shown', () => {
  const insisting = (text) => ({ judge: absent(text), 'second-look': absent(text) });

  test.each(['[redacted]_hash', 'map.*quote', 'quote|escape', 'quote\\(', '^const quote'])(
    'by a search for %j, which no file holds as written',
    async (text) => {
      const { first } = await auditWith(finished(), insisting(text));
      expect(first.status).toBe('not-examined');
    },
  );

  test('when changed source code is binary to git', async () => {
    const change = memoryChange(BASE, { 'src/Csv.cs': Buffer.from('string Quote(string field);', 'utf16le') });
    expect((await auditWith(change, insisting('Quote('))).first).toMatchObject({ status: 'not-examined' });
  });

  test('when the change moves a submodule', async () => {
    const change = memoryChange(BASE, {});
    const files = [{ path: 'engine', oldPath: 'engine', status: 'modified', kind: 'submodule', hunks: [] }];
    const { first } = await auditWith({ ...change, files }, insisting('quote('));
    expect(first).toMatchObject({ status: 'not-examined', explanation: expect.stringContaining('engine') });
  });
});

test.each([
  ['a.js', '/*\nretry(upload, 3)\n*/\n', 2, 'retry(upload, 3)', 'not-examined'],
  ['a.js', 'upload(); // retried three times\n', 1, 'retried three times', 'not-examined'],
  ['a.py', 'def up():\n    """Retries thrice."""\n', 2, '"""Retries thrice."""', 'not-examined'],
  ['a.js', 'const f = () => /[/*]/;\nretry(upload, 3); // as asked\n', 2, 'retry(upload, 3); // as asked', 'met'],
  ['a.c', 'int n = a\n  * retries;\n', 2, '* retries;', 'met'],
])('only code shows behaviour: %s, %j', async (path, text, line, quote, status) => {
  const change = memoryChange(BASE, { [path]: text });
  expect((await auditWith(change, { judge: answers(met('R1', cite(path, line, quote))) })).first.status).toBe(status);
});

test('a name and a line with combining accents can be cited in composed form', async () => {
  const change = memoryChange(BASE, { 'cafe\u0301.js': 'serve("the\u0301");\n' });
  const citations = [cite('caf\u00e9.js', 1, 'serve("th\u00e9")')];
  const { first } = await auditWith(change, { judge: answers({ ...R1_UNMET, citations }) });
  expect(first).toMatchObject({ status: 'unmet', evidence: [{}, { path: 'cafe\u0301.js', changed: true }] });
  expect((await auditWith(change, { judge: absent('th\u00e9")') })).first.status).toBe('not-examined');
});

test('the judge is told what the mask is', async () => {
  const change = memoryChange(BASE, { 'a.js': `login('ghp_${'a'.repeat(36)}');\n` });
  const [{ system, prompt }] = (await auditWith(change, { judge: answers(observes('R1', 'cannot-tell')) })).requests;
  expect([prompt, system]).toEqual([expect.stringContaining('[redacted]'), expect.stringContaining('[redacted]')]);
});
