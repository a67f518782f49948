import { describe, expect, test } from 'vitest';
import { sortContrasts } from '../../../src/stages/proof/sort.js';
import { proofNotices } from '../../../src/core/result/proof.js';
import { cite } from '../../support/audit-script.js';
import { fault, scriptedAsker } from '../../support/scripted-model.js';
import { node } from './kits.js';
import { openProof, regression } from './proving.js';
import { asked, DROPS_EMPTY, group, INPUTS, NODE_FRAME, OBSERVING, script, sorts } from './scripts.js';

const ONLY = { requirements: [] };
const open = (head = DROPS_EMPTY, settings = {}) =>
  openProof(node, head, { settings: { sandbox: 'none', ...settings } });
const rulings = ({ behaviour }) => behaviour.differences.map(({ ruling }) => ruling);

test('a side effect is found with two calls and four runs, and only what worked is counted', async () => {
  const { prove } = await open();
  const more = ['[throws TypeError] toCsv(null)', 'toCvs([])', 'toCsv([])'];
  const result = await prove({ ...OBSERVING, observe: script([...INPUTS, ...more]) }, ONLY);

  expect(result).toMatchObject({ purposes: ['observe', 'sort'], probeRuns: 4 });
  // The null's error names another method now, and the sorter left it out.
  expect(result.behaviour).toMatchObject({ status: 'compared', compared: 5, same: 2 });
  expect(rulings(result)).toEqual(['asked', 'regression', 'unsorted']);
  expect(result.findings).toMatchObject([
    { kind: 'regression', basis: 'ran', follow_up: 'Keep empty fields in `toCsv`.' },
  ]);
  expect(result.findings[0].evidence).toMatchObject([
    { input: INPUTS[2], expected: "'a,,b'", actual: "'a,b'", ran: true },
    { path: 'src/csv.js', start: 3, changed: true },
  ]);
  expect(result.requests.map(({ prompt }) => prompt.includes('Commas break the export'))).toEqual([false, true]);
});

test('the writer sees what did not work on base, and corrects only that', async () => {
  const { prove } = await open(node.fixed);
  const observe = [script(['toCsv(["a"])', 'toCvs([])']), 'O2: toCsv([])'];
  const { requests, behaviour } = await prove({ observe }, ONLY);
  expect(requests[1].last).toContain('O2: throws ReferenceError: toCvs is not defined');
  expect(behaviour).toMatchObject({ compared: 2, same: 2, differences: [] });
});

test('a reply is read with CRLF, a list, and observations in a fence of their own', async () => {
  const { prove } = await open(node.fixed);
  const fence = '```';
  const lines = ['Here it is.', '**path:** `test/behaviour.test.js`', `${fence}js`, NODE_FRAME, fence, '', fence];
  const observe = [...lines, '- O1: `toCsv([])`', 'O2: toCsv(["a"]);', 'O3: toCsv(["a"])', fence].join('\r\n');
  expect(await prove({ observe }, ONLY)).toMatchObject({ purposes: ['observe'], behaviour: { compared: 2, same: 2 } });
});

test.each([
  ['does not load', script(['1'], { frame: 'syntax error' }), 'did not load before the change'],
  ['would replace a test', script(['1'], { path: 'test/csv.test.js' }), 'already in use'],
  ['is no script', 'I would rather not.', 'lacks the file'],
])('a script that %s compares nothing, and a notice says so', async (_, observe, why) => {
  const { prove } = await open();
  const { behaviour, proof } = await prove({ observe }, ONLY);
  expect(behaviour).toMatchObject({ status: 'skipped', compared: 0 });
  expect(proofNotices(proof, behaviour)).toEqual([expect.stringContaining(why)]);
});

test('with nothing that can run, a notice gives the reason', async () => {
  const { prove } = await open(DROPS_EMPTY, { 'setup-command': 'exit 7' });
  const { behaviour, proof, purposes } = await prove(OBSERVING);
  expect(purposes).toEqual([]);
  expect(proofNotices(proof, behaviour)).toEqual([
    expect.stringMatching(/^prove ran nothing. setup-command exited with 7/),
  ]);
});

test('a suspicion is confirmed or withdrawn by the script, with no probe of its own', async () => {
  const { prove } = await open();
  const findings = INPUTS.map((input) => regression(input, 'x', 'y'));
  const observe = script(INPUTS.map((input, index) => `[S${index + 1}] ${input}`));
  const result = await prove({ ...OBSERVING, observe }, { ...ONLY, findings });

  expect(result.purposes).toEqual(['observe', 'sort']);
  expect(result.findings).toMatchObject([{ basis: 'ran', summary: 'Empty fields are dropped.' }]);
  expect(result.proof.withdrawn.map(({ accusation }) => accusation)).toEqual([
    expect.stringContaining('the same result'),
    expect.stringContaining('as the issue asks'),
  ]);
});

