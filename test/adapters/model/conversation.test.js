import { expect, test } from 'vitest';
import { fault, scriptedAsker, toolCalls } from '../../support/scripted-model.js';
import { ANSWER, KEY, open, question, readTool, schema } from './session.js';

const read = { name: 'read', arguments: { path: 'a' } };

test('asks once more with the validation errors, then gives up', async () => {
  const asker = scriptedAsker({ judge: [{ status: 'maybe', note: '' }, ANSWER, 'no', 'no', ANSWER] });
  expect(await asker.json(question(), schema)).toMatchObject({ value: ANSWER });
  expect(asker.requests[1].last).toContain('status: Invalid option');
  expect((await asker.json(question(), schema)).fault).toMatchObject({
    cause: 'model',
    reason: expect.stringContaining('no JSON object'),
  });
  expect(asker.requests).toHaveLength(4);
});

test('describes the reply in the system prompt', async () => {
  const asker = scriptedAsker(() => ANSWER);
  await asker.json(question(), schema);
  expect(asker.requests[0].system).toContain('{"status": "met" | "needs-human", "note": string}');
});

test('runs at most 16 tool calls, and answers the rest in words', async () => {
  let runs = 0;
  const asker = scriptedAsker({ judge: [toolCalls(Array(20).fill(read)), ANSWER] });
  await asker.json(question({ tools: [readTool(() => `run ${++runs}`)] }), schema);
  expect(runs).toBe(16);
  expect(asker.requests[1]).toMatchObject({ mustAnswer: true, toolResults: { length: 20 } });
});

test('ends a conversation with a model that never stops calling tools', async () => {
  const asker = scriptedAsker(() => toolCalls([read]));
  expect((await asker.json(question({ tools: [readTool()] }), schema)).fault.reason).toContain('called a tool');
  expect(asker.requests).toHaveLength(6);
});

test('tells the model about an unknown or failing tool', async () => {
  const asker = scriptedAsker({ judge: [toolCalls([{ name: 'shell' }, read]), ANSWER] });
  await asker.json(question({ tools: [readTool(() => Promise.reject(new Error('no such object')))] }), schema);
  expect(asker.requests[1].toolResults).toEqual([
    expect.stringContaining('The tools are: read'),
    expect.stringContaining('no such object'),
  ]);
});

test('clips tool results to what a small context has left', async () => {
  const asker = scriptedAsker({ judge: [toolCalls([read, read]), ANSWER] }, { 'context-window': 4096 });
  const prompt = 'p'.repeat(asker.room);
  await asker.json(question({ prompt, tools: [readTool(() => 'x'.repeat(50_000))] }), schema);
  const { toolResults, mustAnswer, maxOutputTokens } = asker.requests[1];
  expect(toolResults).toEqual([expect.stringContaining('left out'), expect.stringContaining('left out')]);
  expect((prompt + toolResults.join('')).length / 3 + maxOutputTokens).toBeLessThan(4096);
  expect(mustAnswer).toBe(true);
});

test('does not send what cannot fit the context', async () => {
  const asker = scriptedAsker(() => ANSWER, { 'context-window': 2048 });
  expect((await asker.json(question({ prompt: 'x'.repeat(20_000) }), schema)).fault.cause).toBe('too-large');
  expect(asker.requests).toEqual([]);
});

test('redacts the system prompt, prompts, tool results and follow-ups', async () => {
  const asker = scriptedAsker({ judge: [toolCalls([read]), ANSWER] }, { 'api-key': KEY });
  const answer = await asker.json(question({ system: KEY, prompt: KEY, tools: [readTool(() => KEY)] }), schema);
  await answer.followUp(KEY);
  const { system, messages } = asker.requests.at(-1);
  expect(JSON.stringify([system.split('Today is')[0], messages]).match(/\[redacted\]|dummy/g)).toEqual(
    Array(4).fill('[redacted]'),
  );
});

test('gives text without its thinking', async () => {
  expect(await scriptedAsker(() => '<think>hm</think>\nA draft\n').text(question())).toMatchObject({
    value: 'A draft\n',
  });
});

test('stops at the deadline when an injected model ignores the signal', async () => {
  const asker = scriptedAsker(() => fault('hang'), { timeout: 0.05 });
  expect((await asker.text(question())).fault.cause).toBe('timeout');
});

test.each([
  ['throws', () => JSON.parse('{')],
  ['returns nothing', async () => undefined],
])('turns an injected model that %s into a fault', async (_, complete) => {
  const models = open({}, { model: { name: 'mine', complete } });
  expect((await models.critic.text(question())).fault.cause).toBe('model');
});
