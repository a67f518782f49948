import { describe, expect, test } from 'vitest';
import { repairSchema } from '../../../src/core/result/repair.js';
import { writeFiles } from '../../support/repository.js';
import { fault, toolCalls } from '../../support/scripted-model.js';
import { create, critique, edit } from './edits.js';
import {
  BUG,
  DISCOUNT_TEST,
  FIX,
  FIXED,
  failures,
  HEAD,
  NODE_TEST,
  openRepair,
  requirement,
  suite,
} from './project.js';

const returning = (expression) => edit('src/cart.js', BUG, `  return ${expression};`);
const VARIANTS = ['sum * (1 - percent / 100)', '(sum * (100 - percent)) / 100', 'sum - sum * percent * 0.01'].map(
  returning,
);
const GIVE_UP = 'GIVE UP: no other idea.';

describe('what is offered', () => {
  test('a failing round is answered with raw output, and the next one is offered', async () => {
    const { run } = await openRepair({
      head: { ...HEAD, 'test/discount.test.js': DISCOUNT_TEST },
      settings: NODE_TEST,
    });
    const script = { repair: [returning('sum - percent * 3'), `Trust me, this is right.\n\n${FIX}`] };
    const { result, generator, critic, reaudits } = await run(script, { limits: { price: '2/10' } });

    expect(repairSchema.parse(result)).toEqual(result);
    expect(result).toMatchObject({
      stop: 'target-reached',
      best: 2,
      assurance: 'fails-before-passes-now',
      fixes: ['#7/R1'],
    });
    expect(result.suggestions).toEqual([{ path: 'src/cart.js', start: 3, end: 3, lines: [FIXED] }]);
    expect(result.rounds.map(({ score }) => score)).toEqual([null, 9]);
    expect(result.cost).toBeGreaterThan(0);
    expect(generator[1].prompt).toContain('170 == 180');
    expect([critic.length, reaudits.length]).toEqual([1, 1]);
    expect(critic[0].prompt).not.toContain('Trust me');
    for (const { system } of [generator[0], critic[0]]) expect(system).toMatch(/Today is \d{4}-/);
  });

  test('the assurance is what ran', async () => {
    const { run } = await openRepair({ settings: NODE_TEST });
    const assuranceOf = async (reply) => (await run({ repair: reply })).result.assurance;
    expect(await assuranceOf(FIX)).toBe('broke-nothing');
    expect(await assuranceOf(FIX + create('test/discount.test.js', DISCOUNT_TEST))).toBe('fails-before-passes-now');
    const usesNewName = create('test/rate.test.js', suite("test('rate', () => assert.equal(rate(10), 0.1));", 'rate'));
    expect(
      await assuranceOf(edit('src/cart.js', '}', '}\nexport const rate = (percent) => percent / 100;') + usesNewName),
    ).toBe('broke-nothing');
  });

  test('an exit code alone can show a fix', async () => {
    const { run } = await openRepair({
      head: { ...HEAD, 'test/discount.test.js': DISCOUNT_TEST },
      settings: { 'test-command': 'node --test test/*.test.js' },
    });
    const { result } = await run({ repair: [returning('sum'), FIX] });
    expect(result).toMatchObject({ best: 2, assurance: 'fails-before-passes-now' });
  });

  test('with no checks the patch is untested, and the best attempt keeps its real score', async () => {
    const { run } = await openRepair();
    const scores = [critique(5), critique(7, { defects: ['Rounds badly.'] }), critique(6)];
    const { result, critic } = await run(
      { repair: VARIANTS, 'repair-critic': scores },
      { limits: { 'max-iterations': 3 } },
    );
    expect(result).toMatchObject({ stop: 'max-iterations', best: 2, assurance: 'untested', cost: null });
    expect(result.patch).toContain('+  return (sum * (100 - percent)) / 100;');
    expect(result.rounds[1].score).toBe(7);
    expect(critic[2].prompt).toMatch(/changed-since-last-review[^]*-\|  return \(sum \* \(100[^]*Rounds badly/);
  });

  test('a report that CI wrote says nothing of the patch', async () => {
    const report = (inner) => (root) =>
      writeFiles(root, { 'junit.xml': `<testsuites><testcase name="adds">${inner}</testcase></testsuites>` });
    const { run, checks } = await openRepair({
      settings: { 'test-report': 'junit.xml' },
      real: true,
      prepare: report(''),
    });
    expect(checks.test.status).toBe('passed');
    const requirements = [requirement('R1', 'unmet'), requirement('R2', 'met', { kind: 'tests-pass' })];
    const { result, reaudits } = await run({ repair: FIX }, { requirements });
    expect([result.assurance, reaudits]).toEqual(['untested', [null]]);

    const unverifiable = await run({}, { requirements: [requirement('R1', 'unmet', { kind: 'tests-pass' })] });
    expect(unverifiable.result).toMatchObject({
      patch: null,
      rounds: [],
      reason: expect.stringContaining('Set the command'),
    });
  });

  test('a patch that redaction would alter is not offered', async () => {
    const { run } = await openRepair();
    const { result } = await run({ repair: FIX + create('src/key.js', `export const key = 'ghp_${'a'.repeat(36)}';`) });
    expect([result.patch, failures(result.rounds[0])]).toEqual([
      null,
      [expect.stringContaining('looks like a secret')],
    ]);
  });

  test('a command that fails on base too verifies nothing', async () => {
    const { run } = await openRepair({ settings: { 'test-command': 'false' } });
    const { result } = await run({ repair: FIX });
    expect(result.assurance).toBe('untested');
    expect(result.rounds[0].gates.map(({ name }) => name)).toEqual(['rules', 'requirements']);
  });

  test('nothing is asked when nothing is unmet or failing', async () => {
    const { run } = await openRepair();
    const probes = [{ requirement: '#7/R2', outcome: 'fails' }];
    const { result, generator } = await run(
      {},
      { requirements: [requirement('R1', 'met'), requirement('R2', 'waived')], probes },
    );
    expect([result, generator]).toEqual([null, []]);
  });
});

test('the second audit is a gate', async () => {
  const { run } = await openRepair();
  const judging = async (...requirements) => {
    const { result, critic } = await run({ repair: [FIX, GIVE_UP] }, { reaudit: async () => requirements });
    expect([result.patch, critic]).toEqual([null, []]);
    return [result.stop, ...failures(result.rounds[0])];
  };
  const [r1, r2] = [requirement('R1', 'met'), requirement('R2', 'met')];
  expect(await judging(requirement('R1', 'unmet'), r2)).toEqual(['gave-up', 'requirements: #7/R1 is still unmet.']);
  expect(await judging(r1, requirement('R2', 'unmet'))).toEqual(['gave-up', 'requirements: #7/R2 is no longer met.']);
  expect(await judging(r2)).toEqual(['gave-up', 'requirements: #7/R1 could not be shown to be met.']);
  expect((await judging(requirement('R1', 'not-examined', { cause: 'too-large' }), r2))[0]).toBe('cost-spent');
});

test('a confirmed probe is a gate that the generator can read but not edit', async () => {
  const { run } = await openRepair();
  const path = 'probes/discount.js';
  const probe = {
    kind: 'requirement',
    requirement: '#7/R1',
    path,
    source: DISCOUNT_TEST,
    command: `node ${path}`,
    outcome: 'fails',
    output: '',
  };
  const { result, generator } = await run(
    { repair: [create(path, 'export {};'), returning('sum'), FIX] },
    { probes: [probe] },
  );
  expect(generator[0].prompt).toContain(DISCOUNT_TEST);
  expect(result.rounds.map(failures)).toEqual([[expect.stringContaining('read-only')], [`probes: ${path} fails.`], []]);
  expect(result.assurance).toBe('fails-before-passes-now');
});

test('a test that pins the old behaviour is left to a person', async () => {
  const { run } = await openRepair({
    head: {
      ...HEAD,
      'test/old.test.js': suite("test('takes an amount off', () => assert.equal(total([200], 10), 190));"),
    },
    settings: NODE_TEST,
  });
  const { result } = await run({
    repair: [FIX, 'GIVE UP: A test expects the old result.\nPINNED: takes an amount off\nPINNED: an invented test'],
  });
  expect(result).toMatchObject({
    stop: 'gave-up',
    reason: 'A test expects the old result.',
    patch: null,
    pinned_tests: ['test > takes an amount off'],
  });
});

test('every stop', async () => {
  const { run } = await openRepair();
  const [first, second] = VARIANTS;
  const stops = {
    plateau: [{ repair: VARIANTS }],
    'near-identical': [{ repair: first }],
    oscillation: [{ repair: [first, second, first] }],
    'trivial-changes': [{ repair: [FIX, edit('src/cart.js', BUG, `  // Takes it off.\n\n${FIXED}`)] }],
    'gave-up': [{ repair: [FIX, GIVE_UP] }],
    'model-fault': [{ repair: [FIX, fault(400, { message: 'Blocked by a content filter' })] }],
    'cost-spent': [
      { repair: [FIX, `${'padding '.repeat(20_000)}\n${first}`] },
      { limits: { price: '1/10', 'max-cost': 0.3 } },
    ],
  };
  for (const [stop, [script, options]] of Object.entries(stops)) {
    const { result } = await run({ 'repair-critic': critique(6), ...script }, options);
    expect.soft(result, stop).toMatchObject({ stop, best: 1 });
  }
  const late = await run({ repair: fault('hang') }, { limits: { timeout: 0.2 } });
  expect(late.result).toMatchObject({ stop: 'time-spent', patch: null });
  const unreviewed = await run({
    repair: FIX,
    'repair-critic': fault(400, { message: 'Blocked by a content filter' }),
  });
  expect(unreviewed.result).toMatchObject({ stop: 'model-fault', patch: null });
});

describe('the generator', () => {
  test('corrects edits that do not apply within the round, twice at most', async () => {
    const { run } = await openRepair();
    const miss = edit('src/cart.js', '  return sum - percentage;', FIXED);
    const corrected = await run({ repair: [miss, FIX] });
    expect(corrected.generator[1].last).toContain(BUG);
    expect(corrected.result.rounds).toHaveLength(1);

    const { result, generator } = await run({ repair: miss }, { limits: { 'max-iterations': 1 } });
    expect(generator).toHaveLength(3);
    expect(failures(result.rounds[0])).toEqual([
      expect.stringMatching(/^edits: src\/cart.js: The SEARCH lines are not/),
    ]);
  });

  test('is given raw text around the evidence, files that the advice names, and tools', async () => {
    const long = Array.from({ length: 3000 }, (_, index) => `const line${index + 1} = 0;\r\n`).join('');
    const { run } = await openRepair({
      base: { 'src/long.js': long, 'src/cli.js': 'const flags = [];\n', 'src/far.js': 'const far = 1;\n' },
    });
    const evidence = [{ kind: 'lines', path: 'src/long.js', side: 'head', start: 1500, end: 1500 }];
    const requirements = [requirement('R1', 'unmet', { evidence, follow_up: 'Add the flag in src/cli.js.' })];
    const script = { repair: [toolCalls([{ name: 'read', arguments: { path: 'src/far.js' } }]), FIX] };
    const { generator } = await run(script, { requirements });

    const [{ prompt }, { toolResults }] = generator;
    for (const text of [
      '\nconst line1499 = 0;\nconst line1500 = 0;\n',
      'const flags',
      `\n${HEAD['src/cart.js']}`,
      "test('adds'",
    ])
      expect(prompt).toContain(text);
    for (const text of ['line2000', 'const far']) expect(prompt).not.toContain(text);
    expect(toolResults[0]).toContain('const far');

    const small = await run({ repair: FIX }, { requirements, limits: { 'context-window': 8192 } });
    expect(small.result.stop).toBe('target-reached');
    expect(small.generator[0].prompt).toContain('\nconst line1500 = 0;\n');
  });
});
