import { expect, test } from 'vitest';
import { parseCommands } from '../../../../src/jobs/gate/commands.js';
import { readSpec } from '../../../../src/adapters/trackers/specs/formats.js';
import { claimsIn, namedIn } from '../../../../src/adapters/trackers/specs/scope.js';
import { fileAsIssue } from '../../../../src/adapters/trackers/files.js';
import { makeChange } from '../../../support/repository.js';
import { linksOf, load } from '../reading.js';
import { COMMA, README, SPEC_PATHS, SPECS } from './samples.js';

const idsOf = (items) => items.map(({ id }) => id);
const KIT = SPECS['Spec Kit'];
const ALL = Object.fromEntries(Object.values(SPECS).map(({ path, text }) => [path, text]));
const CODE = { 'src/a.js': 'a\n' };

test.each(Object.entries(SPECS))(
  '%s keeps its ids however it is saved, and each can be waived',
  async (_, { path, text, ids }) => {
    for (const saved of [
      text,
      `\ufeff${text.replaceAll('\n', '\r\n')}`,
      text.replaceAll('\n', '\r'),
      text.replace(/^.+$/gm, '\x1b[1;32m$&\x1b[0m'),
      text.replaceAll(' ', '\u00a0'),
    ]) {
      const { items } = await readSpec(path, saved);
      expect(idsOf(items)).toEqual(ids);
      expect(items.map(({ text }) => [text.includes(COMMA), text.includes(README)])).toEqual([
        [true, false],
        [false, true],
      ]);
    }
    for (const name of [...ids, `${path}/${ids[0]}`])
      expect(parseCommands(`/issuegate waive ${name} follow-up to come`)).toEqual([
        { kind: 'waive', name, reason: 'follow-up to come' },
      ]);
  },
);

test.each([
  [
    'spec.md',
    '- **FR-001**: A\n  - detail\n\nProse\n```\n- **FR-002**: B\n```\n<!--\n- **FR-003**: C\n-->\n- **SC-001**: D',
    { 'FR-001': '- **FR-001**: A\n  - detail', 'SC-001': '- **SC-001**: D' },
  ],
  [
    'bugfix.md',
    '### Current Behavior (Defect)\n1.1 WHEN x it shall fail\n### Expected Behavior\n2.1 WHEN x it SHALL work',
    { 2.1: '2.1 WHEN x it SHALL work' },
  ],
  [
    'spec.md',
    '## REMOVED Requirements\n### Requirement: Old export',
    { 'old-export': expect.stringMatching(/^To be removed/) },
  ],
  [
    'a.feature',
    '# language: de\nFunktionalität: F\n  Regel: R\n    Szenariogrundriss: Größe ändern\n      Dann <a>\n      Beispiele:\n        | a |\n        | 1 |',
    { 'größe-ändern': expect.stringContaining('| 1 |') },
  ],
])('reads %s: %j', async (path, source, expected) => {
  const { items } = await readSpec(path, source);
  expect(Object.fromEntries(items.map(({ id, text }) => [id, text]))).toEqual(expected);
});

test.each([
  ['Implements FR-001 and `FR-003`.', '1 3'],
  ['Covers FR-002–FR-004', '2 3 4'],
  ['Implements FR-001. FR-002 is left for later.', '1'],
  ['Implements FR-001 but not FR-002', '1'],
  ['## Requirements\n- [x] **FR-001**\n- [ ] FR-002\n\n## Out of scope\n- FR-003', '1'],
  ['Builds on FR-001.\n\n> Implements FR-002\n\nImplements FR-0030', ''],
])('%j takes on %j', (body, numbers) => {
  const items = [1, 2, 3, 4].map((number) => ({ id: `FR-00${number}`, aliases: [] }));
  expect(
    idsOf(namedIn(claimsIn({ title: '', body }), items))
      .map((id) => id.at(-1))
      .join(' '),
  ).toBe(numbers);
});

test('links a spec by its path, the branch or an id that no other has', async () => {
  const change = await makeChange({ ...ALL, 'specs/001-csv/plan.md': '- **FR-001**: planned' }, CODE);
  const links = async (body, pull) => linksOf(await load(null, body, { 'spec-paths': SPEC_PATHS, change, pull }));
  expect(await links('Work on `specs/001-csv/`')).toEqual([`part ${KIT.path}`]);
  expect(await links(`Implements 1.1 of https://example.com/a/b/blob/main/${SPECS.Kiro.path}`)).toEqual([
    `named ${SPECS.Kiro.path}`,
  ]);
  expect(await links('', { branch: 'ana/add-csv' })).toEqual([`part ${SPECS.OpenSpec.path}`]);
  expect(await links('features/csv.feature: it is documented')).toEqual([`named ${SPECS.Gherkin.path}`]);
  expect(await links('Implements FR-002')).toEqual([`named ${KIT.path}`]);
  expect(await links('Tidies the csv code, as in FR-002')).toEqual([]);
});

