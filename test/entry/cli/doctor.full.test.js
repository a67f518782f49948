import { expect, test } from 'vitest';
import { has } from '../../support/tools.js';
import { doctor } from './doctor.js';

test.runIf(has('bwrap'))('doctor passes a sound set-up', async () => {
  const ok = expect.stringMatching(/^ok/);
  expect(await doctor({})).toEqual({ exitCode: 0, config: ok, model: ok, token: ok, sandbox: ok });
});
