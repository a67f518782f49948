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

test('a safety refusal is named, and is not sent again', async () => {
  const { ask, server } = await serve('anthropic', { judge: [fault('refusal'), ANSWER] });
  expect([(await ask()).fault.reason, server.requests.length]).toEqual([expect.stringContaining('category: cyber'), 1]);
});

test("Bedrock's throttling inside a stream is waited out, and prompts keep their size", async () => {
  const { ask, models } = await serve('bedrock', { judge: [fault('stream-error'), ANSWER] });
  expect([(await ask({ prompt: 'x'.repeat(50_000) })).value, models.asker.room]).toEqual([ANSWER, 240_000]);
});

test.each([
  ['openai', 'Please try again in 11.054s.', 11_054],
  ['openai', 'Please try again in 1m30s.', 90_000],
  ['openai', 'Please try again in 28ms.', 1000],
  ['openai-compatible', 'Please retry after 20 seconds.', 20_000],
])('%s says "%s" inside a stream, and that is the wait', async (provider, advice, wait) => {
  const message = `Rate limit reached on tokens per min (TPM): Limit 30000, Used 29000, Requested 2000. ${advice}`;
  const waits = [];
  const { ask } = await serve(
    provider,
    { judge: [fault('stream-error', { message, fields: { code: 'rate_limit_exceeded' } }), ANSWER] },
    { sleep: async (milliseconds) => waits.push(milliseconds) },
  );
  expect([(await ask()).value, waits]).toEqual([ANSWER, [wait]]);
});

test.each(['openai', 'openai-compatible'])(
  "%s: requests are fitted to the account's tokens per minute",
  async (provider) => {
    const { ask, models } = await serve(provider, () => ANSWER, { server: { tokensPerMinute: 30_000 } });
    const prompt = 'x'.repeat(60_000);
    expect(await Promise.all([ask({ prompt }), ask({ prompt })])).toMatchObject([{ ok: true }, { ok: true }]);
    expect(models.notices()).toContainEqual(expect.stringContaining('30,000 tokens a minute'));
    expect((await ask({ prompt: 'x'.repeat(140_000) })).fault.cause).toBe('too-large');
    expect((await ask({ prompt: 'x'.repeat(models.asker.room) })).ok).toBe(true);
  },
);

test('a request whose body timed out is sent again', async () => {
  const late = fault(400, { fields: { details: { error_code: 'request_body_timeout' } } });
  expect((await askThrough([late, ANSWER])).value).toEqual(ANSWER);
});

test('an address outside the allowlist is not blamed on the key', async () => {
  const { fault: found } = await askThrough(
    fault(403, { fields: { details: { error_code: 'ip_not_in_allowed_range' } } }),
  );
  expect(found).toMatchObject({ cause: 'setup', remedy: expect.stringContaining('IP allowlist') });
});

test.each([
  ['bedrock', undefined],
  ['openai', [400, 'The image exceeds the allowed size.']],
  ['openai-compatible', [413, 'Payload too large']],
])('%s: only the picture that is too large is left out', async (provider, refusal) => {
  const pictures = [8, 6_000_000, 12].map((size) => ({ mediaType: 'image/png', data: 'A'.repeat(size) }));
  const refuses = (body) => JSON.stringify(body).length > 5_000_000 && refusal;
  const { ask, server, models } = await serve(provider, () => ANSWER, { server: { refuses } });
  expect(await ask({ pictures })).not.toHaveProperty('blind');
  expect(server.requests[0].messages[0].pictures).toEqual([pictures[0], pictures[2]]);
  expect(server.requests[0].prompt).toContain('keep these numbers: 1, 3');
  expect(models.notices()).toContainEqual(expect.stringContaining('picture 2 of 3'));
});

const PROFILE = 'arn:aws:bedrock:us-east-1:111122223333:application-inference-profile/abc';
test.each([
  ['global.anthropic.claude-sonnet-4-6', ['bedrock-2023-05-31']],
  ['us.anthropic.claude-haiku-4-5-20251001-v1:0', ['bedrock-2023-05-31']],
  ['global.anthropic.claude-sonnet-5-6', ['2026-10-21']],
  [PROFILE, ['2026-10-21', 'bedrock-2023-05-31']],
])('Bedrock is asked for %s under the versions %j', async (model, versions) => {
  const profiles = { [PROFILE]: 'claude-sonnet-4-6' };
  const { ask, server } = await serve('bedrock', () => ANSWER, { model, server: { profiles } });
  expect((await ask()).ok).toBe(true);
  expect(server.received.map(({ body }) => body.anthropic_version)).toEqual(versions);
});

test('when a gateway makes a forced tool of the schema, the prompt alone describes the reply', async () => {
  const options = { model: 'claude-sonnet-5-6', server: { vendor: 'litellm' } };
  const { ask, server } = await serve('openai-compatible', () => ANSWER, options);
  expect((await ask()).value).toEqual(ANSWER);
  expect(server.requests).toMatchObject([{ schema: undefined, system: expect.stringContaining('needs-human') }]);
});
