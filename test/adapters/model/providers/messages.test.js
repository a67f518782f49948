import { expect, test } from 'vitest';
import { createModel } from '../../../../src/adapters/model/create.js';
import { fault, startModelServer } from '../../../support/model-server.js';
import { ANSWER, KEY, open, question, serve } from '../session.js';

test('reads a long system prompt from the cache the second time, at a lower cost', async () => {
  const { ask, models } = await serve('anthropic', () => ANSWER);
  const system = 'rule '.repeat(4000);
  await ask({ system });
  const first = models.usage();
  await ask({ system });
  expect(models.usage().input_tokens).toBe(2 * first.input_tokens);
  expect(models.usage().cost - first.cost).toBeLessThan(first.cost / 5);
});

test('lowers the effort after thinking used up a reply', async () => {
  const { ask, server } = await serve('anthropic', { judge: [fault('thinking'), ANSWER] });
  await ask();
  expect(server.requests.map(({ body }) => body.output_config.effort)).toEqual(['medium', 'low']);
});

test('sends no effort to a model that has none', async () => {
  const { ask, server } = await serve('anthropic', () => ANSWER, { model: 'claude-haiku-4-5' });
  await ask();
  expect(server.received.map(({ status }) => status)).toEqual([200]);
});

test('does without a schema that is refused, and remembers', async () => {
  const { ask, server } = await serve('anthropic', ({ schema }) =>
    schema ? fault(400, { message: 'Schema is too complex' }) : ANSWER,
  );
  expect([(await ask()).value, (await ask()).value]).toEqual([ANSWER, ANSWER]);
  expect(server.requests).toHaveLength(3);
});

test('tries again after a hang', async () => {
  const server = await startModelServer({ judge: [fault('hang'), 'done'] });
  const models = open({ 'base-url': server.url, 'api-key': KEY, timeout: 2 }, { signal: new AbortController().signal });
  expect(await models.asker.text(question())).toMatchObject({ value: 'done' });
});

test('createModel gives a model that can be called directly', async () => {
  const server = await startModelServer(() => 'hello');
  const model = createModel({ 'base-url': server.url, 'api-key': KEY });
  const reply = await model.complete({
    purpose: 'greet',
    system: '',
    messages: [{ role: 'user', text: 'Hi' }],
    maxOutputTokens: 100,
  });
  expect([model.name, reply.text, reply.stop]).toEqual(['claude-sonnet-5-6', 'hello', 'end']);
});

const env = {
  ANTHROPIC_FEDERATION_RULE_ID: 'rule',
  ANTHROPIC_ORGANIZATION_ID: 'org',
  ANTHROPIC_SERVICE_ACCOUNT_ID: 'account',
};
const federation = {
  assertion: 'for https://api.anthropic.com',
  federation_rule_id: 'rule',
  organization_id: 'org',
  service_account_id: 'account',
};

async function keyless(options) {
  const server = await startModelServer(() => 'done', { key: KEY, federation });
  return { server, models: open({ 'base-url': server.url }, { env, ...options }) };
}

test.each([
  ['the job', { identityToken: async (audience) => `for ${audience}` }],
  ['the environment', { env: { ...env, ANTHROPIC_IDENTITY_TOKEN: federation.assertion } }],
])('signs in once with an OIDC token from %s', async (_, options) => {
  const { server, models } = await keyless(options);
  await models.asker.text(question());
  expect(await models.asker.text(question())).toMatchObject({ value: 'done' });
  expect(server.received.map(({ path }) => path)).toEqual(['/v1/oauth/token', '/v1/messages', '/v1/messages']);
});

test.each([
  ['the rule does not match', { identityToken: async () => 'another' }, 'status 401'],
  [
    'the job may not ask for a token',
    { identityToken: () => Promise.reject(new Error('no permission')) },
    'no permission',
  ],
  ['there is no token', {}, 'no identity token'],
  ['the organization is not set', { env: { ANTHROPIC_FEDERATION_RULE_ID: 'rule' } }, 'ANTHROPIC_ORGANIZATION_ID'],
])('reports a set-up fault when %s', async (_, options, reason) => {
  const { models } = await keyless(options);
  expect((await models.asker.text(question())).fault).toEqual({
    cause: 'setup',
    reason: expect.stringContaining(reason),
    remedy: expect.stringContaining('id-token: write'),
  });
});

test('names the workspace of a key that is not scoped to one', async () => {
  const server = { workspace: 'wrkspc_1' };
  const named = await serve('anthropic', () => ANSWER, { server, env: { ANTHROPIC_WORKSPACE_ID: 'wrkspc_1' } });
  expect(await named.ask()).toMatchObject({ ok: true });
  const { fault } = await (await serve('anthropic', () => ANSWER, { server })).ask();
  expect(fault).toMatchObject({ cause: 'setup', remedy: expect.stringContaining('ANTHROPIC_WORKSPACE_ID') });
});

const aws = {
  AWS_REGION: 'eu-west-1',
  AWS_ACCESS_KEY_ID: 'DUMMYID',
  AWS_SECRET_ACCESS_KEY: 'dummy-secret',
  AWS_SESSION_TOKEN: 'dummy-session',
};

test.each(['', 'eu.anthropic.claude-haiku-4-5-20251001-v1:0'])('signs for Bedrock with model %j', async (model) => {
  const { ask, server } = await serve('bedrock', () => ANSWER, { 'api-key': '', model, env: aws, server: { aws } });
  expect(await ask()).toMatchObject({ value: ANSWER });
  expect(server.received.map(({ status }) => status)).toEqual([200]);
});

test('signs in to Foundry with an Entra token', async () => {
  const key = 'eyJh.eyJi.c2ln';
  const { ask } = await serve('foundry', () => ANSWER, { 'api-key': key, server: { key } });
  expect(await ask()).toMatchObject({ ok: true });
});

test.each([
  ['bedrock', { AWS_REGION: 'us-east-1', AWS_ACCESS_KEY_ID: 'DUMMYID' }, 'configure-aws-credentials'],
  ['bedrock', { ...aws, AWS_REGION: '' }, 'AWS_REGION'],
  ['vertex', { GOOGLE_CLOUD_PROJECT: 'shop' }, 'google-github-actions/auth'],
  ['vertex', {}, 'GOOGLE_CLOUD_PROJECT'],
  ['foundry', {}, 'Entra'],
])('sends nothing to %s with only %j, and says what it needs', async (provider, env, remedy) => {
  const { ask, server } = await serve(provider, () => ANSWER, { 'api-key': '', env });
  expect((await ask()).fault).toMatchObject({ cause: 'setup', remedy: expect.stringContaining(remedy) });
  expect(server.received).toEqual([]);
});
