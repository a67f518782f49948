import { readdirSync } from 'node:fs';
import { execaSync } from 'execa';
import { describe, expect, test } from 'vitest';
import { memoryChange } from '../../support/memory-tree.js';
import { makeChange, makeRepository, scratchDirectory } from '../../support/repository.js';

const TEN = Array.from({ length: 10 }, (_, index) => `line ${index}\n`).join('');

test('the in-memory tree and the git tree give the same contents, ids, diff and uses', async () => {
  const base = { 'old.txt': TEN, edited: `rate\n${TEN.toUpperCase()}end`, gone: 'x\n', same: 'rate(a-b)\nrates\n' };
  const head = {
    'old.txt': null,
    'new.txt': `${TEN}more\n`,
    edited: `rate = 2\r\n${TEN.toUpperCase()}end\n`,
    gone: null,
    empty: '',
    'a/image.png': Buffer.from([0, 1]),
    latin: Buffer.from('caf\xe9\n', 'latin1'),
  };
  const view = async ({ head: tree, files }) => {
    const paths = [...(await tree.paths()), 'absent'];
    const each = await Promise.all(paths.map(async (path) => [path, await tree.read(path), await tree.idOf(path)]));
    return { each, files, uses: await tree.uses(['rate', 'a-b', 'none']), search: await tree.search('RATE') };
  };
  expect(await view(memoryChange(base, head))).toEqual(await view(await makeChange(base, head)));
});

describe.each([
  ['git', makeChange],
  ['in-memory', memoryChange],
])('the %s tree', (_, open) => {
  test('searches literally, within a limit that the files share', async () => {
    const { head } = await open({ 'a.js': '--x.*\n'.repeat(99), 'app/[id]/b.js': '--X.*\n', 'c.js': '--xyz\n' }, {});
    const { matches, more } = await head.search('--x.*');
    expect([new Set(matches.map(({ path }) => path)), more]).toEqual([new Set(['a.js', 'app/[id]/b.js']), true]);
    expect((await head.search('--x', 'app/[id]')).matches).toHaveLength(1);
  });

  test('gives the size and a sample of a large text file, and searches all of it', async () => {
    const data = `id,name\n${'x'.repeat(4_300_000)}Needle${'y'.repeat(500)}\n`;
    const { head, files } = await open({}, { 'data.csv': data, 'video.bin': Buffer.alloc(4_300_000) });
    expect(files[0]).toMatchObject({ kind: 'too-large', hunks: [] });
    expect(await head.read('data.csv')).toEqual({ kind: 'too-large', size: data.length, sample: data.slice(0, 4096) });
    expect(await head.read('video.bin')).toEqual({ kind: 'binary' });
    expect(await head.search('needle')).toEqual({
      matches: [{ path: 'data.csv', line: 2, text: `${'x'.repeat(100)}Needle${'y'.repeat(100)}` }],
      more: false,
    });
  });

  test('gives a patch that git applies, and exports every file', async () => {
    const files = { a: '1\r\n', b: 'x', '.gitattributes': 'a export-ignore\n' };
    const { head } = await open(files, {});
    const patched = await head.withFiles({ a: '2\r\n', b: null, 'new/c': '3' });
    expect((await patched.withFiles({ ...files, 'new/c': null })).id).toBe(head.id);

    const { root, git } = makeRepository(files);
    execaSync('git', ['apply', '--index'], { cwd: root, input: await patched.patchFrom(head) });
    const ids = await Promise.all((await patched.paths()).map((path) => patched.idOf(path)));
    expect(git('ls-files', '--stage').match(/[\da-f]{40}/g)).toEqual(ids);

    const directory = scratchDirectory();
    await patched.exportTo(directory);
    expect(new Set(readdirSync(directory, { recursive: true }))).toEqual(
      new Set(['.gitattributes', 'a', 'new', 'new/c']),
    );
  });
});
