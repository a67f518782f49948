import { expect, test } from 'vitest';
import { scratchDirectory } from '../../support/repository.js';
import { connected } from './connected.js';

test('a server that was started elsewhere audits the workspace that it is given', async () => {
  const { call } = await connected({}, {}, (root) => ({ cwd: scratchDirectory(), flags: ['--workspace', root] }));
  expect(await call('audit', { issue: 'task.md' })).toMatchObject({ verdict: 'missing', open: [{ id: 'R1' }] });
});
