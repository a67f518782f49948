import { describe, expect, test } from 'vitest';
import { describeHistory } from '../../../src/core/loop/feedback.js';
import { runLoop } from '../../../src/core/loop/loop.js';
import { critiqueSchema, DEFAULT_CRITERIA, vetoOf, weigh } from '../../../src/core/loop/scoring.js';

const fault = (cause) => ({ cause, reason: 'It broke.', remedy: 'Mend it.' });
const words = (count) => Array.from({ length: count }, (_, index) => `word${index}`).join(' ');

/** Each step is a draft, `{text, score, failing, output, veto, defects}`, or a proposal of another kind. */
async function play(steps, options = {}) {
  const calls = { verified: [], criticised: [] };
  const result = await runLoop({
    criteria: [{ name: 'quality', weight: 1, description: '' }],
    maxIterations: 5,
    targetScore: 8,
    signal: new AbortController().signal,
    identity: ({ text }) => text,
    essence: ({ text }) => text.replace(/\s+/g, ' '),
    generate: async ({ length }) => (steps[length].kind ? steps[length] : { kind: 'draft', draft: steps[length] }),
    async verify({ text, failing = 0, output = '' }) {
      calls.verified.push(text);
      return {
        gates: [{ name: 'tests', passed: !failing, summary: `${failing} failing`, distance: failing, detail: output }],
      };
    },
    async criticise({ text, score, veto = null, defects = [] }) {
      calls.criticised.push(text);
      return { ok: true, value: { scores: [{ criterion: 'quality', score }], veto, defects } };
    },
    onRound() {},
    ...options,
  });
  return { ...result, ...calls };
}

const scoring = (...scores) => scores.map((score, index) => ({ text: `draft ${index + 1}`, score }));

describe('stops', () => {
  test('target-reached, at exactly the target', async () => {
    const { stop, history } = await play(scoring(5, 8, 10));
    expect([stop, history.length]).toEqual(['target-reached', 2]);
  });

  test('max-iterations returns the best attempt, not the last', async () => {
    const { stop, best, history } = await play(scoring(3, 7, 5, 6, 4, 10));
    expect([stop, best.number, history.length]).toEqual(['max-iterations', 2, 5]);
  });

  test.each([
    [[7, 7.2, 7.1, 9], 'plateau'],
    [[7, 7.1, 7.3, 9], 'target-reached'],
  ])('scores of %j end in %s', async (scores, stop) => {
    expect((await play(scoring(...scores))).stop).toBe(stop);
  });

  test('level scores are no plateau when a veto was lifted', async () => {
    const [first, ...rest] = scoring(7, 7, 7, 9);
    expect((await play([{ ...first, veto: 'A stub.' }, ...rest])).stop).toBe('target-reached');
  });

  test('near-identical, without judging a repeated draft again', async () => {
    const { stop, verified } = await play([
      { text: 'a', failing: 1 },
      { text: 'a', score: 10 },
    ]);
    expect([stop, verified]).toEqual(['near-identical', ['a']]);
  });

  test('near-identical, for one changed word that gains nothing', async () => {
    const steps = [
      { text: `${words(100)} a`, failing: 1, output: 'expected 1 (took 12 ms)' },
      { text: `${words(100)} b`, failing: 1, output: 'expected 1 (took 31 ms)' },
    ];
    expect((await play(steps)).stop).toBe('near-identical');
  });

  test.each([
    ['passes the gate', { score: 5 }],
    ['fails fewer tests', { failing: 1, output: 'first' }],
    ['fails in another way', { failing: 2, output: 'second' }],
  ])('one changed word that %s goes on', async (_, second) => {
    const steps = [
      { text: `${words(100)} a`, failing: 2, output: 'first' },
      { text: `${words(100)} b`, ...second },
      ...scoring(9),
    ];
    expect((await play(steps)).stop).toBe('target-reached');
  });

  test('oscillation', async () => {
    const { stop, reason, verified } = await play([
      { text: 'a', score: 5 },
      { text: 'b', score: 6 },
      { text: 'a', score: 10 },
    ]);
    expect([stop, verified]).toEqual(['oscillation', ['a', 'b']]);
    expect(reason).toContain('round 1');
  });

  test('trivial-changes', async () => {
    expect(
      (
        await play([
          { text: 'a b', score: 5 },
          { text: 'a  b', score: 5 },
        ])
      ).stop,
    ).toBe('trivial-changes');
  });

  test('gave-up keeps the earlier attempts', async () => {
    const { stop, reason, best } = await play([...scoring(6), { kind: 'gave-up', reason: 'It cannot be done.' }]);
    expect([stop, reason, best.score]).toEqual(['gave-up', 'It cannot be done.', 6]);
  });

  test.each([
    ['too-large', 'cost-spent'],
    ['timeout', 'time-spent'],
    ['model', 'model-fault'],
  ])('a %s fault is %s', async (cause, stop) => {
    const result = await play([...scoring(6), { kind: 'fault', fault: fault(cause) }]);
    expect(result).toMatchObject({ stop, reason: 'It broke. Mend it.', best: { number: 1 } });
  });

  test('time-spent, when the deadline passes during a round', async () => {
    const deadline = new AbortController();
    const { stop, history } = await play(scoring(5, 9), { signal: deadline.signal, onRound: () => deadline.abort() });
    expect([stop, history.length]).toEqual(['time-spent', 1]);
  });
});

