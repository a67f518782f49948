import { expect, test } from 'vitest';
import { runCommand } from '../../support/in-process.js';
import { startJira } from '../../support/jira-server.js';
import { startLinear } from '../../support/linear-server.js';
import { startModelServer } from '../../support/model-server.js';
import { makeRepository } from '../../support/repository.js';

test('doctor tries each tracker that is set up, and the spec paths', async () => {
  const [jira, linear, model] = await Promise.all([
    startJira('scoped'),
    startLinear(),
    startModelServer(() => 'ready'),
  ]);
  const { root: cwd } = makeRepository({ '.github/issuegate.yml': 'spec-paths: specs', 'specs/a/plan.md': '' });
  const given = {
    ...jira.settings,
    ...linear.settings,
    'linear-key': 'wrong-key',
    'base-url': model.url,
    'api-key': 'dummy-key',
  };
  const flags = Object.entries(given).flatMap(([name, value]) => [`--${name}`, value]);
  const { exitCode, json } = await runCommand(['doctor', '--json', ...flags], { cwd });
  const statuses = Object.fromEntries(json.checks.map(({ name, status }) => [name, status]));
  expect([exitCode, statuses]).toMatchObject([2, { jira: 'ok', linear: 'fault', specs: 'warning' }]);
});
