import { expect, test } from 'vitest';
import { criticEndpoint, mainEndpoint } from '../../../src/adapters/model/endpoint.js';
import { hasCredentials } from '../../../src/adapters/model/open.js';
import { resolveSettings } from '../../../src/core/settings/resolve.js';
import { startModelServer } from '../../support/model-server.js';
import { KEY, open, question } from './session.js';

const OPENAI = 'openai-compatible';
const LOCAL = 'http://127.0.0.1:8080';
const BOTH = { ANTHROPIC_API_KEY: 'a', OPENAI_API_KEY: 'o' };
const RULE = { ANTHROPIC_FEDERATION_RULE_ID: 'rule' };

test.each([
  [{}, BOTH, { provider: 'anthropic', url: 'https://api.anthropic.com', key: 'a', model: 'claude-sonnet-5-6' }],
  [{}, { ...BOTH, ANTHROPIC_API_KEY: '' }, { provider: OPENAI, url: 'https://api.openai.com/v1', key: 'o' }],
  [{}, { ...BOTH, ISSUEGATE_API_KEY: 'i' }, { provider: 'anthropic', key: 'i' }],
  [{}, { OPENAI_API_KEY: 'o', ISSUEGATE_API_KEY: 'i' }, { provider: 'anthropic', key: 'i' }],
  [{ provider: 'openai' }, { ...BOTH, ISSUEGATE_API_KEY: 'i' }, { key: 'i' }],
  [{ 'api-key': 'k' }, { ISSUEGATE_API_KEY: 'i' }, { key: 'k' }],
  [{}, { ANTHROPIC_AUTH_TOKEN: 't', ANTHROPIC_BASE_URL: LOCAL }, { url: LOCAL, key: 't' }],
  [{}, { ANTHROPIC_AUTH_TOKEN: 't' }, { url: 'https://api.anthropic.com', key: undefined }],
  [{ 'api-key': 'k' }, { OPENAI_API_KEY: 'o' }, { provider: 'anthropic', key: 'k' }],
  [{}, { ...RULE, OPENAI_API_KEY: 'o' }, { provider: 'anthropic', key: undefined, federated: true }],
  [
    { 'base-url': `${LOCAL}/v1/` },
    { ANTHROPIC_API_KEY: 'a' },
    { provider: OPENAI, url: `${LOCAL}/v1`, key: undefined },
  ],
  [{ 'base-url': `${LOCAL}/v1/chat/completions` }, {}, { provider: OPENAI, url: `${LOCAL}/v1` }],
  [{ 'base-url': LOCAL, provider: OPENAI }, {}, { url: `${LOCAL}/v1` }],
  [{ 'base-url': 'https://api.anthropic.com/v1' }, {}, { provider: 'anthropic', url: 'https://api.anthropic.com' }],
  [{}, { ...BOTH, ANTHROPIC_BASE_URL: LOCAL }, { provider: 'anthropic', url: LOCAL }],
  [{}, { OPENAI_BASE_URL: `${LOCAL}/v1` }, { provider: OPENAI, url: `${LOCAL}/v1` }],
  [{ provider: 'bedrock' }, { AWS_REGION: 'eu-west-1' }, { url: 'https://bedrock-runtime.eu-west-1.amazonaws.com' }],
  [{ provider: 'bedrock' }, { ...BOTH, AWS_REGION: 'a.example/' }, { url: '', key: undefined }],
  [{ provider: 'vertex' }, BOTH, { url: 'https://aiplatform.googleapis.com/v1', region: 'global', key: undefined }],
  [{ provider: 'vertex' }, { CLOUD_ML_REGION: 'us-east5' }, { url: 'https://us-east5-aiplatform.googleapis.com/v1' }],
  [{ provider: 'foundry' }, { ANTHROPIC_FOUNDRY_RESOURCE: 'a' }, { url: 'https://a.services.ai.azure.com/anthropic' }],
  [
    { provider: 'openai', 'base-url': 'https://a.openai.azure.com' },
    {},
    { url: 'https://a.openai.azure.com/openai/v1' },
  ],
])('finds the model for %j and %j', (given, env, endpoint) => {
  expect(mainEndpoint(resolveSettings(given), env)).toMatchObject(endpoint);
});

test.each([
  [{}, BOTH, { model: 'claude-haiku-5-5', key: 'a' }],
  [{ 'base-url': `${LOCAL}/v1`, model: 'm', 'api-key': 'k' }, {}, { model: 'm', key: 'k' }],
  [{ 'critic-provider': OPENAI }, BOTH, { url: 'https://api.openai.com/v1', key: 'o' }],
  [{ 'critic-base-url': `${LOCAL}/v1` }, BOTH, { provider: OPENAI, model: undefined, key: undefined }],
  [{ 'critic-base-url': LOCAL }, RULE, { provider: 'anthropic', key: undefined, federated: false }],
  [{ 'base-url': `${LOCAL}/v1`, 'critic-base-url': 'https://api.openai.com/v1' }, BOTH, { key: undefined }],
  [{ 'base-url': `${LOCAL}/v1`, 'api-key': 'k', 'critic-provider': 'anthropic' }, {}, { key: undefined }],
])('finds the critic for %j and %j', (given, env, endpoint) => {
  expect(criticEndpoint(resolveSettings(given), env)).toMatchObject(endpoint);
});

test.each([
  [{}, { ANTHROPIC_API_KEY: '' }, false],
  [{}, BOTH, true],
  [{ replay: 'replies.json' }, {}, true],
  [{ 'base-url': `${LOCAL}/v1` }, {}, true],
  [{ 'base-url': 'https://models.example/v1' }, {}, false],
  [{}, RULE, false],
  [{}, { ...RULE, ACTIONS_ID_TOKEN_REQUEST_URL: LOCAL }, true],
])('knows whether %j and %j are enough to ask', (given, env, expected) => {
  expect(hasCredentials(resolveSettings(given), env)).toBe(expected);
});

test('sends no key to a critic on another host', async () => {
  const [main, other] = await Promise.all([startModelServer(() => 'a'), startModelServer(() => 'b')]);
  const models = open({ 'base-url': main.openaiUrl, 'api-key': KEY, 'critic-base-url': other.openaiUrl });
  await models.asker.text(question());
  expect(await models.critic.text(question())).toMatchObject({ value: 'b' });
  expect(main.requests[0].headers.authorization).toBe(`Bearer ${KEY}`);
  expect(JSON.stringify(other.received)).not.toContain(KEY);
});

test('names the missing key without making a request', async () => {
  const server = await startModelServer(() => 'a');
  const models = open({ 'base-url': server.url });
  expect((await models.asker.text(question())).fault).toMatchObject({
    cause: 'setup',
    remedy: expect.stringContaining('api-key or ISSUEGATE_API_KEY'),
  });
  expect((await models.critic.text(question())).fault.remedy).toContain('critic-api-key');
  expect([models.name, models.usage().model, server.received]).toEqual([null, null, []]);
});

test('applies context-window to the local model of a mixed pair', () => {
  const models = open({ 'api-key': KEY, 'critic-base-url': `${LOCAL}/v1`, 'context-window': 8192 });
  expect(models.asker.room).toBe(240_000);
  expect(models.critic.room).toBeLessThan(8192 * 3);
});
