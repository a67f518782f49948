import { expect, it } from 'vitest';
import { findServicePrograms } from '../../../src/adapters/workspace/services.js';
import { resolveSettings } from '../../../src/core/settings/resolve.js';
import { expandAppEnv, surroundings } from '../../../src/core/settings/services.js';

const app = (env) => ({ start: './server', port: 8080, env });

it.each([
  [{ services: 'postgres', 'pass-env': 'DATABASE_URL' }, 'pass-env names DATABASE_URL, which services sets too.'],
  [{ services: 'redis', app: app({ KEY: '$ANTHROPIC_API_KEY' }) }, 'it may refer only to REDIS_URL'],
  [{ services: 'mysql' }, 'postgres'],
  [{ app: './server' }, 'expected start and port'],
])('refuses %j', (settings, message) => {
  expect(() => resolveSettings(settings)).toThrow(message);
});

it("expands the services' variables in app.env", () => {
  expect(expandAppEnv(app({ A: '${PGHOST}:$PGPORT costs $$5' }), { PGHOST: 'h', PGPORT: '1' })).toEqual({
    A: 'h:1 costs $5',
  });
});

it('says what to install', () => {
  expect(() => findServicePrograms(['redis'], { PATH: '' }, null)).toThrow('apt-get install redis-server');
});

it('tells a writer what is really there', () => {
  expect(surroundings(resolveSettings({}))).toBe('no network');
  expect(surroundings(resolveSettings({ 'allow-network': true, 'pass-env': 'API_URL', services: 'redis' }))).toMatch(
    /^network access.*REDIS_URL.*API_URL$/,
  );
});

it('takes an env with no lines, and a variable with no value', () => {
  const expanded = (env) => expandAppEnv(resolveSettings({ app: app(env) }).app, {});
  expect([expanded(null), expanded({ DEBUG: null })]).toEqual([{}, { DEBUG: '' }]);
});
