import { expect, test } from 'vitest';
import { readConfig } from '../../../src/jobs/gate/config.js';

const read = (text, given = {}) => readConfig({ inputs: given, configPath: 'issuegate.yml' }, text);

test.each([
  'gate-id: audit\nfail-onn: never\n',
  '\ufeffGate-ID: "audit" # required\r\n\tfail-on: [\r\n',
  'A title\n\ngate-id :  audit\n',
])('the broken config %j still names its status', (text) => {
  expect(read(text)).toMatchObject({ settings: { 'gate-id': 'audit' }, fault: { cause: 'setup' } });
});

test('a wrong input keeps the names and the key that the state needs', () => {
  const { settings, fault } = read('gate-id: audit\n', { 'max-cost': 'lots', 'state-key': 'secret' });
  expect(settings).toMatchObject({ 'gate-id': 'audit', 'state-key': 'secret' });
  expect(fault.reason).toContain('max-cost');
});

test.each(['gate-id: [a, b]\n', 'gate-id: *alias\n', 'gate-id: "--> <b>"\n', 'gate-id: # none\nx: 1', '\0'])(
  'the unusable name in %j falls back to the default',
  (text) => {
    expect(read(text)).toMatchObject({ settings: { 'gate-id': 'issuegate' }, fault: { cause: 'setup' } });
  },
);
