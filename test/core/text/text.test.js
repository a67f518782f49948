import { expect, test } from 'vitest';
import { knownSecrets } from '../../../src/entry/services.js';
import { resolveSettings } from '../../../src/core/settings/resolve.js';
import { pathMatcher, pathsMatcher } from '../../../src/core/text/glob.js';
import { logSafeJson, logSafe } from '../../../src/core/text/invisible.js';
import { section } from '../../../src/core/text/prompt.js';
import { redactor } from '../../../src/core/text/redact.js';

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
  ['repeats a choice', '+(a|aa|[a])+(*)b'],
  ['is left open', 'src/{a,[b(c'],
])('a glob that %s matches nothing', (_, glob) => {
  expect(pathMatcher(glob)(`src/${'a'.repeat(80)}.js`)).toBe(false);
});

test.each([
  ['src/**/!(*.md)', ['src/a.js', 'src/deep/a.js'], ['src/a.md', 'src/deep/a.md', 'lib/a.js']],
  ['!(*.md)', ['a.js', 'src/a.js'], ['a.md', 'docs/a.md']],
  [
    ['**', '!docs/*', 'docs/api'],
    ['src/a.js', 'docs/api/a.md'],
    ['docs/a.md', 'docs/guide/a.md'],
  ],
  [
    ['src', '!*.md', 'README.md', '!src/old'],
    ['src/a.js', 'src/README.md'],
    ['src/a.md', 'src/old/README.md'],
  ],
  [['!docs', '!*.md'], ['src/a.js'], ['docs/a.js', 'a.md']],
  ['!(docs)/**', ['src/a.js'], ['docs/a.js']],
  ['*.@(js|ts)', ['a.js', 'src/a.ts'], ['a.css']],
  ['**/*.+(js|ts)', ['src/a.ts'], ['a.css']],
  ['*.(js|ts)', ['src/a.ts'], ['a.css']],
  ['*.ts?(x)', ['a.ts', 'src/a.tsx'], ['a.js']],
  ['*.{js, ts}', ['a.js', 'a.ts'], ['a.css']],
  ['src/**.js', ['src/a.js', 'src/deep/a.js'], ['src/a.md', 'lib/a.js']],
  ['src**/*.js', ['src/deep/a.js', 'src2/a.js'], ['lib/a.js']],
  ['app/(shop)/**/*.ts', ['app/(shop)/cart/a.ts'], ['app/shop/a.ts']],
  ['app/[id]/*.ts', ['app/[id]/a.ts'], ['app/other/a.ts']],
  ['- \'src/**\'\n- "!**.md"', ['src/a.js'], ['src/deep/a.md', 'lib/a.js']],
])('paths: %j matches as its author meant', (paths, inside, outside) => {
  expect([...inside, ...outside].filter(pathsMatcher(resolveSettings({ paths }).paths))).toEqual(inside);
});

test.each(['src\\**\\*.js', '*.@(js,ts)', '*.{js|ts}', 'src/{a', '!(a|@(b))', `${'*a'.repeat(6)}`])(
  'paths: %j is refused',
  (paths) => {
    expect(() => resolveSettings({ paths })).toThrow(/Setting paths, item 1: expected/);
  },
);

test('JSON keeps its value, and shows no control character or workflow command', () => {
  const value = { text: 'Größe \u009b2J \u202e \u{e0041} \u2028 \u007f ###[error]\n::stop-commands::zz' };
  expect(JSON.parse(logSafeJson(value, 2))).toEqual(value);
  expect(logSafeJson(value, 2)).not.toMatch(/[^\n -~öß]|##\[|^\s*::/m);
});
