import { expect, test } from 'vitest';
import { contextSizeIn } from '../../../../src/adapters/model/call-error.js';
import { FULL_DIALECT } from '../../../../src/adapters/model/providers/chat-request.js';
import { filledTheContext, wasTruncated } from '../../../../src/adapters/model/providers/chat.js';
import { readCompletion } from '../../../../src/adapters/model/providers/chat-reply.js';
import { fault, startModelServer, toolCalls } from '../../../support/model-server.js';
import { ANSWER, open, question, readTool, serve } from '../session.js';

const local = (script, server, given) => serve('openai-compatible', script, { server, ...given });
const tools = [readTool()];

test.each([
  ['tools', { tools }, (body) => body.tools && [500, 'tools param requires --jinja flag']],
  ['json_schema', {}, (body) => body.response_format?.json_schema && [400, 'This response_format type is unavailable']],
  ['any format', {}, (body) => body.response_format && [422, 'response_format: Extra inputs are not permitted']],
  ['stream_options', {}, (body) => body.stream_options && [400, 'Unrecognized request argument: stream_options']],
  ['streaming', {}, (body) => body.stream && [400, 'Streaming is not supported']],
  ['a stream', {}, (body) => body.stream && [400, 'Your organization must be verified to stream this model.']],
  [
    'max_tokens',
    {},
    (body) => body.max_tokens && [400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."],
  ],
  ['long replies', {}, (body) => body.max_tokens > 4096 && [400, 'max_tokens is too large: at most 4096']],
  ['a system message', {}, (body) => body.messages[0].role === 'system' && [500, 'System role not supported']],
])('does without %s when the server refuses, and remembers', async (_, changes, refuses) => {
  const { ask, server } = await local(() => ANSWER, { refuses });
  expect(await ask(changes)).toMatchObject({ value: ANSWER });
  const before = server.received.length;
  expect(before).toBeGreaterThan(1);
  expect(await ask(changes)).toMatchObject({ value: ANSWER });
  expect(server.received).toHaveLength(before + 1);
  expect(JSON.stringify(server.received.at(-1).body.messages)).toContain('Judge it.');
});

test('reports a refusal that no fallback cures', async () => {
  const { ask } = await local(() => ANSWER, {
    refuses: () => [400, 'tools, response_format and max_tokens are all wrong'],
  });
  expect((await ask({ tools })).fault).toMatchObject({ cause: 'setup', reason: expect.stringContaining('all wrong') });
});

test.each(['gemini', 'deepseek', 'litellm'])('keeps the rules of %s through every round of tools', async (vendor) => {
  const calls = toolCalls([{ name: 'read', arguments: { path: 'a' } }]);
  const { ask, server } = await local(({ mustAnswer }) => (mustAnswer ? ANSWER : calls), { vendor });
  expect(await ask({ tools })).toMatchObject({ value: ANSWER });
  expect(server.received.map(({ status }) => status)).toEqual([200, 200, 200, 200, 200]);
  expect(server.requests[4].last).not.toMatch(/answer now/i);
});

test('leaves out reasoning that the server does not take back, and says so', async () => {
  const refuses = ({ messages }) =>
    messages.some((message) => message.reasoning_content) && [400, "property 'reasoning_content' is unsupported"];
  const { ask, models } = await local({ judge: [toolCalls([{ name: 'read' }]), ANSWER] }, { refuses });
  expect(await ask({ tools })).toMatchObject({ value: ANSWER });
  expect(models.notices()).toContainEqual(expect.stringContaining('earlier reasoning'));
});

test('points to the Responses API when a model refuses tools with reasoning', async () => {
  const { ask, models } = await local(() => ANSWER, {}, { model: 'gpt-5.6' });
  expect(await ask({ tools })).toMatchObject({ value: ANSWER });
  expect(models.notices()).toContainEqual(expect.stringMatching(/refused tools.*Set provider to openai/));
});

test.each(['', '/chat/completions'])("keeps Azure's api-version after the path, given %j", async (route) => {
  const server = await startModelServer(() => 'done', { key: 'k' });
  const url = `${server.url}/openai/deployments/mine${route}?api-version=2026-06-01`;
  const models = open({ 'base-url': url, 'api-key': 'k' });
  expect(await models.asker.text(question())).toMatchObject({ value: 'done' });
  expect(models.name).toBe('mine');
});

test('takes plain JSON from a server that ignores stream', async () => {
  const { ask } = await local(
    { judge: [toolCalls([{ name: 'read', arguments: { path: 'a' } }]), ANSWER] },
    { plain: true },
  );
  expect(await ask({ tools })).toMatchObject({ value: ANSWER });
});

const WRITTEN_CALL = '\n<tool_call>\n{"name": "read", "arguments": {"path": "a.js"}}\n</tool_call>';

test('runs tool calls that the server left in the text', async () => {
  const { ask, server } = await local({ judge: [WRITTEN_CALL + WRITTEN_CALL.replace('a.js', 'b.js'), ANSWER] });
  expect(await ask({ tools })).toMatchObject({ value: ANSWER });
  expect(server.requests[1].toolResults).toEqual(['text of a.js', 'text of b.js']);
});

test('takes an answer that quotes a tool call as an answer', async () => {
  const answer = { ...ANSWER, note: WRITTEN_CALL };
  const { ask } = await local({ judge: answer });
  expect(await ask({ tools })).toMatchObject({ value: answer });
});

test('asks again, with the grammar and no tools, after a tool call that is not JSON', async () => {
  const { ask, server } = await local({ judge: ['<tool_call>read(a.js)</tool_call>', ANSWER] });
  expect(await ask({ tools })).toMatchObject({ value: ANSWER });
  expect(server.requests.map(({ body }) => ['tools' in body, 'response_format' in body])).toEqual([
    [true, false],
    [false, true],
  ]);
});

test('turns thinking off after it used up a reply', async () => {
  const refuses = (body) => body.reasoning_effort && [400, 'reasoning_effort must be low, medium or high'];
  const { ask } = await local(
    ({ body }) => (body.chat_template_kwargs?.enable_thinking === false ? ANSWER : fault('thinking')),
    { refuses },
  );
  expect(await ask()).toMatchObject({ value: ANSWER });
});

const numbers = (length) => Array.from({ length }, (_, index) => index).join(' ');

test.each([
  ['blank lines', '\n'.repeat(50)],
  ['one entry', '{"quote": "Größe", "core": true}, '],
  ['a long list', numbers(1000)],
])('hangs up on a reply that repeats %s without end', async (_, text) => {
  const { ask } = await local({ judge: [fault('runaway', { text }), ANSWER] });
  expect(await ask()).toMatchObject({ value: ANSWER });
});

test('says so when the second reply runs away too', async () => {
  const { ask, models } = await local(() => fault('runaway', { text: numbers(100) }));
  expect((await ask()).fault).toMatchObject({ cause: 'model', reason: expect.stringContaining('repeating itself') });
  expect(models.usage().calls).toBe(2);
});

test('turns off thinking that goes round in circles', async () => {
  const circles = fault('runaway', { text: 'Wait, let me check that again. ', field: 'reasoning_content' });
  const { ask } = await local(({ body }) => (body.chat_template_kwargs ? ANSWER : circles));
  expect(await ask()).toMatchObject({ value: ANSWER });
});

test('lets a model draft a long answer and then give it', async () => {
  const answer = JSON.stringify({ ...ANSWER, extra: numbers(1500) });
  const { ask } = await local(() => `<think>${answer}</think>${answer}`);
  expect(await ask()).toMatchObject({ value: ANSWER });
});

test('lets a text repeat itself', async () => {
  const text = '0,0,0,0\n'.repeat(2000);
  const { models } = await local(() => text);
  expect(await models.asker.text(question())).toMatchObject({ value: text });
});

test('learns a small context from the server, and shortens the reply to fit', async () => {
  const { ask, models, server } = await local(() => ANSWER, { window: 4096 });
  expect(await ask()).toMatchObject({ value: ANSWER });
  expect(await ask({ prompt: 'x'.repeat(models.asker.room) })).toMatchObject({ value: ANSWER });
  expect(server.received.map(({ status }) => status)).toEqual([400, 200, 200]);
});

test('offers room that fits after one overflow', async () => {
  const { ask, models } = await local(() => ANSWER, { window: 4096 });
  expect((await ask({ prompt: 'x'.repeat(200_000) })).fault.cause).toBe('too-large');
  expect(await ask({ prompt: 'x'.repeat(models.asker.room) })).toMatchObject({ value: ANSWER });
});

test('discards the answer to a prompt that was silently truncated', async () => {
  const { ask, models } = await local(() => fault('truncated', { text: JSON.stringify(ANSWER), window: 4096 }));
  expect((await ask({ prompt: 'const total = sum(items);\n'.repeat(1500) })).fault.cause).toBe('too-large');
  expect(models.asker.room).toBeLessThan(4096 * 3);
});

test('does not mistake text that takes few tokens for truncation', async () => {
  const { ask } = await local(() => fault('truncated', { text: JSON.stringify(ANSWER), window: 2048 }));
  expect(await ask({ prompt: `${' '.repeat(40)}${'-'.repeat(60)}\n`.repeat(500) })).toMatchObject({ value: ANSWER });
});

test('takes a low count from a gateway, which may leave cached tokens out', async () => {
  const { ask } = await local(() => fault('truncated', { text: JSON.stringify(ANSWER), window: 1500 }));
  expect(await ask({ prompt: 'const total = sum(items);\n'.repeat(1500) })).toMatchObject({ value: ANSWER });
});

test('takes no low count from Ollama, which drops whole messages', () => {
  const request = { system: '', messages: [{ role: 'user', text: 'const total = sum(items);\n'.repeat(1500) }] };
  expect(wasTruncated(request, { usage: { input: 700, output: 9 } }, '{"system_fingerprint":"fp_ollama"}')).toBe(true);
});

test('tells a reply that filled the context from one that reached its limit', () => {
  const stoppedAt = (output) =>
    filledTheContext(
      { maxOutputTokens: 1000 },
      { text: '{', stop: 'length', usage: { input: 3900, output } },
      FULL_DIALECT,
    );
  expect([stoppedAt(196), stoppedAt(1000)]).toEqual([true, false]);
});

test('tries again after a hang', async () => {
  const server = await startModelServer({ judge: [fault('hang'), 'done'] });
  const models = open({ 'base-url': server.openaiUrl, timeout: 1 }, { signal: new AbortController().signal });
  expect(await models.asker.text(question())).toMatchObject({ value: 'done' });
});

test('uses the only model of a server', async () => {
  const { ask, models } = await local(() => ANSWER, { models: ['tiny.gguf'] }, { model: '' });
  expect(await ask()).toMatchObject({ ok: true });
  expect(models.usage().model).toBe('tiny.gguf');
});

test('does not choose among several models', async () => {
  const { ask } = await local(() => ANSWER, { models: ['small', 'large'] }, { model: '' });
  expect((await ask()).fault).toEqual({
    cause: 'setup',
    reason: expect.stringContaining('small, large'),
    remedy: expect.stringContaining('Set model'),
  });
});

test('names base-url when the route is wrong', async () => {
  const server = await startModelServer(() => 'done');
  const { fault } = await open({ 'base-url': `${server.url}/api/v1`, model: 'm' }).asker.text(question());
  expect(fault).toMatchObject({ cause: 'setup', remedy: expect.stringContaining('base-url') });
});

const events = (...deltas) =>
  `${deltas.map((delta) => `data:${JSON.stringify({ choices: [{ delta }] })}\r\n\r\n`).join('')}data: [DONE]`;

test('separates tool calls that have no index or id', () => {
  const call = (path) => ({ tool_calls: [{ function: { name: 'read', arguments: { path } } }] });
  expect(readCompletion(events(call('a'), call('b'))).toolCalls).toEqual([
    { id: 'call_0', name: 'read', arguments: { path: 'a' } },
    { id: 'call_1', name: 'read', arguments: { path: 'b' } },
  ]);
});

test('joins content that comes as parts, and reads a refusal', () => {
  expect(readCompletion(events({ content: [{ type: 'text', text: 'a' }] }, { content: 'b' })).text).toBe('ab');
  expect(readCompletion(events({ refusal: 'No.' })).stop).toBe('refusal');
});

test.each([
  ['request (9000 tokens) exceeds the available context size (4096 tokens), try increasing it', 4096],
  ["This model's maximum context length is 8192 tokens. However, you requested 9000 tokens", 8192],
  ['prompt is too long: 250000 tokens > 200000 maximum', 200_000],
  ['Context size has been exceeded.', undefined],
])('reads the context size from "%s"', (message, window) => {
  expect(contextSizeIn(message)).toBe(window);
});
