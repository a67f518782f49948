import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NO_STATE } from '../../../src/jobs/review/state.js';
import { answers, BASE, cite, FINISHED, ISSUE, met, R1_UNMET, R2_MET, UNFINISHED } from '../../support/audit-script.js';
import { memoryChange } from '../../support/memory-tree.js';
import { exited, scriptedRunner } from '../../support/scripted-runner.js';
import { run } from './reviewing.js';

const SOURCE = 'src/csv.js';
const APP = {
  ...BASE,
  'src/index.js': 'app.use(limiter);\n',
  'src/ab-test.js': 'export const arm = 1;\n',
  'rates.json': '{}\n',
};

test.each([
  ['the fix is commented out', { head: { [SOURCE]: `/*\n${FINISHED[SOURCE]}*/\n` } }],
  ['its use is removed elsewhere', { head: { 'src/index.js': '\n' } }],
  ['a file that is named like a test is broken', { head: { 'src/ab-test.js': 'throw 1;\n' } }],
  ['a data file is deleted', { head: { 'rates.json': null } }],
  ['a changeset is added', { head: { '.changeset/a.md': 'Export\n' } }],
  ['the base brings a helper', { base: { 'src/helper.js': 'export const help = 1;\n' } }],
  ['the issue changes around the same requirements', { issue: { body: `${ISSUE.body}\n\n| Rate | 7% |` } }],
  ['a setting changes', { given: { 'context-window': 50_000 } }],
])('everything is judged again when %s', async (_, { base, head, ...request }) => {
  const { memory } = await run(memoryChange(APP, FINISHED));
  const result = await run(memoryChange({ ...APP, ...base }, { ...FINISHED, ...head }), { memory, ...request });
  expect(result.reused).toBe(false);
  expect(result.requests.find(({ purpose }) => purpose === 'judge').prompt.match(/^R\d(?= \()/gm)).toEqual([
    'R1',
    'R2',
  ]);
});

test('a picture that changes under the same address has the issue read and judged again', async () => {
  const showing = (data) => ({
    body: `${ISSUE.body}\n\n![table](https://host.example/a.png)`,
    picture: async () => ({ mediaType: 'image/png', data }),
  });
  const change = memoryChange(BASE, FINISHED);
  const { memory } = await run(change, { issue: showing('AAAA') });
  expect((await run(change, { memory, issue: showing('AAAA') })).asked).toEqual([]);
  expect((await run(change, { memory, issue: showing('BBBB') })).asked).toEqual(['requirements', 'judge']);
});

test("a check's new result has the change judged again, but its timings do not", async () => {
  const change = memoryChange(BASE, FINISHED);
  const testing = (exitCode, output) => ({
    given: { 'test-command': 'check' },
    runner: scriptedRunner(({ tree }) => (tree.id === change.head.id ? exited(exitCode, { output }) : exited(0))),
  });
  const { memory } = await run(change, testing(1, 'Failed in 3 ms'));
  expect((await run(change, { memory, ...testing(1, 'Failed in 4 ms') })).asked).toEqual([]);
  expect((await run(change, { memory, ...testing(0, '') })).asked).toEqual(['judge']);
});

test('pushing whitespace does not give the judge a second chance', async () => {
  const { memory } = await run(memoryChange(BASE, UNFINISHED));
  const lenient = { judge: answers(met('R1', cite(SOURCE, 2, 'row.join')), R2_MET) };
  const pushed = memoryChange(BASE, { ...UNFINISHED, [SOURCE]: `${UNFINISHED[SOURCE]}\n\n` });
  expect((await run(pushed, { memory, script: lenient })).verdict).toBe('missing');
});

test('the base is run once for all pushes, and again when it moves', async () => {
  const report = (text) =>
    `<testsuite><testcase name="a">${text.includes('join') ? '<failure/>' : ''}</testcase></testsuite>`;
  const runner = scriptedRunner(async (_, { read }) =>
    exited(0, { reports: { 'junit.xml': report(await read(SOURCE)) } }),
  );
  const request = { runner, given: { 'test-command': 'check', 'test-report': 'junit.xml' } };
  const baseRuns = () => runner.requests.filter(({ tree }) => tree.files[SOURCE] === BASE[SOURCE]).length;
  const { memory } = await run(memoryChange(BASE, UNFINISHED), request);
  const later = await run(memoryChange(BASE, { ...UNFINISHED, 'NOTES.txt': 'x\n' }), { ...request, memory });
  expect([baseRuns(), later.checks.test.newly_failing.length]).toEqual([1, 1]);
  await run(memoryChange({ ...BASE, 'other.txt': 'x\n' }, UNFINISHED), { ...request, memory });
  expect(baseRuns()).toBe(2);
});

/** A judge whose every answer changes with any character of the issue or of either tree, or of what it is shown. */
function fickleScript(world) {
  const coin = ({ system, prompt }, salt) =>
    createHash('sha256')
      .update(JSON.stringify([system, prompt, world, salt]))
      .digest()[0] %
      2 ===
    0;
  const line = cite(SOURCE, 2, 'row.join');
  const opinion = (view, id) => (coin(view, id) ? met(id, line) : { ...R1_UNMET, id, citations: [line] });
  return {
    judge: (view) => answers(opinion(view, 'R1'), opinion(view, 'R2')),
    'earlier-findings': (view) => ({
      requirements: ['R1', 'R2'].map((id) => ({ id, explanation: '', fixed: coin(view, id), changed: world.last })),
    }),
  };
}

test('after any pushes, issue edits and base moves, the result is that of an audit with no cache', async () => {
  const path = fc
    .oneof(
      fc.stringMatching(/^[a-z][\w-]{0,6}\/[a-z.][\w-]{1,8}\.(js|md|json|test\.js|txt|py)$/),
      fc.constantFrom(...Object.keys(APP)),
    )
    .filter((name) => name !== SOURCE);
  const text = fc.string({ maxLength: 30, unit: fc.constantFrom(...'ab/*#"=;(){} \t\n'.split('')) });
  const step = fc.record({ kind: fc.constantFrom('push', 'base', 'issue', 'nothing'), path, text: fc.option(text) });
  let reuses = 0;

  const property = fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 6 }), async (steps) => {
    let world = { base: APP, head: UNFINISHED, body: ISSUE.body };
    // The earlier findings as they were before the present content was first judged.
    let [memory, uncached, last, content] = [NO_STATE, NO_STATE, '', null];
    for (const { kind, path: name, text: value } of steps) {
      if (kind === 'push') world = { ...world, head: { ...world.head, [name]: value } };
      if (kind === 'base') world = { ...world, base: { ...world.base, [name]: value } };
      if (kind === 'issue') world = { ...world, body: `${ISSUE.body}\n\nNote: ${value}` };
      const change = memoryChange(world.base, world.head);
      const now = [change.base.id, change.head.id, world.body].join();
      if (now !== content)
        [content, last, uncached] = [now, kind === 'issue' ? 'issue' : name, { ...memory, cache: NO_STATE.cache }];

      const request = { script: fickleScript({ content, last }), issue: { body: world.body } };
      const [stepwise, fresh] = [
        await run(change, { ...request, memory }),
        await run(change, { ...request, memory: uncached }),
      ];
      const outcome = ({ verdict, requirements }) => [verdict, requirements.map((each) => ({ ...each, was: null }))];
      expect(outcome(stepwise)).toEqual(outcome(fresh));
      reuses += Number(stepwise.reused);
      ({ memory } = stepwise);
    }
  });
  await fc.assert(property, { seed: 15, numRuns: Number(process.env.ISSUEGATE_STORIES ?? 15) });
  expect(reuses).toBeGreaterThan(5);
});
