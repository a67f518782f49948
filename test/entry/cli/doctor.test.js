import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findProgram } from '../../../src/adapters/workspace/find-program.js';
import { scratchDirectory } from '../../support/repository.js';
import { doctor } from './doctor.js';

test('doctor names every fault at once, each with its remedy', async () => {
  expect(
    await doctor({ config: 'test-comand: make\n', key: 'wrong-key', permissions: { contents: 'read' } }),
  ).toMatchObject({
    exitCode: 2,
    config: expect.stringMatching(/^fault.*Did you mean "test-command"/),
    model: expect.stringMatching(/^fault.*api-key/),
    token: expect.stringMatching(/^fault.*pull-requests: read/),
  });
});

test.each([
  [{}, /^fault.*install bubblewrap.*init --sandbox none/],
  [{ GITHUB_ACTIONS: 'true' }, /^fault.*add this step.*- run: sudo apt-get update.*unprivileged_userns=0$/],
])('doctor says how to get a sandbox: %j', async (env, remedy) => {
  const PATH = scratchDirectory();
  for (const name of ['git', 'bash']) symlinkSync(findProgram(name, process.env, null), join(PATH, name));
  expect((await doctor({ env: { ...env, PATH } })).sandbox).toMatch(remedy);
});

test('doctor says which service to install, and that an app needs prove', async () => {
  const PATH = scratchDirectory();
  for (const name of ['git', 'bash']) symlinkSync(findProgram(name, process.env, null), join(PATH, name));
  const config = 'services: [redis]\napp:\n  start: ./server\n  port: 8080\n';
  expect(await doctor({ config, env: { PATH } })).toMatchObject({
    redis: expect.stringMatching(/^fault.*apt-get install redis-server/),
    app: expect.stringMatching(/^warning.*prove: true/),
  });
});