test('later pushes run the script again without a model, and no fault clears a regression', async () => {
  const { prove, push } = await open();
  const first = await prove(OBSERVING, ONLY);
  const after = async (files, replies = {}, more = {}) =>
    prove(
      { observe: fault('refusal'), ...replies },
      { ...ONLY, change: await push(files), compared: first.compared, ...more },
    );
  const source = DROPS_EMPTY['src/csv.js'];

  const moved = await after({ 'src/csv.js': source.replace('export', '\nexport') });
  expect(moved).toMatchObject({ purposes: [], findings: [{ evidence: [{ ran: true }, { start: 4 }] }] });
  expect(await after(node.fixed)).toMatchObject({
    purposes: [],
    findings: [],
    behaviour: { status: 'compared', same: 2 },
  });

  const standing = { findings: [{ basis: 'ran' }], behaviour: { status: 'interrupted' } };
  const otherwiseWrong = { 'src/csv.js': source.replace('filter(Boolean)', 'map((field) => field || "-")') };
  expect(await after(otherwiseWrong, { sort: fault('refusal') })).toMatchObject(standing);
  expect(await after({ 'src/csv.js': `${source}throw new Error();` })).toMatchObject(standing);

  const broken = script([], { frame: NODE_FRAME.replace('{ toCsv }', '* as csv') });
  expect(await after({ 'src/more.js': '1;\n' }, { observe: broken })).toMatchObject({ findings: standing.findings });

  // Its path is taken, so another script is written, which has to try the regression again.
  const rewritten = (input) =>
    after({ 'test/behaviour.test.js': '' }, { observe: script([input], { path: 'test/other.test.js' }) });
  expect(rulings(await rewritten('toCsv([])'))).toEqual(['regression']);
  expect(rulings(await rewritten('[S1] toCsv([])'))).toEqual([]);
});

test('a push that changes other code adds observations, and cannot replace the earlier ones', async () => {
  const { prove, push } = await open();
  const { compared } = await prove(OBSERVING, ONLY);
  const change = await push({ 'src/more.js': 'export const more = 1;\n' });
  const next = await prove({ observe: 'O3: toCsv(["x"])\nO4: toCsv(["y"])' }, { ...ONLY, change, compared });
  expect(next).toMatchObject({ purposes: ['observe'], behaviour: { compared: 4 }, findings: [{ basis: 'ran' }] });
});

test('changed lines that neither the tests nor the script reach get one more round', async () => {
  const lcov = (hits) => `printf 'SF:src/csv.js\\nDA:3,${hits}\\nend_of_record\\n' > lcov.info`;
  const settings = { 'coverage-command': lcov(0), 'coverage-report': 'lcov.info' };
  const { prove } = await open(DROPS_EMPTY, settings);
  const observe = [script(INPUTS.slice(0, 1)), `O3: ${INPUTS[2]}`];
  const { requests, findings } = await prove({ ...OBSERVING, observe }, ONLY);
  expect(requests[1].prompt).toMatch(/src\/csv.js: 3[^]*This script exists already/);
  expect(findings).toMatchObject([{ basis: 'ran' }]);
});

describe('what may block', () => {
  const TEST = cite('test/csv.test.js', 4, "test('joins'");
  const [VALUE, ERROR] = ['value', 'error'].map((kind) => ({ kind, text: 'x' }));

  test('code decides it from what the sorter observes', async () => {
    const { change, settings } = await open();
    const rule = async (rest, before = VALUE) => {
      const changed = [
        { observation: { label: 'O1', input: 'f()' }, contrast: { input: 'f()', before, after: VALUE } },
      ];
      const asker = scriptedAsker({ sort: sorts(group(['O1'], rest), asked(['O1', 'O9'])) });
      const proving = { asker, change, settings, issues: [], stack: { language: 'js' }, progress() {} };
      return (await sortContrasts(changed, { frame: NODE_FRAME }, proving)).differences
        .map(({ ruling }) => ruling)
        .join();
    };
    const cases = [
      ['regression', {}],
      ['regression', { input: 'corner', relied_on_by: TEST }],
      ['regression', { relied_on_by: TEST }, ERROR],
      ['doubtful', {}, ERROR],
      ['doubtful', { input: 'corner' }],
      ['doubtful', { was_right: false }],
      ['doubtful', { certain: false, relied_on_by: TEST }],
      ['doubtful', { effect: 'cosmetic', relied_on_by: TEST }],
      ['doubtful', { input: 'invalid', relied_on_by: TEST }],
      ['doubtful', { input: 'corner', relied_on_by: { ...TEST, quote: 'invented' } }],
      ['doubtful', { input: 'corner', relied_on_by: cite('src/csv.js', 2, 'fields.join', { removed: true }) }],
    ];
    for (const [ruling, rest, before] of cases) expect([rest, await rule(rest, before)]).toEqual([rest, ruling]);
  });
});
