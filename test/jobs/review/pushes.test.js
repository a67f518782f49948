import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  answers,
  asks,
  BASE,
  cite,
  FINISHED,
  lists,
  met,
  observes,
  R1_UNMET,
  R2_MET,
  REQUIREMENTS,
  UNFINISHED,
} from '../../support/audit-script.js';
import { makeChange, scratchDirectory } from '../../support/repository.js';
import { run } from './reviewing.js';

const SOURCE = 'src/csv.js';
const judged = ({ requests }) =>
  requests.filter(({ purpose }) => purpose === 'judge').flatMap(({ prompt }) => prompt.match(/^R\d(?= \()/gm));

/** The change after more files are pushed, and after `merged` has come into the base. */
async function pushed(change, files, merged = {}) {
  const [base, head] = [await change.base.withFiles(merged), await change.head.withFiles({ ...merged, ...files })];
  return { ...change, base, head, files: await head.diffFrom(base) };
}

test.each([
  ['notes', { 'NOTES.txt': 'To do: lunch\n' }, {}, []],
  ['a document named like a keyword', { 'docs/export.md': '# Export\n' }, {}, []],
  ['a test', { 'test/csv.test.js': "test('x', () => toCsv([]));\n" }, {}, []],
  ['a comment in the cited file', { [SOURCE]: `// Rows.\n\n${UNFINISHED[SOURCE]}` }, {}, []],
  ['source that nothing names', { 'src/clock.js': 'export const tick = () => 1;\n' }, {}, []],
  ['a base that moved elsewhere', {}, { 'src/clock.js': 'export const tick = () => 1;\n' }, []],
  ['the README', { 'README.md': '# Report\n\nExports CSV.\nMore.\n' }, {}, ['R2']],
  ['the cited code', { [SOURCE]: FINISHED[SOURCE] }, {}, ['R1']],
  ['a file that overrides it', { 'src/patch.js': 'globalThis.toCsv = () => 1;\n' }, {}, ['R1']],
  ['a base that brings a caller', {}, { 'src/report.js': 'toCsv(rows);\n' }, ['R1']],
  ['a setting', { 'package.json': '{ "type": "module", "main": "other.js" }\n' }, {}, ['R1']],
])('a push of %s judges only what it could affect', async (_, files, merged, expected) => {
  const change = await makeChange(BASE, UNFINISHED);
  const description = 'Fixes #1. Adds the export.';
  const { memory } = await run(change, { description });
  const result = await run(await pushed(change, files, merged), { memory, description });
  expect(judged(result)).toEqual(expected);
  expect(result.asked).toHaveLength(expected.length);
});

test('code that only seems to stand in a comment is still code', async () => {
  const source = (last) => `${UNFINISHED[SOURCE]}const isGlob = (text) => /[/*]/.test(text);\nlet mode = ${last};\n`;
  const change = await makeChange(BASE, { ...UNFINISHED, [SOURCE]: source(1) });
  const { memory } = await run(change);
  expect(judged(await run(await pushed(change, { [SOURCE]: source(2) }), { memory }))).toEqual(['R1']);
});

test('a kept requirement cites its lines where they now are', async () => {
  const change = await makeChange(BASE, UNFINISHED);
  const { memory } = await run(change);
  const { requirements } = await run(await pushed(change, { [SOURCE]: `// Rows.\n\n${UNFINISHED[SOURCE]}` }), {
    memory,
  });
  expect(requirements[0].evidence).toContainEqual(expect.objectContaining({ start: 4, end: 4, changed: true }));
});

test('thanks cost no call, and a comment that adds a requirement has only that judged', async () => {
  const change = await makeChange(BASE, UNFINISHED);
  const { memory } = await run(change);
  const saying = (text) => ({ amendments: [{ author: 'maintainer', url: 'https://example.com/1', text }] });
  expect((await run(change, { memory, issue: saying('Thanks!') })).asked).toEqual([]);
  expect((await run(change, { memory, issue: saying('I will look on Monday') })).asked).toEqual(['requirements']);

  const requirements = lists(...REQUIREMENTS.requirements, asks('Add no dependency', { kind: 'constraint' }));
  const script = { requirements, judge: answers(met('R3')) };
  const amended = await run(change, { memory, script, issue: saying('Add no dependency') });
  expect([amended.verdict, ...judged(amended)]).toEqual(['missing', 'R3']);
  const later = await run(await pushed(change, { 'NOTES.txt': 'x\n' }), {
    memory: amended.memory,
    script,
    issue: saying('Add no dependency'),
  });
  expect(later.asked).toEqual([]);
});

const CALLER =
  "import { quote } from './quote.js';\nexport function toCsv(rows) {\n  return rows.map((row) => row.map(quote).join(','));\n}\n";
const OUTER = "import { escape } from './escape.js';\nexport const quote = (field) => escape(field);\n";
// The first of each is the base's.
const VERSIONS = {
  [SOURCE]: [BASE[SOURCE], UNFINISHED[SOURCE], CALLER, `// Comment.\n${CALLER}`],
  'src/escape.js': ['export const escape = (text) => `"${text}"`;\n', 'export const escape = (text) => text;\n'],
  'src/plugin.js': [null, "import * as csv from './csv.js';\nreplace(csv);\n", 'export const tick = 1;\n'],
  'README.md': [BASE['README.md'], UNFINISHED['README.md']],
  'NOTES.txt': [null, 'One\n', 'Two\n'],
  'test/a.test.js': [null, 'toCsv([]);\n'],
  'vendor/lib.js': [null, 'x = 1;\n'],
};
const THREE = lists(
  ...REQUIREMENTS.requirements,
  asks('Export rows as CSV', { kind: 'constraint', text: 'Nothing is vendored.' }),
);

/** Answers truly for these files, whatever it is shown. */
function oracle(files) {
  const source = files[SOURCE];
  const works =
    source.includes('map(quote)') &&
    files['src/escape.js'].includes('${') &&
    !files['src/plugin.js']?.includes('replace');
  const line = cite(SOURCE, 2, 'return');
  const reply = answers(
    works ? met('R1', line) : { ...R1_UNMET, citations: [line] },
    files['README.md'].includes('CSV')
      ? R2_MET
      : observes('R2', 'unmet', { searches: [{ text: 'CSV', glob: 'README.md' }] }),
    files['vendor/lib.js'] ? observes('R3', 'unmet', { citations: [cite('vendor/lib.js', 1, '')] }) : met('R3'),
  );
  return { requirements: THREE, judge: reply, 'second-look': reply };
}

test('after any pushes and merges of the base, the statuses are those of a fresh audit', async () => {
  const start = Object.fromEntries(Object.entries(VERSIONS).map(([path, [text]]) => [path, text]));
  const present = Object.fromEntries(Object.entries(start).filter(([, text]) => text !== null));
  const first = await makeChange({ ...BASE, ...present, 'src/quote.js': OUTER }, { [SOURCE]: CALLER });
  const step = fc.record({ path: fc.constantFrom(...Object.keys(VERSIONS)), version: fc.nat(11), merged: fc.nat(3) });
  let spared = 0;

  const property = fc.asyncProperty(fc.array(step, { minLength: 5, maxLength: 6 }), async (steps) => {
    let [change, files] = [first, { ...start, [SOURCE]: CALLER }];
    let { memory } = await run(change, { script: oracle(files) });
    for (const { path, version, merged } of steps) {
      const edit = { [path]: VERSIONS[path][version % VERSIONS[path].length] };
      files = { ...files, ...edit };
      change = await pushed(change, edit, merged === 0 ? edit : {});
      const [stepwise, fresh] = await Promise.all(
        [memory, undefined].map((each) => run(change, { script: oracle(files), memory: each })),
      );
      const outcome = ({ verdict, requirements }) => [verdict, ...requirements.map(({ status }) => status)];
      expect(outcome(stepwise)).toEqual(outcome(fresh));
      spared += 3 - judged(stepwise).length;
      ({ memory } = stepwise);
    }
  });
  await fc.assert(property, { seed: 15, numRuns: Number(process.env.ISSUEGATE_STORIES ?? 8), endOnFailure: true });
  expect(spared).toBeGreaterThan(40);
});

test('the base is run once for all pushes, and again when it moves', async () => {
  const log = join(scratchDirectory(), 'runs');
  const report = `<testsuite><testcase name="a">$(grep -q join src/csv.js && echo '<failure/>')</testcase></testsuite>`;
  const command = `wc -l < README.md >> ${log}; echo "${report.replace('"a"', "'a'")}" > junit.xml`;
  const given = { sandbox: 'none', 'test-command': command, 'test-report': 'junit.xml' };
  const baseRuns = () => readFileSync(log, 'utf8').match(/^ *1$/gm).length;
  const change = await makeChange(BASE, UNFINISHED);
  const { memory } = await run(change, { given });
  const later = await run(await pushed(change, { 'NOTES.txt': 'x\n' }), { given, memory });
  expect([baseRuns(), later.checks.test.newly_failing.length, later.asked]).toEqual([1, 1, []]);
  await run(await pushed(change, {}, { 'other.txt': 'x\n' }), { given, memory });
  expect(baseRuns()).toBe(2);
});
