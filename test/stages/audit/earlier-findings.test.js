import { expect, test } from 'vitest';
import { earlierFindingsSchema, recordFindings } from '../../../src/stages/audit/earlier-findings.js';
import { changesSince, takeSnapshot } from '../../../src/stages/audit/snapshot.js';
import { withoutLayout } from '../../../src/stages/audit/whitespace.js';
import {
  answers,
  BASE,
  cite,
  FINISHED,
  FIXED_SINCE,
  ISSUE,
  met,
  observes,
  R1_UNMET,
  UNFINISHED,
} from '../../support/audit-script.js';
import { auditWith } from '../../support/auditing.js';
import { memoryChange } from '../../support/memory-tree.js';
import { fault } from '../../support/scripted-model.js';

const LUCKY = answers(met('R1', cite('src/csv.js', 1, 'export function toCsv')));
const SPACED = { ...UNFINISHED, 'src/csv.js': `\n${UNFINISHED['src/csv.js'].replace('  return', '\treturn ')}\n\n` };
const fixedBy = (changed, fixed = true) => ({ requirements: [{ id: 'R1', explanation: '', fixed, changed }] });

async function push(previous, head, script, { base = BASE, ...options } = {}) {
  const change = memoryChange(base, head);
  const earlier = previous?.record ?? null;
  const result = await auditWith(change, { judge: LUCKY, ...script }, { earlier, ...options });
  const record = await recordFindings({ ...result, change, earlier });
  return {
    ...result,
    status: result.first.status,
    purposes: result.requests.map(({ purpose }) => purpose),
    record: record && earlierFindingsSchema.parse(JSON.parse(JSON.stringify(record))),
  };
}
const failing = (head = UNFINISHED, options) => push(null, head, { judge: answers(R1_UNMET) }, options);

test.each([
  ['met', LUCKY],
  ['needs-human', answers(observes('R1', 'needs-human'))],
  ['cannot-tell', answers(observes('R1', 'cannot-tell'))],
])('after a push of whitespace, the answer %s does not clear a finding', async (_, judge) => {
  const next = await push(await failing(), { ...SPACED, 'package.json': `${BASE['package.json']}\n` }, { judge });
  expect(next).toMatchObject({ status: 'unmet', purposes: ['judge'] });
  expect(next.requests[0].prompt).toContain('Input: toCsv([["a,b"]])');
  expect(next.first.evidence).toMatchObject([{ kind: 'counterexample', ran: false }, { start: 3 }]);
});

test.each([
  ['the code', FINISHED, 'src/csv.js', {}],
  ['a new file', { ...UNFINISHED, 'src/wrap.js': 'wrap();\n' }, './src/wrap.js:1', {}],
  ['a reverted file', { 'src/csv.js': UNFINISHED['src/csv.js'] }, 'README.md', {}],
  ['the base', UNFINISHED, 'src/helper.js', { base: { ...BASE, 'src/helper.js': 'help();\n' } }],
  ['the issue', UNFINISHED, 'issue', { body: `${ISSUE.body}\nOnly in the header.` }],
])('a fix in %s clears it once a second look agrees', async (_, head, changed, options) => {
  const next = await push(await failing(), head, { 'earlier-findings': fixedBy(changed) }, options);
  expect(next).toMatchObject({ status: 'met', record: null, purposes: ['judge', 'earlier-findings'] });
});

test.each([
  ['disagrees', fixedBy('', false)],
  ['names a file that is the same', fixedBy('src/csv.js')],
  ['names a file outside the change', fixedBy('package.json')],
  ['names the unchanged issue', fixedBy('issue')],
])('it stays unmet if the second look %s, and whitespace gets no further look', async (_, reply) => {
  const other = { 'notes.txt': 'Hello\n' };
  const next = await push(await failing(), { ...UNFINISHED, ...other }, { 'earlier-findings': reply });
  expect(next).toMatchObject({ status: 'unmet', overruled: [{ status: 'met' }] });
  expect(await push(next, { ...SPACED, ...other }, {})).toMatchObject({ status: 'unmet', purposes: ['judge'] });
});

