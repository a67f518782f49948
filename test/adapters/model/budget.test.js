import { expect, test } from 'vitest';
import { open, question } from './session.js';

/** A model that reads 1,000 tokens, and writes `output` if it may. */
function spender(name, { output = 1000, ...usage } = {}) {
  const limits = [];
  const complete = async ({ maxOutputTokens }) => {
    limits.push(maxOutputTokens);
    const stop = output > maxOutputTokens ? 'length' : 'end';
    return { text: 'done', stop, usage: { input: 1000, output: Math.min(output, maxOutputTokens), ...usage } };
  };
  return { name, limits, complete };
}

const asked = question({ prompt: 'x'.repeat(3000) });

test.each([
  ['claude-sonnet-5-6', {}, {}, 0.012],
  ['claude-sonnet-5-6', { cacheRead: 10_000, cacheWrite: 2000 }, {}, 0.018],
  ['claude-haiku-4-5-20251001', {}, {}, 0.006],
  ['claude-haiku-5-5', {}, {}, 0.0006],
  ['claude-haiku-5-5', { input: 200_000 }, {}, 0.1025],
  ['claude-sonnet-5-6', {}, { price: '1/1' }, 0.002],
  ['mine', {}, { price: 'other=9/9, mine=3/4' }, 0.007],
  ['mine', {}, { price: '0/0', 'max-cost': 0 }, 0],
])('prices %s with usage %j and settings %j', async (name, usage, settings, cost) => {
  const models = open(settings, { model: spender(name, usage) });
  await models.asker.text(asked);
  expect(models.usage()).toMatchObject({ model: name, calls: 1, cost });
  expect(models.notices()).toEqual([]);
});

test('reports no cost once an unpriced model is called, and says that max-cost is not enforced', async () => {
  const models = open({}, { model: spender('claude-sonnet-5-6', { cacheRead: 500 }), critic: spender('mine') });
  await models.asker.text(asked);
  await models.critic.text(asked);
  expect(models.usage()).toMatchObject({ calls: 2, input_tokens: 2500, output_tokens: 2000, cost: null });
  expect(models.notices()).toEqual([expect.stringMatching(/^The model "mine" .* max-cost cannot be enforced/)]);
});

test('makes no call that max-cost cannot pay for', async () => {
  const model = spender('claude-sonnet-5-6');
  const { fault } = await open({ 'max-cost': 0 }, { model }).asker.text(asked);
  expect(fault).toMatchObject({ cause: 'too-large', remedy: expect.stringContaining('max-cost') });
  expect(model.limits).toEqual([]);
});

test('shares token-budget between the model and the critic', async () => {
  const models = open({ 'token-budget': 3000 }, { model: spender('a'), critic: spender('b') });
  expect((await models.asker.text(asked)).ok).toBe(true);
  expect((await models.critic.text(asked)).fault.remedy).toContain('token-budget');
  expect(models.usage().calls).toBe(1);
});

test('caps the reply at what is left, and blames the budget when it is cut off', async () => {
  const models = open({ 'max-cost': 0.05 }, { model: spender('claude-sonnet-5-6', { output: 30_000 }) });
  expect((await models.asker.text(asked)).fault.reason).toContain('max-cost');
  expect(models.usage().cost).toSatisfy((cost) => cost > 0.04 && cost <= 0.05);
});

test('lets parallel calls spend the budget, and no more', async () => {
  const models = open({ 'max-cost': 0.1 }, { model: spender('claude-sonnet-5-6') });
  const answers = await Promise.all(Array.from({ length: 20 }, () => models.asker.text(asked)));
  expect(answers.filter(({ ok }) => ok)).toHaveLength(8);
  expect(models.usage().cost).toBeLessThanOrEqual(0.1);
});