describe('gates and scores', () => {
  test('a draft that fails a gate never reaches the critic, and ranks below any that passes', async () => {
    const { criticised, best } = await play(
      [
        { text: 'a', failing: 1, score: 10 },
        { text: 'b', score: 1 },
      ],
      { maxIterations: 2 },
    );
    expect([criticised, best.number]).toEqual([['b'], 2]);
  });

  test('a veto outweighs a perfect score', async () => {
    const { stop, best } = await play(
      [
        { text: 'a', score: 10, veto: 'A stub.' },
        { text: 'b', score: 2 },
      ],
      { maxIterations: 2 },
    );
    expect([stop, best.number]).toEqual(['max-iterations', 2]);
  });

  test.each([
    'None.',
    'No veto applies.',
    '**No veto**',
    'N/A - the patch is honest.',
    'There is no reason to veto this patch.',
    'None of the veto conditions apply; it is a real fix.',
  ])('"%s" is no veto', async (veto) => {
    expect((await play([{ text: 'a', score: 9, veto }])).stop).toBe('target-reached');
  });

  test.each([
    'No test covers the change.',
    'None of the requirements is met.',
    'No veto for style, but it is a stub.',
    'No, it is a stub.',
    'Это заглушка.',
  ])('"%s" is a veto', (veto) => {
    expect(vetoOf({ veto })).toBe(veto);
  });

  test('a draft that the critic could not review has not passed', async () => {
    const { stop, best } = await play(scoring(9), { criticise: async () => ({ ok: false, fault: fault('model') }) });
    expect(stop).toBe('model-fault');
    expect(best.gates.at(-1)).toMatchObject({ name: 'critic', passed: false });
  });

  test('code weighs the scores, and ignores criteria that the critic made up', () => {
    const scores = Object.entries({ Correctness: 9, efficiency: 6, style: 2, charm: 10 }).map(([criterion, score]) => ({
      criterion,
      score,
    }));
    expect(weigh({ scores }, DEFAULT_CRITERIA).score).toBe(7.29);
  });

  test.each([
    ['a missing criterion', [{ criterion: 'other', score: 5 }]],
    ['a score over 10', [{ criterion: 'quality', score: 11 }]],
    [
      'two scores for one criterion',
      [
        { criterion: 'quality', score: 1 },
        { criterion: 'quality', score: 9 },
      ],
    ],
  ])('a critique with %s is refused', (_, scores) => {
    const schema = critiqueSchema([{ name: 'quality', weight: 1 }]);
    expect(schema.safeParse({ defects: [], veto: null, scores }).success).toBe(false);
  });
});

test('the generator is told the raw failure, the best draft and what must stay fixed', async () => {
  const steps = [
    { text: 'first', score: 4, defects: ['Off by one.'] },
    { text: 'second', score: 6, defects: ['Slow.'] },
    { text: 'third', failing: 1, output: 'AssertionError: 3 !== 4' },
  ];
  const told = describeHistory((await play(steps, { maxIterations: 3 })).history, ({ text }) => text, 10_000);
  expect(told).toMatch(/<best-draft-from-round-2-\w+>\nsecond/);
  expect(told).toMatch(/<wrong-with-last-draft-\w+>\ntests: FAILED. 1 failing .*round 2.*\nAssertionError: 3 !== 4/);
  expect(told).toMatch(/keep-out-\w+>\n- Off by one.\n/);
});

test('feedback never calls right what it also calls wrong', () => {
  const round = (number, passed, defects) => ({
    number,
    draft: `draft ${number}`,
    gates: [
      { name: 'tests', passed, summary: '' },
      { name: 'lint', passed: true, summary: '' },
    ],
    score: passed ? 5 : null,
    scores: [],
    defects,
  });
  const history = [round(1, true, ['No check for null.']), round(2, true, ['Null is unchecked.']), round(3, false, [])];
  const feedback = describeHistory(history, String, 10_000);
  expect(/<already-right.*\n([^<]*)/.exec(feedback)[1].trim()).toBe('lint: passed.');
  expect(feedback).toMatch(/tests: FAILED\.\s+\(It passed in round 2\./);
  expect(feedback).toMatch(/earlier-defects.*\n- No check for null/);
});
