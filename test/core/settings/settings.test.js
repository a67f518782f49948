import { expect, test } from 'vitest';
import { parseConfig } from '../../../src/core/settings/config-file.js';
import { resolveSettings } from '../../../src/core/settings/resolve.js';

const fromFile = (text) => resolveSettings({}, parseConfig(text, 'gate.yml'));

test.each([
  ['fail-on', 'Missing, too-large\r\n', ['missing', 'too-large']],
  ['paths', 'src/**/*.{js,ts}, docs/**\n\nlib/**', ['src/**/*.{js,ts}', 'docs/**', 'lib/**']],
  ['prove', 'TRUE', true],
  ['min-coverage', '80%', 80],
  ['max-cost', '$0.50', 0.5],
  ['issue', 12, '12'],
  ['price', '2,10', [{ model: null, input: 2, output: 10 }]],
  [
    'price',
    'a/b:7b=0/0, c=.1/2',
    [
      { model: 'a/b:7b', input: 0, output: 0 },
      { model: 'c', input: 0.1, output: 2 },
    ],
  ],
  [
    'criteria',
    'speed=2: fast, small, tone=1',
    [
      { name: 'speed', weight: 2, description: 'fast, small' },
      { name: 'tone', weight: 1, description: '' },
    ],
  ],
  ['criteria', '- name: speed\n  weight: 2', [{ name: 'speed', weight: 2, description: '' }]],
])('%s reads %j', (name, value, expected) => expect(resolveSettings({ [name]: value })[name]).toEqual(expected));

test.each([
  ['timeout', 'soon'],
  ['max-cost', '1,5'],
  ['max-cost', '$'],
  ['max-iterations', '21'],
  ['fail-on', 'never, missing'],
  ['working-directory', '../x'],
  ['base-url', 'localhost:8080'],
  ['prove', 'perhaps'],
])('%s refuses %j by name', (name, value) =>
  expect(() => resolveSettings({ [name]: value })).toThrow(`Setting ${name}`),
);

test('an input beats the file, unless it is empty', () => {
  expect(resolveSettings({ model: 'a', timeout: ' ' }, { model: 'b', timeout: 5 })).toMatchObject({
    model: 'a',
    timeout: 5,
  });
});

test('a config reads the same however it was saved', () => {
  expect(fromFile('\ufeff# Gate\r\n\r\nFail-On: [Partial]\r\nprove: yes\r\nmodel:\r\n')).toEqual(
    fromFile('version: 1\nfail-on: partial\nprove: true\n'),
  );
  expect(fromFile('')).toEqual(resolveSettings({}));
});

test.each([
  ['fail_on: missing', /Did you mean "fail-on"/],
  ['base-url: https://example.com', /"base-url" never comes from this file/],
  ['version: 2', /version 1 only/],
  ['prove: true\nProve: false', /set twice/],
  ['paths: **/*.js', /needs quotes/],
  ['just words', /name: value/],
])('the config %j is refused with its cause', (text, message) => expect(() => fromFile(text)).toThrow(message));

test('a config pasted with no-break spaces names them', () => {
  expect(() => parseConfig('prove: true\nfail-on:\u00a0never\nrepair: true\n', 'config.yml')).toThrow(/no-break/);
});

test('too many rules are refused with the limit', () => {
  expect(() => resolveSettings({ rules: Array(51).fill('Be brief') })).toThrow(/rules: expected at most 50 rules/);
});
