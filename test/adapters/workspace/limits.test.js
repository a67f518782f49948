import { describe, expect, test } from 'vitest';
import { makeRepository } from '../../support/repository.js';
import { has } from '../../support/tools.js';
import { openRuns } from './runs.js';

// Each stays small and stops by itself, so a limit that fails does no harm.
const RUNAWAYS = [
  ['memory-limit', '100MB', 'node -e "const held = Buffer.alloc(200e6, 1); setTimeout(() => held, 20_000)"'],
  ['process-limit', 10, 'for _ in $(seq 30); do sleep 20 & done; wait'],
  ['disk-limit', 2, 'head -c 8000000 /dev/urandom > big; sleep 20'],
  ['disk-limit', 2, 'head -c 8000000 /dev/urandom > ${TMPDIR:-/tmp}/big'],
];

describe.for(['bubblewrap', 'none'])('with sandbox %s', (sandbox) => {
  const works = sandbox === 'none' ? process.platform === 'linux' : has('bwrap');

  test.runIf(works).each(RUNAWAYS)(
    '%s of %s stops a runaway by name, and the next command runs',
    async (name, limit, command) => {
      const { run } = await openRuns({ settings: { sandbox, [name]: limit } });
      expect(await run(command)).toMatchObject({
        kind: 'timed-out',
        overran: expect.stringContaining(`raise ${name}`),
      });
      expect(await run('sleep 0.3; echo fine')).toMatchObject({ exitCode: 0, output: 'fine' });
    },
  );

  test.runIf(works)('git gives a version and the files, and knows no remote, login or hook', async () => {
    const repository = makeRepository({ 'a.txt': 'a\n' });
    repository.git('tag', 'v2.5.0');
    repository.git('remote', 'add', 'origin', 'https://user:password@git.invalid/a.git');
    const { run } = await openRuns({ repository, settings: { sandbox } });
    const { output } = await run('git describe --dirty; git ls-files; git remote -v; test ! -e .git/hooks');
    expect(output).toBe('v2.5.0\na.txt');
  });
});