test.each(['judge', 'earlier-findings'])(
  'an outage of %s neither clears a finding nor hides a fix',
  async (purpose) => {
    const outage = await push(await failing(), FINISHED, { [purpose]: fault('refusal') });
    expect(outage.first).toMatchObject({ status: 'not-examined', cause: 'model' });
    expect((await push(outage, SPACED, {})).status).toBe('unmet');
    expect((await push(outage, FINISHED, { 'earlier-findings': FIXED_SINCE })).status).toBe('met');
  },
);

test('whitespace can fix a requirement that is about whitespace', async () => {
  const options = { specs: [{ text: 'The file is indented with tabs' }] };
  const next = await push(await failing(UNFINISHED, options), SPACED, { 'earlier-findings': FIXED_SINCE }, options);
  expect(next.status).toBe('met');
});

const manyFiles = (length) =>
  Object.fromEntries(Array.from({ length }, (_, index) => [`lib/${index}.js`, `run(${index});\n`]));

test('the record of a change to 500 files stays small, and still tells a fix from whitespace', async () => {
  const many = manyFiles(500);
  const first = await failing({ ...UNFINISHED, ...many });
  const edit = (text) =>
    push(first, { ...UNFINISHED, ...many, 'lib/99.js': text }, { 'earlier-findings': fixedBy('lib/99.js') });
  expect(JSON.stringify(first.record).length).toBeLessThan(5000);
  expect([(await edit(' run( 99 );\n')).status, (await edit('fix();\n')).status]).toEqual(['unmet', 'met']);
});

test('a snapshot asks for many files at once, so that they share a git process', async () => {
  const many = manyFiles(500);
  const change = memoryChange(BASE, many);
  let [waiting, rounds] = [0, 0];
  const read = async (path) => {
    if (waiting++ === 0) rounds++;
    await new Promise(setImmediate);
    waiting--;
    return change.head.read(path);
  };
  await takeSnapshot({ ...change, head: { ...change.head, read } }, [], []);
  expect(rounds).toBe(2);
});

test('an edit or a new mode is seen in a file that is too far down a huge change to be read', async () => {
  const many = manyFiles(5100);
  const change = memoryChange(BASE, many);
  const snapshot = await takeSnapshot(change, [], []);
  const { path } = change.files.at(-1);
  expect((await changesSince(snapshot, change, [], false)).any).toBe(false);
  const files = change.files.map((file) => (file.path === path ? { ...file, modes: ['100644', '100755'] } : file));
  expect((await changesSince(snapshot, { ...change, files }, [], false)).files).toContain(path);
  expect(
    (await changesSince(snapshot, memoryChange(BASE, { ...many, [path]: 'fix();\n' }), [], false)).files,
  ).toContain(path);
});

test.each([
  ['a.js', 'f(a,b);\n', '\r\n  f(\r\n a, b\r\n);  \r\n', true],
  ['a.py', 'x=1\n', '\nx = 1  \n\n', true],
  ['a.md', 'Text\n', 'Text \n\n\n', true],
  ['a.js', "join(', ')", "join(',')", false],
  ['a.js', 'split(/, /)', 'split(/,/)', false],
  ['a.js', 'x = `\na\n`', 'x = `\n  a\n`', false],
  ['a.js', 'return\nx', 'return x', false],
  ['a.js', '// f(,\ng()', '// f(, g()', false],
  ['a.py', 'if a:\n  b\n  c', 'if a:\n  b\nc', false],
  ['a.yml', 'a:\n  b: 1', 'a:\nb: 1', false],
  ['Makefile', 'a:\n  b', 'a:\n\tb', false],
])('in %s, %j and %j are the same: %s', (path, one, other, same) => {
  expect(withoutLayout(path, one) === withoutLayout(path, other)).toBe(same);
});
