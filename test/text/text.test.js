import { expect, test } from 'vitest';
import { logSafe } from '../../src/text/log.js';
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
