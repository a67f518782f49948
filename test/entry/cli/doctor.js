import { runCli } from '../../support/bundle.js';
import { GATE_PERMISSIONS, startGitHub } from '../../support/github-server.js';
import { startModelServer } from '../../support/model-server.js';
import { makeRepository } from '../../support/repository.js';

export async function doctor({
  config = 'test-command: make\n',
  key = 'right-key',
  permissions = GATE_PERMISSIONS,
  env,
}) {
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
