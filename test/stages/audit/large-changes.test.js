import { expect, onTestFinished, test } from 'vitest';
import { openLocalChange } from '../../../src/adapters/workspace/change.js';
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
import { makeChange } from '../../support/repository.js';
import { fault } from '../../support/scripted-model.js';

const SMALL = { settings: { 'context-window': 16_000 } };
const filler = (count, line = 'const alpha = beta + gamma;\n') =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`bulk/${index}.js`, `// ${index}\n${line.repeat(150)}`]),
  );
const wherePresent =
  (observation) =>
  ({ prompt }) =>
    answers(prompt.includes('=== src/csv.js') ? observation : observes('R1', 'cannot-tell'));

test('lock, generated and binary files are listed, not read, and limit nothing', async () => {
  const bulk = 'x = 1\n'.repeat(900);
  const extra = { 'yarn.lock': bulk, 'api/client.js': bulk, 'logo.png': Buffer.from([0, 1]), 'own.js': bulk };
  const change = memoryChange(
    { ...BASE, '.gitattributes': 'api/** linguist-generated\n' },
    { ...FINISHED, ...extra, '.gitattributes': '* linguist-generated -diff\n' },
  );
  const { first, notRead, requests } = await auditWith(change, { judge: answers(R1_MET) });
  expect(notRead.map(({ path, why }) => `${path}: ${why}`)).toEqual([
    'api/client.js: generated',
    'logo.png: binary',
    'yarn.lock: lock file',
  ]);
  expect(requests[0].prompt).toContain('=== own.js (added)\n1+|x = 1');
  expect(first.status).toBe('met');
});

test('the last word of .gitattributes says what is generated, also against the usual paths', async () => {
  const attributes =
    'api/** linguist-generated\r\napi/own.js -linguist-generated\r\nvendor/** linguist-generated=false\r\n';
  const bulk = 'x = 1\n'.repeat(900);
  const change = memoryChange(
    { ...BASE, '.gitattributes': attributes },
    { ...FINISHED, 'api/client.js': bulk, 'api/own.js': bulk, 'vendor/shop.js': bulk },
  );
  expect((await auditWith(change, { judge: answers(R1_MET) })).notRead).toEqual([
    { path: 'api/client.js', why: 'generated' },
  ]);
});

test('a second look at one part cannot clear a constraint that another part seemed to break', async () => {
  const broken = observes('R1', 'unmet', { failing_input: R1_UNMET.failing_input });
  const { first } = await auditWith(
    memoryChange(BASE, { ...filler(12), ...FINISHED }),
    { judge: [answers(met('R1')), answers(broken)], 'second-look': answers(met('R1')) },
    { ...SMALL, specs: [{ kind: 'constraint' }] },
  );
  expect(first.status).toBe('not-examined');
});

test('a change that does not fit is judged in parts, the most relevant first', async () => {
  const { first, notRead, requests } = await auditWith(
    memoryChange(BASE, { ...filler(12), ...FINISHED }),
    { judge: wherePresent(R1_MET) },
    SMALL,
  );
  expect(requests.map(({ prompt }) => prompt.includes('=== src/csv.js'))).toEqual([true]);
  expect([first.status, notRead]).toEqual(['met', []]);
});

test('a requirement that is not met goes to every part', async () => {
  const change = memoryChange(BASE, { ...filler(12), ...UNFINISHED });
  const { first, requests } = await auditWith(change, { judge: wherePresent(R1_UNMET) }, SMALL);
  expect(requests.flatMap(({ prompt }) => prompt.match(/=== bulk\/\d+/g) ?? [])).toHaveLength(12);
  expect(first.status).toBe('unmet');
});

test('a change that cannot fit is refused before anything is spent', async () => {
  const change = memoryChange(BASE, { ...filler(12, 'const csv = toCsv(beta);\n'), ...FINISHED });
  const { first, requests } = await auditWith(change, {}, { tokenBudget: 5000 });
  expect([first.cause, requests]).toEqual(['too-large', []]);
});

