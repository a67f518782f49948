import { expect, test } from 'vitest';
import { startModelServer, toolCalls } from '../../../support/model-server.js';
import { ANSWER, KEY, open, question, readTool, serve } from '../session.js';

test('sends reasoning and tools together, and lets OpenAI store nothing', async () => {
  const { ask, server } = await serve('openai', { judge: [toolCalls([{ name: 'read' }]), ANSWER] });
  expect(await ask({ tools: [readTool()] })).toMatchObject({ value: ANSWER });
  for (const { body } of server.requests)
    expect(body).toMatchObject({ store: false, reasoning: { effort: 'medium' }, tools: [{ name: 'read' }] });
});

test.each([
  ['stream', 'Your organization must be verified to stream this model.'],
  ['reasoning', "Unsupported parameter: 'reasoning.effort' is not supported with this model."],
  ['include', 'Encrypted content is not supported with this model.'],
])('does without %s when it is refused', async (key, message) => {
  const { ask } = await serve('openai', () => ANSWER, { server: { refuses: (body) => body[key] && [400, message] } });
  expect(await ask()).toMatchObject({ value: ANSWER });
});

test('counts cached tokens once', async () => {
  const { ask, models } = await serve('openai', () => ANSWER);
  const system = 'rule '.repeat(2000);
  await ask({ system });
  const first = models.usage().input_tokens;
  await ask({ system });
  expect(models.usage().input_tokens).toBe(2 * first);
});

test('serves Azure OpenAI', async () => {
  const server = await startModelServer(() => 'done', { key: KEY });
  const given = { 'base-url': `${server.url}/openai/v1/responses?api-version=preview`, model: 'mine', 'api-key': KEY };
  expect(await open(given).asker.text(question())).toMatchObject({ value: 'done' });
  expect(server.received).toMatchObject([{ path: '/openai/v1/responses', query: 'api-version=preview' }]);
});
