import { expect, test } from 'vitest';
import { priceLookup } from '../../../src/adapters/model/catalogue.js';

test.each([
  ['global.anthropic.claude-sonnet-5-6', undefined, 2],
  ['us.anthropic.claude-sonnet-5-6', undefined, 2.2],
  ['arn:aws:bedrock:eu-west-1:1:inference-profile/eu.anthropic.claude-haiku-4-5-20251001-v1:0', undefined, 1.1],
  ['claude-haiku-4-5@20251001', 'global', 1],
  ['claude-sonnet-5-6', 'europe-west1', 2.2],
])('prices %s in region %s', (model, region, input) => {
  expect(priceLookup([], 'main', region)(model, 1000).input).toBeCloseTo(input);
});
