import { describe, expect, test } from 'vitest';
import { fault, toolCalls } from '../../../support/model-server.js';
import { tokensIn } from '../../../support/model-server/http.js';
import { ANSWER, KEY, PROVIDERS, question, readTool, serve } from '../session.js';

const read = (path) => ({ name: 'read', arguments: { path } });

const PICTURE = { mediaType: 'image/png', data: 'iVBORw0KGgo=' };

describe.each(PROVIDERS)('%s', (provider) => {
  test('streams a structured answer and counts its tokens', async () => {
    const answer = { status: 'met', note: 'naïve 🙂 “quoted”' };
    const { ask, server, models } = await serve(provider, { judge: answer }, { server: { key: KEY } });
    expect(await ask()).toMatchObject({ ok: true, value: answer });
    expect(server.received.map(({ status }) => status)).toEqual([200]);
    expect(server.requests[0].schema.required).toEqual(['status', 'note']);
    expect(models.usage()).toMatchObject({
      calls: 1,
      input_tokens: expect.toSatisfy((tokens) => tokens > 20),
      output_tokens: tokensIn([JSON.stringify(answer), []]),
    });
    expect(models.notices().filter((notice) => !notice.includes('price'))).toEqual([]);
  });

  test('goes through tool rounds and a follow-up in one conversation', async () => {
    const script = { judge: [toolCalls([read('a'), read('b')]), toolCalls([read('c')]), ANSWER] };
    const { ask, server } = await serve(provider, script);
    const answer = await ask({ tools: [readTool()] });
    expect(await answer.followUp('Are you sure?')).toMatchObject({ ok: true, value: ANSWER });
    expect(server.requests.at(-1)).toMatchObject({
      turn: 3,
      last: 'Are you sure?',
      toolResults: ['text of a', 'text of b', 'text of c'],
    });
    expect(server.received.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
  });

  test('makes a model that keeps calling tools answer', async () => {
    const { ask, server } = await serve(provider, ({ mustAnswer }) => (mustAnswer ? ANSWER : toolCalls([read('a')])));
    expect(await ask({ tools: [readTool()] })).toMatchObject({ ok: true });
    expect(server.requests).toHaveLength(5);
    expect(server.requests[4].schema).toBeDefined();
  });

  test('shows pictures with the first message alone', async () => {
    const { ask, server } = await serve(provider, () => ANSWER);
    await (await ask({ pictures: [PICTURE] })).followUp('Sure?');
    expect(server.requests[1].messages.map(({ pictures }) => pictures)).toEqual([[PICTURE], undefined, undefined]);
  });

  test('says so when the model cannot see', async () => {
    const blind = fault(400, { message: 'image input is not supported' });
    const { ask, server } = await serve(provider, ({ messages }) => (messages[0].pictures ? blind : ANSWER));
    expect(await ask({ pictures: [PICTURE] })).toMatchObject({ value: ANSWER, blind: true });
    expect(server.requests[1].prompt).toContain('could not be shown');
  });

  test('sends the effort, and says so when it has to lower it', async () => {
    const refuses = (body) =>
      /effort":"max"/.test(JSON.stringify(body)) && [400, 'reasoning_effort: max is unsupported'];
    const { ask, models, server } = await serve(provider, () => ANSWER, { effort: 'max', server: { refuses } });
    expect(await ask()).toMatchObject({ ok: true });
    expect(JSON.stringify(server.requests[0].body)).toContain('effort":"high"');
    expect(models.notices()).toContainEqual(expect.stringContaining('refused effort max'));
  });

  test('fails as set-up with the wrong key', async () => {
    const { ask } = await serve(provider, () => ANSWER, { server: { key: 'another' } });
    expect((await ask()).fault).toMatchObject({ cause: 'setup', reason: expect.stringContaining('refused the key') });
  });

  test('sends text that was clipped inside a surrogate pair', async () => {
    const { models } = await serve(provider, () => 'done');
    expect(await models.asker.text(question({ prompt: 'a🙂'.slice(0, 2) }))).toMatchObject({ value: 'done' });
  });

  test.each([
    ['empty', 2, 'empty reply', 'Run again'],
    ['thinking', 2, 'thinking', 'Lower effort'],
    ['cut-off', 2, 'cut off', 'smaller parts'],
    ['refusal', 1, 'refused', 'another model'],
    [429, 9, 'HTTP 429', 'rate limit'],
    [500, 9, 'HTTP 500', 'Run again later'],
    [529, 9, 'HTTP 529', 'Run again later'],
  ])('gives up on %s after %i tries, and recovers from one', async (name, tries, reason, remedy) => {
    const script = { judge: [...Array(tries === 1 ? 1 : tries + 1).fill(fault(name)), ANSWER] };
    const { ask, server } = await serve(provider, script);
    expect((await ask()).fault).toEqual({
      cause: 'model',
      reason: expect.stringContaining(reason),
      remedy: expect.stringContaining(remedy),
    });
    expect(server.requests).toHaveLength(tries);
    expect(await ask()).toMatchObject({ ok: true, value: ANSWER });
  });

  test.each(['dropped', 'stream-error', 'schema-failed'])('discards a reply that ends in %s', async (name) => {
    const text = name === 'schema-failed' && provider.startsWith('openai') ? '' : '{"status":"met","note":"stale"}';
    const { ask } = await serve(provider, { judge: [fault(name, { text }), ANSWER] });
    expect(await ask()).toMatchObject({ value: ANSWER });
  });

  test('does not take a cut-off reply, even one that parses', async () => {
    const { ask, models } = await serve(provider, { judge: fault('cut-off', { text: JSON.stringify(ANSWER) }) });
    expect((await ask()).fault.reason).toContain('cut off');
    expect(models.usage().calls).toBe(2);
  });

  test.each([
    [401, 'api-key'],
    [402, 'api-key'],
    [400, 'provider'],
    [404, 'model'],
  ])('names the setting after HTTP %i, and never asks again', async (status, setting) => {
    const { ask, models, server } = await serve(provider, () => fault(status));
    const first = await ask();
    expect(first.fault).toMatchObject({ cause: 'setup', remedy: expect.stringContaining(` ${setting}`) });
    expect(await ask()).toEqual(first);
    expect(server.requests).toHaveLength(1);
    expect((await models.critic.text(question())).fault.remedy).toContain(`critic-${setting}`);
  });

  test('keeps a key that the server echoes out of the fault', async () => {
    const { ask } = await serve(provider, () => fault(401, { message: `Incorrect key ${KEY}` }));
    expect((await ask()).fault.reason).toContain('Incorrect key [redacted]');
  });

  test('offers less room after an overflow', async () => {
    const { ask, models } = await serve(provider, { judge: [fault('context'), ANSWER] });
    expect(models.asker.room).toBe(240_000);
    expect((await ask({ prompt: 'x'.repeat(50_000) })).fault).toMatchObject({
      cause: 'too-large',
      remedy: expect.stringContaining('context'),
    });
    expect(models.asker.room).toSatisfy((room) => room > 20_000 && room < 40_000);
    expect(await ask()).toMatchObject({ ok: true });
  });

  test('stops waiting for a hung server when told to', async () => {
    const stop = new AbortController();
    const hang = () => {
      stop.abort(new DOMException('Too late', 'TimeoutError'));
      return fault('hang');
    };
    const { ask, server } = await serve(provider, hang, { signal: stop.signal });
    expect((await ask()).fault).toMatchObject({ cause: 'timeout', remedy: expect.stringContaining('timeout') });
    expect((await ask()).fault.cause).toBe('timeout');
    expect(server.requests).toHaveLength(1);
  });

  test('does not wait for a Retry-After of an hour', async () => {
    const { ask, server } = await serve(provider, () => fault(429, { retryAfter: 3600 }));
    expect((await ask()).fault.cause).toBe('model');
    expect(server.requests).toHaveLength(1);
  });
});
