import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { parseConfig } from '../../../src/core/settings/config-file.js';
import { runCli } from '../../support/bundle.js';
import { makeRepository } from '../../support/repository.js';
import { SPECS } from '../../adapters/trackers/specs/samples.js';

test('init finds the specs, and wires the trackers that it is told of', async () => {
  const { root: cwd } = makeRepository(Object.fromEntries(Object.values(SPECS).map(({ path, text }) => [path, text])));
  const { json } = await runCli(['init', '--forks', '--jira-projects', 'proj,OPS', '--json'], { cwd });
  const read = (name) => readFileSync(join(cwd, '.github', name), 'utf8');
  expect(parseConfig(read('issuegate.yml'), 'config')).toMatchObject({
    'jira-projects': ['PROJ', 'OPS'],
    'spec-paths': ['specs/*/spec.md', '.kiro/specs', 'openspec'],
  });
  for (const name of ['issuegate.yml', 'issuegate-forks.yml']) {
    const step = parse(read(`workflows/${name}`)).jobs.audit.steps.find(({ id }) => id === 'issuegate');
    expect(Object.keys(step.with)).toEqual(['api-key', 'jira-url', 'jira-email', 'jira-token']);
  }
  expect(json.next).toContainEqual(expect.stringContaining('gh secret set JIRA_API_TOKEN'));
  expect(json.next.join()).not.toContain('your model');
});

test('init says that the workflow lacks the model that it was given', async () => {
  const { root: cwd } = makeRepository({ 'README.md': '# Shop\n' });
  const { json } = await runCli(['init', '--no-verify', '--provider', 'openai', '--model', 'mine', '--json'], { cwd });
  expect(json.next).toContainEqual(expect.stringMatching(/your model .* beside api-key: provider, model\.$/));
});

test('init names the lines that a tracker needs in the files that it keeps', async () => {
  const { root: cwd } = makeRepository({
    '.github/issuegate.yml': 'version: 1\n',
    '.github/workflows/issuegate.yml': 'with:\n  linear-key: ${{ secrets.MINE }}\n',
    '.github/workflows/issuegate-forks.yml': 'with:\n  api-key: ${{ secrets.KEY }}\n',
  });
  const { json } = await runCli(['init', '--linear-teams', 'ENG', '--json'], { cwd });
  expect(json.next.filter((step) => /^Add to|--forks/.test(step))).toEqual([
    'Add to .github/issuegate.yml:\n     linear-teams: [ENG]',
    "Add to .github/workflows/issuegate-forks.yml, under the issuegate step's with:\n     linear-key: ${{ secrets.LINEAR_API_KEY }}",
  ]);
});
