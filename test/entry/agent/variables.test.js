import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { commandEnvironment } from '../../../src/adapters/workspace/sandbox/sandbox.js';
import { resolveSettings } from '../../../src/core/settings/resolve.js';
import { redactor } from '../../../src/core/text/redact.js';
import { dropUnsetVariables, VARIABLES } from '../../../src/entry/agent/variables.js';
import { knownSecrets } from '../../../src/entry/services.js';

const SOURCE = join(import.meta.dirname, '../../../src');
// Only a workflow's runner sets these.
const OF_THE_RUNNER = /^GITHUB_(?!TOKEN|SERVER_URL|API_URL)/;

test('the list has every variable of a service that the source reads', () => {
  const files = readdirSync(SOURCE, { recursive: true }).filter((path) => /(?<!variables)\.ts$/.test(path));
  const source = files.map((path) => readFileSync(join(SOURCE, path), 'utf8')).join('\n');
  const read = source.match(/(?<='|\benv\.)(?:ANTHROPIC|OPENAI|AWS|GOOGLE|CLOUD|JIRA|LINEAR|GITHUB|GH|XDG)_[A-Z_]+/g);
  expect(read).toContain('JIRA_URL');
  expect(read.filter((name) => !VARIABLES.includes(name) && !OF_THE_RUNNER.test(name))).toEqual([]);
});

test('a variable that an agent passed without a value counts as unset', () => {
  const env = { SSL_CERT_FILE: '', JIRA_URL: '$JIRA_URL', GH_HOST: '${GH_HOST}', AWS_REGION: 'eu-west-1' };
  dropUnsetVariables(env);
  expect(env).toEqual({ AWS_REGION: 'eu-west-1' });
});

test.each(['ISSUEGATE_API_KEY', 'ANTHROPIC_AUTH_TOKEN'])('%s is redacted, and no command gets it', (name) => {
  const [env, settings] = [{ [name]: 'dummy-value-1234' }, resolveSettings({})];
  expect(redactor(knownSecrets(settings, env))('a dummy-value-1234')).toBe('a [redacted]');
  expect(commandEnvironment({ env, settings }, true, {})).not.toHaveProperty(name);
});
