import { describe, expect, test } from 'vitest';
import { classifyDifferences } from '../../../src/stages/proof/classify.js';
import { proofNotices } from '../../../src/core/result/proof.js';
import { cite } from '../../support/audit-script.js';
import { fault, scriptedAsker } from '../../support/scripted-model.js';
import { exited } from '../../support/scripted-runner.js';
import { node } from './kits.js';
import { flakeOnce, openProof, regression } from './proving.js';
import { asked, DROPS_EMPTY, group, INPUTS, NODE_FRAME, OBSERVING, script, sorts } from './scripts.js';

const ONLY = { requirements: [] };
const open = (head = DROPS_EMPTY, settings = {}) => openProof(node, head, { settings });
const rulings = ({ behaviour }) => behaviour.differences.map(({ ruling }) => ruling);

test('a side effect is found with two calls and four runs, and only what worked is counted', async () => {
  const { prove } = open();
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
  const { prove } = open(node.fixed);
  const observe = [script(['toCsv(["a"])', 'toCvs([])']), 'O2: toCsv([])'];
  const { requests, behaviour } = await prove({ observe }, ONLY);
  expect(requests[1].last).toContain('O2: throws ReferenceError: toCvs is not defined');
  expect(behaviour).toMatchObject({ compared: 2, same: 2, differences: [] });
});

test('a reply is read with CRLF, a list, and observations in a fence of their own', async () => {
  const { prove } = open(node.fixed);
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
  const { prove } = open();
  const { behaviour, proof } = await prove({ observe }, ONLY);
  expect(behaviour).toMatchObject({ status: 'skipped', compared: 0 });
  expect(proofNotices(proof, behaviour)).toEqual([expect.stringContaining(why)]);
});

test('with nothing that can run, a notice gives the reason', async () => {
  const { prove } = open(DROPS_EMPTY, { 'setup-command': 'exit 7' });
  const { behaviour, proof, purposes } = await prove(OBSERVING);
  expect(purposes).toEqual([]);
  expect(proofNotices(proof, behaviour)).toEqual([
    expect.stringMatching(/^prove ran nothing. setup-command exited with 7/),
  ]);
});

