import { expect, test } from 'vitest';
import { runCli } from '../../support/bundle.js';
import { fault, startModelServer } from '../../support/model-server.js';
import { scratchDirectory } from '../../support/repository.js';

const aws = { AWS_REGION: 'us-east-1', AWS_ACCESS_KEY_ID: 'DUMMYID', AWS_SECRET_ACCESS_KEY: 'dummy-secret' };

// Each SDK is a chunk of the bundle that nothing else loads.
test.each([
  ['bedrock', aws, []],
  ['vertex', { GOOGLE_CLOUD_PROJECT: 'shop' }, ['--api-key', 'dummy-key']],
  ['foundry', {}, ['--api-key', 'dummy-key']],
  ['openai', {}, ['--api-key', 'dummy-key', '--model', 'gpt-5.6']],
])('the built CLI reads a reply from %s, and exits 2 when the credit runs out', async (provider, env, flags) => {
  const spent = fault(429, { message: 'credit_balance_exhausted' });
  const server = await startModelServer((request) => (request.purpose === 'refine' ? 'A draft.' : spent), { aws });
  const args = ['refine', 'Write.', '--json', '--provider', provider, '--base-url', server.url, ...flags];
  const { exitCode, json } = await runCli(args, { env, cwd: scratchDirectory() });
  expect([exitCode, json.cause, server.received.map(({ status }) => status)]).toEqual([2, 'setup', [200, 429]]);
});
