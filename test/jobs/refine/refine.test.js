import { describe, expect, test } from 'vitest';
import { refine } from '../../../src/entry/library/refine.js';
import { citationsGate, sentenceDoubtingSources } from '../../../src/jobs/refine/sources.js';
import { critique } from '../../stages/repair/edits.js';
import { fault, scriptedModel } from '../../support/scripted-model.js';

const SOURCES = [
  { name: 'launch.md', text: 'The probe launched on 3 November 2026. See https://example.com/launch_(probe)/.' },
  { name: 'https://example.org/orbit', text: 'It reached orbit  two days later.\n\n<b>Confirmed</b>' },
];
const sourced = (score) =>
  critique(score, { criteria: ['citation grounding', 'rigour', 'temporal consistency', 'clarity'] });

describe('refine()', () => {
  test('judges the first draft as it is, then improves it with a separate critic', async () => {
    const model = scriptedModel({ refine: 'Here it is.\n<draft>\nBetter.\n</draft>\nTrust me.' });
    const critic = scriptedModel({ 'refine-critic': [critique(4, { defects: ['Too vague.'] }), critique(9)] });
    const rounds = [];
    const result = await refine(
      { task: 'Write a line.', draft: 'Poor.\n' },
      { model, critic, onRound: ({ score }) => rounds.push(score) },
    );

    expect(result).toMatchObject({
      draft: 'Better.\n',
      score: 9,
      verified: true,
      stop: 'target-reached',
      best: 2,
      usage: { calls: 3 },
    });
    expect(rounds).toEqual([4, 9]);
    expect(model.requests[0].prompt).toMatch(/Poor\.[^]*Too vague\./);
    expect(critic.requests[1].prompt).toContain('-Poor.\n+Better.');
    expect(critic.requests[1].prompt).not.toContain('Trust me');
  });

  test('a check is a gate, also when it throws', async () => {
    const model = scriptedModel({
      refine: ['{oops', '{"a": 1}', '```json\n{"b": 2}\n```'],
      'refine-critic': critique(9),
    });
    const check = (draft) => ({ passed: 'b' in JSON.parse(draft), output: 'b is missing' });
    const result = await refine({ task: 'Write JSON.' }, { model, check });
    expect(result.rounds.map(({ score }) => score)).toEqual([null, null, 9]);
    expect(model.requests.map(({ prompt }) => /SyntaxError|b is missing/.exec(prompt)?.[0])).toEqual([
      undefined,
      'SyntaxError',
      'b is missing',
      undefined,
    ]);
  });

  test("weighs the caller's criteria, and returns the best draft rather than the last", async () => {
    const scores = (wit, brevity) => ({
      defects: [],
      veto: null,
      scores: [
        { criterion: 'wit', score: wit },
        { criterion: 'brevity', score: brevity },
      ],
    });
    const model = scriptedModel({ refine: ['one', 'two'], 'refine-critic': [scores(8, 4), scores(4, 10)] });
    const result = await refine(
      { task: 'Joke.' },
      { model, settings: { criteria: 'wit=3, brevity=1', 'max-iterations': 2 } },
    );
    expect(result).toMatchObject({ draft: 'one\n', score: 7, stop: 'max-iterations' });
  });

  test.each([
    ['GIVE UP: The task contradicts itself.', { stop: 'gave-up', reason: 'The task contradicts itself.', draft: null }],
    ['<draft>\nGIVE UP is what we never do.\n</draft>', { stop: 'target-reached' }],
    ['<draft>\n```sh\na\n```\nor\n```sh\nb\n```\n</draft>', { draft: '```sh\na\n```\nor\n```sh\nb\n```\n' }],
    ['<draft>\r\n  indented\r\n</draft>', { draft: '  indented\n' }],
    ['<draft></draft>', { verified: false, score: null }],
    [fault(401), { stop: 'model-fault', cause: 'setup', draft: null }],
  ])('reads the reply %j', async (reply, expected) => {
    expect(
      await refine({ task: 'Write.' }, { model: scriptedModel({ refine: reply, 'refine-critic': critique(9) }) }),
    ).toMatchObject(expected);
  });

  test.each([
    [{ task: ' ' }, {}, 'The task is empty'],
    [{ tsak: 'Write.' }, {}, 'Correct the task'],
    [{ task: 'Write.', sources: [{ name: 'a.pdf', text: '%PDF\0' }] }, {}, 'a.pdf is not UTF-8 text'],
    [{ task: 'Write.', sources: [{ name: 'a.md', text: 'x '.repeat(1_500_000) }] }, {}, 'Shorten them'],
    [{ task: 'Write.', draft: 'a' }, { check: () => true }, 'must return { passed'],
  ])('refuses a wrong argument before any call (%#)', async (task, options, message) => {
    const model = scriptedModel({});
    await expect(refine(task, { model, ...options })).rejects.toThrow(message);
    expect(model.requests).toEqual([]);
  });
});

describe('sources', () => {
  test('are passed verbatim; an invented citation is rejected and doubting one is penalised', async () => {
    const drafts = [
      'It launched [3].',
      'This hypothetical article says that it launched [1].',
      'It launched [1] and reached orbit [2].',
    ];
    const model = scriptedModel({ refine: drafts, 'refine-critic': sourced(10) });
    const { rounds, stop } = await refine({ task: 'Report.', sources: SOURCES }, { model });

    expect([stop, ...rounds.map(({ score }) => score)]).toEqual(['target-reached', null, 7, 10]);
    expect(rounds[0].gates).toEqual([{ name: 'citations', passed: false, summary: 'There is no source [3].' }]);
    expect(rounds[1].defects[0]).toContain('The sources are real');
    for (const { prompt } of model.requests) expect(prompt).toContain(`[2] ${SOURCES[1].name}\n\n${SOURCES[1].text}`);
  });

  test.each([
    ['It launched[1], then [^2].', true],
    ['Both agree [1, 2] [1–2] [Source 2] [1, p. 4].', true],
    ['See [1] and `rows[7]`, in [2026].\n\n```js\nrows[0]\n```', true],
    ['[Orbit](https://Example.org/orbit/#top) [2], <http://www.example.com/launch_(probe)/>.', true],
    ['It launched.', false],
    ['It launched [0].', false],
    ['It launched [1, 3].', false],
    ['It launched [1-4].', false],
    ['It launched [1]: https://example.org/orbit-2', false],
    ['It launched [1]: https://example.org/', false],
    ['It launched [1]: `www.example.net`', false],
  ])('the citations of %j pass: %s', (draft, passed) => {
    expect(citationsGate(draft, SOURCES, '').passed).toBe(passed);
  });

  test('a word that the sources use themselves, or that is not about them, casts no doubt on them', () => {
    expect(sentenceDoubtingSources('A hypothetical failure would cost more. It launched [1].', SOURCES, '')).toBeNull();
    expect(
      sentenceDoubtingSources('The town is fictional [1].', [{ name: 'a', text: 'A fictional town.' }], ''),
    ).toBeNull();
  });
});
