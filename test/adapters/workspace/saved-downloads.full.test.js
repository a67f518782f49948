import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openChecks } from '../../support/projects.js';
import { makeChange, scratchDirectory } from '../../support/repository.js';
import { has } from '../../support/tools.js';

describe.runIf(has('bwrap'))('cache-directory', () => {
  const setup = 'mkdir -p $PIP_CACHE_DIR && ls $PIP_CACHE_DIR > found && touch $PIP_CACHE_DIR/$(cat name)';
  async function pushes(settings) {
    const { base, head, repository } = await makeChange({ name: 'from-base' }, { name: 'from-head' });
    const cache = join(scratchDirectory(), 'cache');
    const push = async (mergedTree) => {
      const given = { 'setup-command': setup, 'cache-directory': cache, ...settings };
      const { runner } = openChecks(repository.root, given, { mergedTree });
      return (await runner.run({ tree: head, command: 'cat found' })).output.trim();
    };
    return { push, base: async () => base, cache };
  }

  test("keeps what the default branch's setup downloaded, and nothing of a pull request's", async () => {
    const { push, base, cache } = await pushes();
    expect(await push(undefined)).toBe('');
    expect(await push(base)).toBe('from-base');
    expect([await push(base), await push(undefined)]).toEqual(['from-base', 'from-base']);
    expect(readdirSync(join(cache, 'issuegate-downloads/pip_cache_dir'))).toEqual(['from-base']);
  });

  test('keeps nothing when setup can see a secret', async () => {
    const { push, base, cache } = await pushes({ 'pass-env': 'NPM_TOKEN' });
    await push(base);
    expect(readdirSync(join(cache, '..'))).toEqual([]);
  });
});
