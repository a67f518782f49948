import { expect, test } from 'vitest';
import { fault } from '../../support/model-server.js';
import { serve } from './session.js';

const CHAT = 'openai-compatible';
const upstream = (message) => ({ metadata: { raw: JSON.stringify({ error: { message } }) } });

test.each([
  ['setup', 'openai', 429, 'You have no credits left.', { code: 'credit_balance_exhausted' }],
  ['setup', CHAT, 429, 'Limit reached.', { code: 'organization_spend_limit_exceeded' }],
  ['setup', CHAT, 429, 'Limit reached.', { code: 'project_spend_limit_exceeded' }],
  ['setup', CHAT, 429, 'You exceeded your current quota.', { code: 'insufficient_quota' }],
  ['setup', 'anthropic', 400, 'Contact support.', { details: { error_code: 'organization_on_hold' } }],
  ['setup', 'anthropic', 400, 'You have reached your specified API usage limits.', {}],
  ['setup', 'anthropic', 400, 'Something that nobody has seen yet.', {}],
  ['setup', CHAT, 422, 'Something that nobody has seen yet.', {}],
  ['setup', 'bedrock', 400, "Invocation with on-demand throughput isn't supported. Use an inference profile.", {}],
  ['setup', 'vertex', 403, 'Vertex AI API has not been used in this project.', {}],
  [
    'model',
    CHAT,
    429,
    'Rate limit reached. Add a payment method on the billing page.',
    { code: 'rate_limit_exceeded' },
  ],
  ['model', 'vertex', 429, 'Quota exceeded for online_prediction_requests_per_base_model.', {}],
  ['model', 'bedrock', 400, 'Your request exceeds the quota.', { type: 'ServiceQuotaExceededException' }],
  ['model', CHAT, 400, 'The prompt triggered a filter.', { code: 'content_filter' }],
  ['model', 'openai', 400, 'Your prompt was refused.', { code: 'invalid_prompt' }],
  ['model', 'anthropic', 400, 'Output blocked by content filtering policy', {}],
  ['too-large', CHAT, 400, 'Provider returned error', upstream('prompt is too long')],
  ['too-large', 'bedrock', 400, 'Input is too long for requested model.', {}],
])('gives the cause %s when %s answers %i "%s" %j', async (cause, provider, status, message, fields) => {
  const { ask } = await serve(provider, () => fault(status, { message, fields }));
  expect((await ask()).fault.cause).toBe(cause);
});

test("shows the cause behind OpenRouter's message", async () => {
  const fields = upstream('Billing is disabled for this project');
  const { ask } = await serve(CHAT, () => fault(400, { message: 'Provider returned error', fields }));
  expect((await ask()).fault.reason).toContain('Billing is disabled');
});