test('a suspicion is confirmed or withdrawn by the script, with no probe of its own', async () => {
  const { prove } = open();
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

describe('an open regression', () => {
  const source = DROPS_EMPTY['src/csv.js'];
  const after = async (files, replies = {}, more = {}) => {
    const { prove, push } = open();
    const { compared, findings } = await prove(OBSERVING, ONLY);
    return prove(
      { observe: fault('refusal'), sort: sorts(asked(['O2'])), ...replies },
      { ...ONLY, change: await push(files), compared, openRegressions: findings, ...more },
    );
  };
  const STANDS = {
    findings: expect.arrayContaining([expect.objectContaining({ basis: 'ran', summary: 'Empty fields are dropped.' })]),
  };

  test('stays one while its result is the same, without asking about it again', async () => {
    const moved = await after(
      { 'src/csv.js': source.replace('export', '\nexport') },
      { sort: sorts(asked(['O2', 'O3'])) },
    );
    expect(moved).toMatchObject({ purposes: ['sort'], findings: [{ evidence: [{ ran: true }, { start: 4 }] }] });
    expect(moved.clearedInputs).not.toContain(INPUTS[2]);
  });

  test.each([
    ['a fix', node.fixed],
    ['undoing the whole change', node.base],
  ])('is cleared by %s', async (_, files) => {
    expect(await after(files)).toMatchObject({ findings: [], clearedInputs: expect.arrayContaining(INPUTS) });
  });

  test.each([
    ['its new result cannot be classified', source.replace('filter(Boolean)', 'map((field) => field || "-")')],
    ['the module no longer loads', `${source}throw new Error();`],
  ])('is not cleared if %s', async (_, text) => {
    const { behaviour, clearedInputs } = await after({ 'src/csv.js': text }, { sort: fault('refusal') });
    expect(behaviour).toMatchObject({ status: 'interrupted', differences: [{ ruling: 'unsorted' }] });
    expect(clearedInputs).not.toContain(INPUTS[2]);
  });

  test('is not cleared by a script that has broken', async () => {
    const observe = script([], { frame: NODE_FRAME.replace('{ toCsv }', '* as csv') });
    expect((await after({ 'src/more.js': '1;\n' }, { observe })).clearedInputs).not.toContain(INPUTS[2]);
  });

  test.each(['toCsv([])', '[S1] toCsv([])'])(
    'runs again when the script is lost and the new one has only %s',
    async (input) => {
      const rewritten = (files) => after(files, { observe: script([input]) }, { compared: null });
      expect(await rewritten({})).toMatchObject(STANDS);
      expect((await rewritten({})).clearedInputs).not.toContain(INPUTS[2]);
      expect((await rewritten(node.fixed)).clearedInputs).toContain(INPUTS[2]);
    },
  );

  test('runs again when the path of its script is taken', async () => {
    const observe = script(['toCsv([])'], { path: 'test/other.test.js' });
    expect(await after({ 'test/behaviour.test.js': '' }, { observe })).toMatchObject(STANDS);
  });

  test.each(['lostHelper("a")', 'a call in words'])(
    'with the input %s is cleared only by its replacement',
    async (input) => {
      const given = { compared: null, openRegressions: [{ ...regression(input, 'x', 'y'), basis: 'ran' }] };
      const clearedBy = async (line) => (await after(node.fixed, { observe: script([line]) }, given)).clearedInputs;
      expect(await clearedBy('toCsv([])')).not.toContain(input);
      expect(await clearedBy('[S1] toCsv([])')).toContain(input);
    },
  );
});

describe('a module that loads on the base and not on head', () => {
  const BROKEN = { 'src/csv.js': `import { gone } from './gone.js';\n${node.fixed['src/csv.js']}` };
  const CRASH = { observe: script(INPUTS), sort: sorts(group(['O1'], { effect: 'crash', cause: null })) };

  test('is a confirmed regression until it loads again', async () => {
    const { prove, push } = open(BROKEN);
    const { findings, compared, purposes } = await prove(CRASH, ONLY);
    expect(purposes).toEqual(['observe', 'sort']);
    expect(findings).toMatchObject([
      { basis: 'ran', evidence: [{ input: 'load src/csv.js', actual: expect.stringContaining('gone.js') }] },
    ]);

    const given = { ...ONLY, compared, openRegressions: findings };
    expect(await prove({}, given)).toMatchObject({ findings, purposes: [], clearedInputs: [] });
    const fixed = await prove({ sort: sorts(asked(['O2'])) }, { ...given, change: await push(node.fixed) });
    expect(fixed).toMatchObject({ findings: [], clearedInputs: expect.arrayContaining(['load src/csv.js']) });
  });

  test('is none if the issue asks for the removal', async () => {
    const { findings, behaviour } = await open(BROKEN).prove({ ...CRASH, sort: sorts(asked(['O1'])) }, ONLY);
    expect([findings, behaviour.status]).toEqual([[], 'skipped']);
  });

  test('is none if it does not repeat', async () => {
    const { prove, change } = open({ 'src/csv.js': `${node.flake}\n${node.base['src/csv.js']}` });
    const result = await prove(CRASH, { ...ONLY, alter: flakeOnce('test/behaviour.test.js', change.head) });
    expect(result).toMatchObject({ findings: [], behaviour: { same: 3 } });
  });
});

test('a slow build interrupts the comparison, and the script is not rewritten', async () => {
  const answer = (job) => job.reports && exited(0, { reports: { [job.reports[0]]: '/tmp/x\n\n@O0 late\n' } });
  expect(await open().prove(OBSERVING, { ...ONLY, answer })).toMatchObject({
    purposes: ['observe'],
    behaviour: { status: 'interrupted', reason: expect.stringContaining('Raise command-timeout') },
  });
});

/** A meter whose coverage command reports `percent` for a tree without the project's own test. */
const coverageOf = (percent, uncovered = []) => ({
  async compare(_, tree) {
    const alone = !tree.files['test/csv.test.js'];
    return { coverage: { command: 'cover', exit_code: 0, percent: alone ? percent : 100, uncovered } };
  },
});

test.each([
  ['unknown', null],
  ['unknown', coverageOf(null)],
  ['none', coverageOf(0)],
  ['some', coverageOf(50)],
])('when all results are the same, the reach is %s', async (reach, meter) => {
  const { behaviour } = await open(node.fixed).prove({ observe: script(['toCsv([])']) }, { ...ONLY, meter });
  expect(behaviour).toMatchObject({ same: 1, reach });
});

test('a push that changes other code adds observations, and cannot replace the earlier ones', async () => {
  const { prove, push } = open();
  const { compared } = await prove(OBSERVING, ONLY);
  const change = await push({ 'src/more.js': 'export const more = 1;\n' });
  const next = await prove(
    { ...OBSERVING, observe: 'O3: toCsv(["x"])\nO4: toCsv(["y"])' },
    { ...ONLY, change, compared },
  );
  expect(next).toMatchObject({
    purposes: ['observe', 'sort'],
    behaviour: { compared: 4 },
    findings: [{ basis: 'ran' }],
  });
});

test('changed lines that neither the tests nor the script reach get one more round', async () => {
  const meter = coverageOf(0, [{ path: 'src/csv.js', lines: [3] }]);
  const { prove } = open();
  const observe = [script(INPUTS.slice(0, 1)), `O3: ${INPUTS[2]}`];
  const { requests, findings } = await prove({ ...OBSERVING, observe }, { ...ONLY, meter });
  expect(requests[1].prompt).toMatch(/src\/csv.js: 3[^]*This script exists already/);
  expect(findings).toMatchObject([{ basis: 'ran' }]);
});

describe('what may block', () => {
  const TEST = cite('test/csv.test.js', 4, "test('joins'");
  const [VALUE, ERROR] = ['value', 'error'].map((kind) => ({ kind, text: 'x' }));

  test('code decides it from what the sorter observes', async () => {
    const { change, settings } = open();
    const rule = async (rest, before = VALUE) => {
      const changed = [
        { observation: { label: 'O1', input: 'f()' }, contrast: { input: 'f()', before, after: VALUE } },
      ];
      const asker = scriptedAsker({ sort: sorts(group(['O1'], rest), asked(['O1', 'O9'])) });
      const context = { asker, change, settings, issues: [], specs: [], stack: { language: 'js' }, progress() {} };
      return (await classifyDifferences(changed, { frame: NODE_FRAME }, context)).differences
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