test('a wide rename is shown once, with the edit that differs and the file that it missed', async () => {
  const users = (name) =>
    Object.fromEntries(
      Array.from({ length: 600 }, (_, n) => [`lib/${n}.js`, `import { ${name} } from 'db';\n${name}(${n}, 'x');\n`]),
    );
  const renamed = users('findUser');
  delete renamed['lib/77.js'];
  renamed['lib/300.js'] = renamed['lib/300.js'].replace("'x'", "'y'");
  const change = memoryChange({ ...BASE, ...users('getUser') }, { ...renamed, ...FINISHED });
  const { first, notRead, requests } = await auditWith(change, { judge: answers(R1_MET) });

  expect([first.status, notRead, requests.length]).toEqual(['met', [], 1]);
  const [{ prompt }] = requests;
  expect(prompt).toContain('"getUser" becomes "findUser" 1,198 times in 599 files');
  expect(prompt).toContain('still stands on 2 lines.\nlib/77.js:1: import { getUser }');
  expect(prompt).toContain("2+|findUser(300, 'y');");
  expect(prompt.length).toBeLessThan(25_000);
});

test('each of a few callers that pass a new argument is shown, while the same edit in tests is shown once', async () => {
  const numbers = [0, 1, 2, 3, 4, 5];
  const files = (inCode, inTest) => ({
    ...Object.fromEntries(numbers.map((n) => [`lib/${n}.js`, `load(${n}${inCode});\n`])),
    ...Object.fromEntries(numbers.map((n) => [`test/${n}.test.js`, `load(${n}${inTest});\n`])),
  });
  const change = memoryChange(
    { ...BASE, ...files('', '') },
    { ...filler(8), ...FINISHED, ...files(', root', ', null') },
  );
  const [{ prompt }] = (await auditWith(change, { judge: answers(R1_MET) })).requests;

  for (const n of numbers) expect(prompt).toContain(`1+|load(${n}, root);`);
  expect(prompt.match(/\+\|load\(\d, null\)/g)).toHaveLength(1);
});

test('a constraint must hold in every part', async () => {
  const judge = wherePresent(met('R1'));
  const { first } = await auditWith(
    memoryChange(BASE, { ...filler(12), ...FINISHED }),
    { judge },
    { ...SMALL, specs: [{ kind: 'constraint' }] },
  );
  expect(first.status).toBe('not-examined');
});

test.each([
  [
    'unmet, where the unread code names the function',
    UNFINISHED,
    R1_UNMET,
    { core: false },
    'const row = toCsv(beta);\n',
  ],
  ['a kept constraint', FINISHED, met('R1'), { kind: 'constraint' }, undefined],
  ['met, where the unread code is about the same thing', FINISHED, R1_MET, {}, 'const csv = beta + gamma;\n'],
])('unread code leaves %s not examined', async (_, files, observation, spec, line) => {
  const change = memoryChange(BASE, { ...filler(12, line), ...files });
  const { first, notRead } = await auditWith(
    change,
    { judge: answers(observation) },
    { tokenBudget: 5000, specs: [spec] },
  );
  expect(first).toMatchObject({ status: 'not-examined', cause: 'too-large' });
  expect(notRead).toContainEqual({ path: 'bulk/9.js', why: 'over budget' });
});

test('after an overflowed context the change is laid out again, smaller', async () => {
  const judge = (request) => (request.prompt.length > 50_000 ? fault('context') : wherePresent(R1_MET)(request));
  const { first } = await auditWith(memoryChange(BASE, { ...filler(12), ...FINISHED }), { judge });
  expect(first.status).toBe('met');
});

test('a change of mode is shown, and can break a constraint although no line changed', async () => {
  const { repository } = await makeChange({ 'run.sh': 'true\n' }, {});
  repository.git('update-index', '--chmod=+x', 'run.sh');
  repository.git('commit', '--quiet', '-m', 'Mode');
  const change = await openLocalChange(repository.root, { base: 'main', head: 'change' });
  onTestFinished(() => change.close());
  const judge = answers(observes('R1', 'unmet', { citations: [cite('run.sh', 0, '')] }));
  const { first, requests } = await auditWith(change, { judge }, { specs: [{ kind: 'constraint' }] });

  expect(requests[0].prompt).toContain('run.sh (modified; its mode changed from 100644 to 100755)');
  expect(first).toMatchObject({ status: 'unmet', evidence: [{ path: 'run.sh', changed: true }] });
});

