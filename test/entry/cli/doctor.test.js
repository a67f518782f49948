import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { expect, test } from 'vitest';
import { runCli } from '../../support/bundle.js';
import { GATE_PERMISSIONS, startGitHub } from '../../support/github-server.js';
import { startModelServer } from '../../support/model-server.js';
import { makeRepository, scratchDirectory } from '../../support/repository.js';
import { has } from '../../support/tools.js';

async function doctor({ config = 'test-command: make\n', key = 'right-key', permissions = GATE_PERMISSIONS, env }) {
  const [github, model] = [
    await startGitHub({ files: { a: '' } }),
    await startModelServer({ doctor: 'ready' }, { key: 'right-key' }),
  ];
  const { root, git } = makeRepository({ '.github/issuegate.yml': config });
  git('remote', 'add', 'origin', `${github.url}/acme/report.git`);
  const { exitCode, json } = await runCli(['doctor', '--json', '--base-url', model.url, '--api-key', key], {
    cwd: root,
    env: {
      GITHUB_SERVER_URL: github.url,
      GITHUB_API_URL: github.apiUrl,
      GITHUB_TOKEN: github.token({ permissions }),
      ...env,
    },
  });
  return {
    exitCode,
    ...Object.fromEntries(json.checks.map(({ name, status, message }) => [name, `${status}: ${message}`])),
  };
}

test.runIf(has('bwrap'))('doctor passes a sound set-up', async () => {
  const ok = expect.stringMatching(/^ok/);
  expect(await doctor({})).toEqual({ exitCode: 0, config: ok, model: ok, token: ok, sandbox: ok });
});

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
  for (const name of ['git', 'bash']) symlinkSync(execaSync('which', [name]).stdout, join(PATH, name));
  expect((await doctor({ env: { ...env, PATH } })).sandbox).toMatch(remedy);
});
