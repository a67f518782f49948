import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { group, script, sorts } from '../stages/proof/scripts.js';
import { CLEAN_ENV } from '../support/bundle.js';
import { startModelServer } from '../support/model-server.js';
import { scratchDirectory } from '../support/repository.js';
import { has } from '../support/tools.js';

test.runIf(has('bwrap', 'pytest'))(
  'a seeded side effect is run, sorted and counted',
  { timeout: 300_000 },
  async () => {
    const frame =
      'from types import SimpleNamespace\nfrom spend.filters import Filter\n\ndef test_all():\n    observe_all()';
    const { url } = await startModelServer({
      observe: script(['Filter(0).accepts(SimpleNamespace(amount=-5))'], { frame, path: 'tests/test_behaviour.py' }),
      sort: sorts(group(['O1'])),
    });
    const run = [
      join(import.meta.dirname, '../../eval/side-effects.js'),
      '--filter',
      'spend-maximum',
      '--results',
      scratchDirectory(),
    ];
    const { stdout } = await execa(process.execPath, [...run, '--', '--base-url', url, '--api-key', 'dummy-key'], {
      env: CLEAN_ENV,
      extendEnv: false,
    });
    expect(stdout).toContain('Blocked, with a seeded side effect: 1 of 1');
    expect(stdout).toContain('Within 3 calls and 4 runs: 1 of 1');
  },
);
