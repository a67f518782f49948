import { expect, test } from 'vitest';
import { fault, startModelServer } from '../../support/model-server.js';
import { ANSWER, KEY, open, question, serve } from './session.js';

test.each([
  ['a call', fault('hang')],
  ['the wait before a retry', fault(429, { retryAfter: 80 })],
])(
  'a signal ends %s at once, and nothing more is sent',
  async (_, reply) => {
    const cancel = new AbortController();
    const server = await startModelServer(() => (setTimeout(() => cancel.abort(), 200), reply));
    const { asker } = open({ 'base-url': server.url, 'api-key': KEY }, { signal: cancel.signal, sleep: undefined });
    for (const answer of [await asker.text(question()), await asker.text(question())])
      expect(answer.fault).toMatchObject({ cause: 'timeout', reason: expect.stringContaining('cancelled') });
    expect(server.received).toHaveLength(1);
  },
  60_000,
);

async function askThrough(replies, settings) {
  const waits = [];
  const { ask } = await serve(
    'anthropic',
    { judge: replies },
    { sleep: async (wait) => waits.push(wait), ...settings },
  );
  return { ...(await ask()), waits, seconds: waits.reduce((sum, wait) => sum + wait, 0) / 1000 };
}
const overloaded = fault(529, { retryAfter: null });

test('waits out an overload of two minutes', async () => {
  const { value, seconds } = await askThrough([...Array(7).fill(overloaded), ANSWER]);
  expect([value, seconds > 120]).toEqual([ANSWER, true]);
});

test('gives up on an overload after about four minutes', async () => {
  const result = await askThrough(overloaded);
  expect(result).toMatchObject({ fault: { cause: 'model' }, seconds: expect.toSatisfy((s) => s > 230 && s <= 300) });
});

test('waits as long as Retry-After says', async () => {
  expect(await askThrough([fault(429, { retryAfter: 120 }), ANSWER])).toMatchObject({
    value: ANSWER,
    waits: [120_000],
  });
});

test('starts no wait that would outlast the timeout', async () => {
  expect(await askThrough(fault(429, { retryAfter: 120 }), { timeout: 100 })).toMatchObject({
    fault: { cause: 'model' },
    waits: [],
  });
});

test('says why it was waiting when the deadline came', async () => {
  const stop = new AbortController();
  const sleep = async () => (stop.abort(new DOMException('Too late', 'TimeoutError')), stop.signal.throwIfAborted());
  const result = await askThrough(fault(429), { signal: stop.signal, sleep });
  expect(result.fault).toMatchObject({ cause: 'timeout', reason: expect.stringContaining('HTTP 429') });
});

test.each([fault('refusal'), fault(400, { message: 'Blocked by the content filter' })])(
  'a refusal is not answered with "run again": %j',
  async (reply) => {
    expect((await askThrough(reply)).fault.remedy).toMatch(/^The same input will be refused again/);
  },
);
