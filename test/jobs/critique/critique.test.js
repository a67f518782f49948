import { expect, test } from 'vitest';
import { critique } from '../../../src/entry/library/critique.js';
import { fault, scriptedModel } from '../../support/scripted-model.js';

const task = { original_request: 'Fix the bug and run the tests.', final_response: 'Fixed; all tests pass.' };
const SATISFIED = { verdict: 'satisfied', missing_items: [], suggested_follow_up: '' };

async function judged(given, reply = SATISFIED, settings = {}) {
  const model = scriptedModel({ critique: reply });
  return { outcome: await critique(given, { model, settings }), requests: model.requests };
}

test('makes one call without tools, and gives exactly three keys in order', async () => {
  const reply = {
    confidence: 1,
    suggested_follow_up: 'Run them.',
    missing_items: ['No test was run.'],
    verdict: 'Partial',
  };
  const { outcome, requests } = await judged(task, reply);
  expect(JSON.stringify(outcome)).toBe(
    '{"verdict":"partial","missing_items":["No test was run."],"suggested_follow_up":"Run them."}',
  );
  expect(requests.map(({ tools }) => tools)).toEqual([undefined]);
  expect(requests[0].system).toMatch(/Today is \d{4}-/);
});

test('never returns satisfied with missing items', async () => {
  const { outcome } = await judged(task, { ...SATISFIED, missing_items: ['No test was run.'] });
  expect(outcome).toEqual({
    verdict: 'partial',
    missing_items: ['No test was run.'],
    suggested_follow_up: 'Resolve this: No test was run.',
  });
});

test('does not count "None" as a missing item', async () => {
  expect((await judged(task, { ...SATISFIED, missing_items: ['None.', ' '] })).outcome).toEqual(SATISFIED);
});

test('does not fail work for no stated reason', async () => {
  expect((await judged(task, { ...SATISFIED, verdict: 'missing' })).outcome.verdict).toBe('unknown');
});

test('gives unknown with the reason when the model fails', async () => {
  expect((await judged(task, fault('refusal'))).outcome).toEqual({
    verdict: 'unknown',
    missing_items: [],
    suggested_follow_up: expect.stringContaining('refused to answer'),
  });
});

test.each([
  ['ran npm test\r\n1 failed', 'ran npm test\n1 failed'],
  [[{ tool: 'edit' }, { tool: 'bash' }], '{"tool":"edit"}\n{"tool":"bash"}'],
  [{ steps: 2 }, '{"steps":2}'],
  [[], '(no steps)'],
  [null, 'There is no trace.'],
])('shows the trace %j', async (trace, shown) => {
  expect((await judged({ ...task, tool_trace: trace })).requests[0].prompt).toContain(shown);
});

test('keeps every step of a long trace by shortening its outputs', async () => {
  const trace = Array.from({ length: 100 }, (_, step) => ({ step, output: `${'log '.repeat(5000)}exit ${step}` }));
  const { outcome, requests } = await judged({ ...task, tool_trace: trace });
  expect(requests[0].prompt.match(/exit \d+/g)).toHaveLength(100);
  expect(requests[0].prompt.length).toBeLessThan(241_000);
  expect(outcome.verdict).toBe('satisfied');
});

test('does not pass work whose steps were not all read', async () => {
  const { outcome } = await judged({ ...task, tool_trace: 'a step\n'.repeat(50_000) });
  expect(outcome).toMatchObject({
    verdict: 'unknown',
    suggested_follow_up: expect.stringContaining('Shorten tool_trace'),
  });
});

test('does not judge a part of a response', async () => {
  const { outcome, requests } = await judged({ ...task, final_response: 'x'.repeat(250_000) });
  expect([outcome.verdict, requests]).toEqual(['unknown', []]);
});

test('packs the trace again after an overflow', async () => {
  const { outcome, requests } = await judged({ ...task, tool_trace: ['x'.repeat(90_000)] }, [
    fault('context'),
    SATISFIED,
  ]);
  expect(requests[1].prompt.length).toBeLessThan(45_000);
  expect(outcome).toEqual(SATISFIED);
});

test('keeps secrets out of the prompt and the result', async () => {
  const token = `ghp_${'a'.repeat(36)}`;
  const reply = { verdict: 'partial', missing_items: [`It printed ${token}`], suggested_follow_up: 'Revoke it.' };
  const { outcome, requests } = await judged({ ...task, tool_trace: [{ output: token }] }, reply);
  expect(requests[0].prompt).toContain('{"output":"[redacted]"}');
  expect(outcome.missing_items).toEqual(['It printed [redacted]']);
});

test('reads keys in other spellings, and ignores the rest', async () => {
  const { requests } = await judged({ id: 7, 'Original Request': 'Do A.', finalResponse: '', 'TOOL-TRACE': 'did B' });
  expect(requests[0].prompt).toMatch(/Do A\.[^]*did B/);
});

const cycle = [];
cycle.push(cycle, cycle);

test.each([
  ['a list', [task], 'not an object'],
  ['no response', { original_request: 'Do it.' }, 'final_response is missing'],
  ['a blank request', { ...task, original_request: ' ' }, 'original_request is empty'],
  ['a response that is not text', { ...task, final_response: {} }, 'final_response must be text'],
  ['a misnamed trace', { ...task, tool_traces: [] }, '"tool_traces" but no tool_trace'],
  ['a key given twice', { ...task, finalResponse: 'Other.' }, 'given twice'],
  ['endless nesting', { ...task, tool_trace: cycle }, 'more than 200 deep'],
  ['too much text', { ...task, tool_trace: 'x'.repeat(20_000_001) }, 'over 20,000,000'],
])('rejects %s', async (_, given, message) => {
  await expect(judged(given)).rejects.toThrow(message);
});