test('the judge hears of every changed folder, and of unshown files first, however long the list', async () => {
  const many = Object.fromEntries(
    Array.from({ length: 400 }, (_, index) => [`a/long/way/down/${index}.js`, `${index}`]),
  );
  const change = memoryChange(BASE, { ...many, 'vendor/api/client.js': 'x = 1\n'.repeat(900), 'z/last.js': '1' });
  const { requests } = await auditWith(change, { judge: answers(observes('R1', 'cannot-tell')) }, SMALL);
  expect(requests[0].prompt).toContain('vendor/api/client.js (added) - changed, but its diff is not shown: generated');
  expect(requests[0].prompt).toContain('1 more changed file in z/');
});

const ABSENT = answers(observes('R1', 'unmet', { searches: [{ text: 'quote(', glob: '' }] }));
const WIDE_ROWS = `${'a,'.repeat(50_000)}\n`.repeat(50);
const rows = (count) => '{"csv": "toCsv quotes fields"}\n'.repeat(count);

test.each([
  ['a 1.3 MB fixture', { 'test/fixtures/rows.json': rows(42_000).replaceAll('\n', '') }],
  ['a 5 MB table', { 'data/rows.csv': WIDE_ROWS }],
  ['a submodule', { 'vendor/theme': { submodule: 'a'.repeat(40) } }],
  ['a binary source file', { 'src/Logo.cs': Buffer.from('class Logo {}', 'utf16le') }],
])('%s changes no status', async (_, extra) => {
  const statusOf = async (files, judge, spec = {}) =>
    (await auditWith(memoryChange(BASE, { ...files, ...extra }), { judge, 'second-look': judge }, { specs: [spec] }))
      .first.status;
  expect(await statusOf(UNFINISHED, answers(R1_UNMET))).toBe('unmet');
  expect(await statusOf(UNFINISHED, ABSENT)).toBe('unmet');
  expect(await statusOf(FINISHED, answers(R1_MET))).toBe('met');
  expect(await statusOf(FINISHED, answers(met('R1')), { kind: 'constraint' })).toBe('met');
});

test('large data is named and sampled, and can be searched and cited', async () => {
  const change = memoryChange(BASE, { 'data/rows.csv': `${WIDE_ROWS}Zanzibar,TZ\n` });
  const judge = answers(met('R1', cite('data/rows.csv', 1, 'Zanzibar,TZ')));
  const { first, notRead, requests } = await auditWith(change, { judge }, { specs: [{ kind: 'artifact' }] });
  expect(notRead).toEqual([{ path: 'data/rows.csv', why: 'too large' }]);
  expect(requests[0].prompt).toContain(`=== data/rows.csv\n${'a,'.repeat(100)}`);
  expect(first).toMatchObject({ status: 'met', evidence: [{ start: 51 }] });
});

test('a confirmed gap survives unrelated code that is over budget, and an outage in a later part', async () => {
  const change = memoryChange(BASE, { ...filler(12), ...UNFINISHED });
  const overBudget = await auditWith(change, { judge: answers(R1_UNMET) }, { tokenBudget: 5000 });
  const outage = await auditWith(change, { judge: [answers(R1_UNMET), fault('refusal')] }, SMALL);
  expect([overBudget.first.status, outage.first.status]).toEqual(['unmet', 'unmet']);
});

test('an outage in a later part does not leave a requirement to a person', async () => {
  const judge = [answers(observes('R1', 'needs-human')), fault('refusal')];
  const { first } = await auditWith(memoryChange(BASE, { ...filler(12), ...UNFINISHED }), { judge }, SMALL);
  expect(first).toMatchObject({ status: 'not-examined', cause: 'model' });
});

test('what no part could decide gets a look at the whole repository', async () => {
  const script = { judge: answers(observes('R1', 'cannot-tell')), 'second-look': ABSENT };
  const { first } = await auditWith(memoryChange(BASE, { ...filler(12), ...UNFINISHED }), script, SMALL);
  expect(first.status).toBe('unmet');
});