test('holds a change to the spec in the merge base, and shows what it does to it', async () => {
  const weaker = KIT.text.replace(COMMA, 'Anything goes').replace('FR-002', 'FR-003');
  const change = await makeChange(ALL, { ...CODE, [KIT.path]: weaker });
  const { issues, notices } = await load(null, '', { 'spec-paths': SPEC_PATHS, change });
  expect(idsOf(issues[0].items)).toEqual(['FR-001', 'FR-002', 'FR-003']);
  expect(issues[0].items[0].text).toContain(COMMA);
  expect(notices).toEqual([expect.stringContaining('It removes FR-002. It rewords FR-001. It adds FR-003.')]);
});

test.each([
  [
    'adds a spec with its code',
    {},
    { ...CODE, [KIT.path]: KIT.text },
    [`part ${KIT.path}`],
    'adds specs/001-csv/spec.md',
  ],
  ['only rewrites a spec', ALL, { [KIT.path]: '# Nothing\n' }, [], 'removes FR-001, FR-002'],
  ['deletes a spec', ALL, { ...CODE, [KIT.path]: null }, [`part ${KIT.path}`], 'removes FR-001, FR-002'],
  [
    'ticks a task',
    ALL,
    { ...CODE, 'openspec/changes/add-csv/tasks.md': '- [x] 1' },
    [`part ${SPECS.OpenSpec.path}`],
    '',
  ],
  [
    'adds a feature that is no Gherkin',
    {},
    { ...CODE, 'features/a.feature': 'Hello' },
    [],
    'features/a.feature could not be read',
  ],
])('a change that %s', async (_, base, head, links, said) => {
  const linked = await load(null, '', {
    'spec-paths': SPEC_PATHS,
    change: await makeChange({ 'a.txt': '', ...base }, head),
  });
  expect(linksOf(linked)).toEqual(links);
  expect([...linked.notices, ...linked.unread.map(({ fault }) => fault.reason)].join()).toEqual(
    said ? expect.stringContaining(said) : '',
  );
});

test('keeps the ids of two specs apart, and asks which is meant', async () => {
  const change = await makeChange({ [KIT.path]: KIT.text, 'specs/002-tsv/spec.md': KIT.text }, CODE);
  const read = (body) => load(null, body, { 'spec-paths': 'specs', change });
  const { issues } = await read('Implements FR-001 of specs/001-csv. Implements FR-002 of specs/002-tsv.');
  expect(issues.map(({ items }) => idsOf(items))).toEqual([['FR-001'], ['FR-002']]);
  expect(await read('Implements FR-001')).toMatchObject({ issues: [], notices: [expect.stringContaining('2 specs')] });
});

test('does not hold the pull request that writes a spec to it', async () => {
  const change = await makeChange({ 'a.txt': '' }, { [KIT.path]: KIT.text, 'specs/001-csv/contracts/api.yaml': '' });
  expect((await load(null, 'Adds specs/001-csv', { 'spec-paths': 'specs', change })).issues).toEqual([]);
});

test.each([
  ['| Id | Text |\n|---|---|\n| FR-001 | A |\n| **FR-002** | B |', 'FR-001 FR-002'],
  ['No | Id | Text\n---|---|---\n1 | `FR-001` | A', 'FR-001'],
  ['- **FR-CART-001**: A\n- FR-1.1: B\n- **[FR-002]** C\n1. __REQ_7__ D', 'FR-CART-001 FR-1.1 FR-002 REQ_7'],
  ['### FR-001 Export\n### FR-002\n- FR-003 The export works\n- [ ] (AC-1) Done', 'FR-001 FR-002 FR-003 AC-1'],
  ['- **FR-001**: A\n\n| Id | Test |\n|---|---|\n| FR-001 | a.test.js |', 'FR-001'],
  ['FR-001 needs a review.\n\n- ~~FR-002: gone~~\n- SHA-256: fine\n\n| Story | FR-003 |', ''],
])('finds the ids in %j', async (source, ids) => {
  const { items } = await readSpec('spec.md', source);
  expect(idsOf(items).join(' ')).toBe(ids);
});

test.each([
  ['Implements FR-CART-001 to FR-CART-002', ['FR-CART-001', 'FR-CART-002']],
  ['Implements FR-1.1', ['FR-1.1']],
])('%j takes on the longer ids %j', (body, ids) => {
  const items = ['FR-1', 'FR-1.1', 'FR-CART-001', 'FR-CART-002'].map((id) => ({ id, aliases: [] }));
  expect(idsOf(namedIn(claimsIn({ title: '', body }), items))).toEqual(ids);
});

test.each(['Anforderung 1', '要件１', '需求 1：导出', 'Yêu cầu 1'])(
  'Kiro keeps its ids under the heading %s',
  async (heading) => {
    const text = `# Export\n\n### ${heading}\n\n#### Kriterien\n\n1. WENN a DANN b\n2. WENN c DANN d\n`;
    expect(idsOf((await readSpec('x/requirements.md', text)).items)).toEqual(['1.1', '1.2']);
  },
);

test('numbered steps are not taken for Kiro', async () => {
  expect((await readSpec('requirements.md', '## Step 1\n\n1. a\n\n## Step 2\n\n1. b\n')).items).toEqual([]);
});

test('a spec named in capitals keeps its ids', async () => {
  expect(idsOf((await fileAsIssue('specs/a/SPEC.MD', KIT.text)).issues[0].items)).toEqual(KIT.ids);
});
