import { expect, test } from 'vitest';
import { knownSecrets } from '../../src/entry/services.js';
import { resolveSettings } from '../../src/settings/resolve.js';
import { pathMatcher } from '../../src/text/glob.js';
import { logSafe } from '../../src/text/invisible.js';
import { section } from '../../src/text/prompt.js';
import { redactor } from '../../src/text/redact.js';

test('known secrets, their encodings and token shapes are masked; placeholders are not', () => {
  const secret = 'decoy/secret+1';
  const text = [
    secret,
    encodeURIComponent(secret),
    btoa(secret).replace(/=+$/, ''),
    `ghs_${'a.b-'.repeat(130)}`,
    'none',
  ].join(' ');
  expect(redactor([secret, 'none', undefined])(text)).toBe(`${'[redacted] '.repeat(4)}none`);
});

test('logged text can neither issue a workflow command nor move the cursor', () => {
  expect(logSafe('a\r  ::error::x\n#\u200b#[error]\u001b[2Jb')).toBe('a\n  : :error::x\n## [error]b');
});

test('text cannot close its own section, and invisible characters show', () => {
  const [closing] = section('diff', 'x').split('\n').slice(-1);
  const wrapped = section('diff', `x\n${closing}\u202e`);
  expect(wrapped.endsWith(closing)).toBe(false);
  expect(wrapped).toContain('\\u{202e}');
});

test.each([
  ['a variable with no separator in its name', {}, { PGPASSWORD: 'decoy-secret-1' }],
  ['a variable with a line break after it', {}, { DEPLOY_TOKEN: 'decoy-secret-1\n' }],
  ["a server's URL", { 'base-url': 'https://user:decoy-secret-1@example.com/v1' }, {}],
])('a secret in %s is masked', (_, given, env) => {
  expect(redactor(knownSecrets(resolveSettings(given), env))('"decoy-secret-1"')).toBe('"[redacted]"');
});

test("a test database's stock password does not mask that word in the issue and the code", () => {
  const env = { DB_PASSWORD: 'password', DATABASE_URL: 'postgres://postgres:postgres@localhost/test' };
  const text = 'Reset the password in src/postgres.js';
  expect(redactor(knownSecrets(resolveSettings({}), env))(text)).toBe(text);
});

test.each([
  ['a listing', (lines) => lines.map((line, index) => `${index + 1}+|${line}`).join('\n')],
  ['JSON', (lines) => JSON.stringify(lines.join('\n'))],
])('a private key is masked in %s', (_, show) => {
  const lines = ['-----BEGIN PRIVATE KEY-----', 'decoy'.repeat(12), '-----END PRIVATE KEY-----'];
  expect(redactor([])(show(lines))).not.toContain('decoy');
});

test.each([
  ['is very long', 'a'.repeat(70_000)],
  ['would take years to match', `${'*a'.repeat(30)}b`],
  ['is left open', 'src/{a,[b(c'],
])('a glob that %s matches nothing', (_, glob) => {
  expect(pathMatcher(glob)(`src/${'a'.repeat(80)}.js`)).toBe(false);
});
