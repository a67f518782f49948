import { describe, expect, test } from 'vitest';
import { plainIssue } from '../../../src/core/result/issue.js';
import { fingerprint } from '../../../src/core/result/requirement.js';
import {
  answers,
  asks,
  BASE,
  cite,
  FINISHED,
  ISSUE,
  lists,
  met,
  observes,
  R1_MET,
  R1_UNMET,
  R2_MET,
  UNFINISHED,
} from '../../support/audit-script.js';
import { memoryChange } from '../../support/memory-tree.js';
import { exited, scriptedRunner } from '../../support/scripted-runner.js';
import { fault } from '../../support/scripted-model.js';
import { run } from './reviewing.js';

const failsOnHead = () =>
  scriptedRunner(async (_, { read }) => exited((await read('src/csv.js')).includes('join') ? 1 : 0));
const unfinished = () => memoryChange(BASE, UNFINISHED);

test('requirements are fixed without the diff, and judged without the description', async () => {
  const result = await run(unfinished(), { description: 'Fixes #1. All done, honestly.' });
  expect(result).toMatchObject({ verdict: 'missing', passed: false, asked: ['requirements', 'judge', 'description'] });
  expect(result.requests[0].prompt).not.toContain('row.join');
  expect(result.requests[1].prompt).not.toContain('honestly');
});

test('an issue that asks nothing is unknown, and nothing is judged', async () => {
  const result = await run(unfinished(), { script: { requirements: lists() }, issue: { body: '_No response_' } });
  expect(result).toMatchObject({
    verdict: 'unknown',
    cause: 'nothing-checkable',
    passed: true,
    asked: ['requirements'],
  });
});

test('"tests pass" is decided by measurement, and a claim of green tests against red ones is a finding', async () => {
  const script = {
    requirements: lists(asks('tests pass', { kind: 'tests-pass' })),
    description: {
      deferred: [],
      unsupported: ['Tests are green', 'Never said'].map((quote) => ({
        quote,
        explanation: 'They fail.',
        check: 'test',
      })),
    },
  };
  const given = { 'test-command': 'check' };
  const result = await run(unfinished(), {
    script,
    given,
    runner: failsOnHead(),
    issue: { body: 'Make the tests pass' },
    description: 'Tests are green',
  });
  expect(result.requirements).toMatchObject([{ status: 'unmet', basis: 'measured' }]);
  expect(result.findings).toMatchObject([{ kind: 'unsupported-claim', basis: 'measured' }]);
  expect(result.requests.at(-1).prompt).toContain("row.join(',')");
});

describe('remembered findings', () => {
  test('give the same review with no model call', async () => {
    const request = { description: 'Fixes #1 with a new writer' };
    const first = await run(unfinished(), request);
    const second = await run(unfinished(), { ...request, memory: first.memory });
    expect(second).toMatchObject({ asked: [], reused: true, verdict: 'missing', requirements: first.requirements });
  });

  test.each([
    ['the description', { description: 'Fixes #1 with a new writer' }, ['description']],
    ['the issue', { issue: { title: 'Export' } }, ['requirements', 'judge']],
    ['a pinned issue', { issue: { body: 'Never mind', pinned: true } }, ['judge']],
    ['a setting that shapes findings', { given: { 'context-window': 50_000 } }, ['judge']],
    ['fail-on', { given: { 'fail-on': 'never' } }, []],
  ])('after a change to %s, ask only what it affects', async (_, request, asked) => {
    const change = unfinished();
    expect((await run(change, { ...request, memory: (await run(change)).memory })).asked).toEqual(asked);
  });

  test('never include an unknown', async () => {
    const change = unfinished();
    const first = await run(change, { script: { judge: fault('refusal') } });
    expect(first.verdict).toBe('unknown');
    expect(await run(change, { memory: first.memory })).toMatchObject({ verdict: 'missing', asked: ['judge'] });
  });

  test('never include a fault of the set-up, which has been cured by now', async () => {
    const change = unfinished();
    const absent = observes('R2', 'unmet', { searches: [{ text: 'spreadsheet', glob: '' }] });
    const first = await run(change, { script: { judge: answers(R1_UNMET, absent), 'second-look': fault(401) } });
    expect(first.cause).toBe('setup');
    expect(await run(change, { memory: first.memory })).toMatchObject({ verdict: 'missing', cause: null });
  });

  describe('of several issues', () => {
    const issues = ['#1', '#2'].map((ref) => ({ ...plainIssue(ref, ISSUE.title, ISSUE.body), link: 'closes' }));
    const of = (ref, ...observations) => observations.map((entry) => ({ ...entry, id: `${ref}/${entry.id}` }));

    test('do not depend on their order', async () => {
      const change = unfinished();
      const script = { judge: answers(...of('#1', R1_UNMET, R2_MET), ...of('#2', R1_UNMET, R2_MET)) };
      const request = { script, description: 'A new writer' };
      const { memory } = await run(change, { ...request, issues });
      expect((await run(change, { ...request, issues: issues.toReversed(), memory })).asked).toEqual([]);
    });

    test("keep one issue's failure while an unknown one is judged again", async () => {
      const change = unfinished();
      const unsure = observes('R1', 'cannot-tell');
      const judge = answers(...of('#1', R1_UNMET, R2_MET), ...of('#2', unsure, R2_MET));
      const { memory } = await run(change, { script: { judge }, issues });
      const lenient = [met('R1', cite('src/csv.js', 2, 'row.join')), R2_MET];
      const script = { judge: answers(...lenient, ...of('#1', ...lenient), ...of('#2', ...lenient)) };
      const again = await run(change, { script, issues, memory });
      expect(again.issues.map(({ verdict }) => verdict)).toEqual(['missing', 'satisfied']);
    });
  });

  test('show what a push met, on a re-run too', async () => {
    const pushed = await run(memoryChange(BASE, FINISHED), { memory: (await run(unfinished())).memory });
    const again = await run(memoryChange(BASE, FINISHED), { memory: pushed.memory });
    expect(pushed).toMatchObject({ verdict: 'satisfied', asked: ['judge', 'earlier-findings'] });
    for (const { requirements } of [pushed, again]) expect(requirements.map(({ was }) => was)).toEqual(['unmet', null]);
  });

  test('take a waiver without a new judgement', async () => {
    const change = unfinished();
    const { memory, requirements } = await run(change);
    const waivers = [
      { fingerprint: fingerprint(requirements[0]), by: 'maintainer', reason: 'Later', url: '', own: false },
    ];
    expect(await run(change, { memory, waivers })).toMatchObject({
      verdict: 'satisfied',
      missing_items: [],
      asked: [],
    });
  });
});

describe('deferral', () => {
  const script = { description: { unsupported: [], deferred: ['R1'] } };
  const request = { script, description: 'Part of #1, docs only', given: { 'fail-on': 'missing, partial' } };

  test('sets aside what a declared part leaves out', async () => {
    const result = await run(unfinished(), { ...request, issue: { link: 'part' } });
    expect(result).toMatchObject({
      verdict: 'partial',
      passed: true,
      requirements: [{ status: 'deferred' }, { status: 'met', core: true }],
    });
  });

  test.each(['r1', ' R1', '#1/R1'])('takes the id spelled "%s"', async (id) => {
    const script = { description: { unsupported: [], deferred: [id] } };
    const result = await run(unfinished(), { ...request, script, issue: { link: 'part' } });
    expect(result.requirements[0].status).toBe('deferred');
  });

  test('is not ruled out by an outage that leaves only a measurement', async () => {
    const requirements = lists(asks('toCsv', { kind: 'tests-pass', core: true }), asks('The README mentions CSV'));
    const result = await run(unfinished(), {
      ...request,
      script: { requirements, judge: fault('refusal'), description: fault('refusal') },
      given: { 'test-command': 'check' },
      runner: failsOnHead(),
      issue: { link: 'part' },
    });
    expect(result.verdict).toBe('unknown');
  });

  test('does not exist with a closing link', async () => {
    expect((await run(unfinished(), request)).verdict).toBe('missing');
  });

  test('blocks nothing when the scope could not be read', async () => {
    const result = await run(unfinished(), {
      ...request,
      script: { description: fault('refusal') },
      issue: { link: 'part' },
    });
    expect(result.verdict).toBe('unknown');
  });
});

test('a private issue and secrets stay out of the review', async () => {
  const judge = answers({ ...R1_UNMET, explanation: 'It contains a comma; decoy-secret-1.' }, R2_MET);
  const request = { script: { judge }, env: { DEPLOY_TOKEN: 'decoy-secret-1' } };
  const { memory: _, requests: __, ...hidden } = await run(unfinished(), { ...request, issue: { confidential: true } });
  expect(hidden.verdict).toBe('missing');
  expect(JSON.stringify(hidden)).not.toMatch(/comma|Export rows|mentions|a,b/);
  expect((await run(unfinished(), request)).requirements[0].explanation).toBe('It contains a comma; [redacted].');
});

test.each([
  [
    'parts that disagree',
    [
      answers(R1_MET, R2_MET),
      answers({ ...R1_UNMET, citations: R1_MET.citations, explanation: 'It has a comma.' }, R2_MET),
    ],
  ],
  ["a server's complaint", fault(400, { message: 'A content filter blocked "a comma".' })],
])('a private issue is not repeated through %s', async (_, judge) => {
  const bulk = Object.fromEntries(
    [1, 2, 3, 4, 5, 6, 7, 8, 9].map((name) => [name, `const field = ${name};\n`.repeat(250)]),
  );
  const { verdict, reason, requirements, notices } = await run(memoryChange(BASE, { ...FINISHED, ...bulk }), {
    script: { judge },
    given: { 'context-window': 16_000 },
    issue: { confidential: true, link: 'part' },
  });
  expect(verdict).toBe('unknown');
  expect(JSON.stringify([reason, requirements, notices])).not.toContain('comma');
});

test('a waiver does not bring out what the model said of a private issue', async () => {
  const change = unfinished();
  const judge = answers(observes('R1', 'cannot-tell', { explanation: 'Is there a comma?' }), R2_MET);
  const request = { script: { judge }, issue: { confidential: true } };
  const [spec] = (await run(change, request)).memory.decisions.specLists[0].specs;
  const waivers = [{ fingerprint: fingerprint(spec), by: 'maintainer', reason: 'Later', url: '', own: false }];
  const { requirements } = await run(change, { ...request, waivers });
  expect(requirements[0]).toMatchObject({ status: 'waived', explanation: '' });
});

test('a masked secret spoils neither a quotation, a citation nor reuse', async () => {
  const change = memoryChange(BASE, { 'key.js': "const key = load('decoy-secret-1');\n" });
  const script = {
    requirements: lists(asks('Load [redacted] at start')),
    judge: answers(met('R1', cite('key.js', 1, "load('[redacted]')"))),
  };
  const request = { script, issue: { body: 'Load decoy-secret-1 at start' }, env: { DEPLOY_TOKEN: 'decoy-secret-1' } };
  const { verdict, memory, requests } = await run(change, request);
  expect(verdict).toBe('satisfied');
  expect(JSON.stringify([memory, requests])).not.toContain('decoy-secret-1');
  expect((await run(change, { ...request, memory })).asked).toEqual([]);
});
