import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { describe, expect, onTestFinished, test } from 'vitest';
import { addedLines } from '../../../src/core/diff/parse.js';
import { openLocalChange } from '../../../src/adapters/workspace/change.js';
import { checkoutFiles } from '../../../src/adapters/workspace/git.js';
import { withheldNotice } from '../../../src/adapters/workspace/secret-files.js';
import { openFolderTree } from '../../../src/adapters/workspace/snapshot.js';
import { makeRepository, scratchDirectory, writeFiles } from '../../support/repository.js';

async function open(root, refs) {
  const change = await openLocalChange(root, refs);
  onTestFinished(() => change.close());
  return change;
}
const summary = ({ files }) => files.map(({ path, status, kind }) => `${path} ${status} ${kind}`);

test('the diff is from the merge base, whatever main did since', async () => {
  const { root, git, commit } = makeRepository({ a: '1\n' }, { b: '2\n' });
  git('switch', '--quiet', 'main');
  commit({ c: '3\n' });
  expect(summary(await open(root, { head: 'change' }))).toEqual(['b added text']);
});

test('every kind of entry keeps its own hunks', async () => {
  const moved = 'one\ntwo\nthree\nfour\nfive\n';
  const { root, git, commit } = makeRepository({ 'old.txt': moved, link: 'file\n', gone: 'x\n', 'run.sh': 'ls\n' }, {});
  writeFiles(root, { link: null });
  symlinkSync('/etc/passwd', join(root, 'link'));
  chmodSync(join(root, 'run.sh'), 0o755);
  const tricky = 'diff --git a/x b/x\nBinary files a and b differ\n@@ -1 +1 @@\n-- x\r\n';
  commit({
    'old.txt': null,
    'né w\n".txt': moved,
    gone: null,
    empty: '',
    'image.png': Buffer.from([0]),
    'huge.txt': 'x\n'.repeat(2_200_000),
    'z.patch': tricky,
  });
  git('update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},module`);
  git('commit', '--quiet', '-m', 'Add a submodule');

  const change = await open(root, { head: 'HEAD' });
  expect(summary(change)).toEqual([
    'empty added text',
    'gone removed text',
    'huge.txt added too-large',
    'image.png added binary',
    'link modified symlink',
    'module added submodule',
    'né w\n".txt renamed text',
    'run.sh modified text',
    'z.patch added text',
  ]);
  expect(
    addedLines(change.files.at(-1))
      .map(({ text }) => `${text}\n`)
      .join(''),
  ).toBe(tricky);
  const contents = await Promise.all(
    ['link', 'module', 'huge.txt', 'image.png', '../x', 'empty', 'run.sh'].map((path) => change.head.read(path)),
  );
  expect(contents.map(({ kind, text }) => text ?? kind)).toEqual([
    'symlink',
    'submodule',
    'too-large',
    'binary',
    'absent',
    '',
    'ls\n',
  ]);
});

test('the working tree is read with its untracked files, and nothing in .git is written', async () => {
  const { root } = makeRepository({ a: '1\n', b: '1\n', '.gitignore': 'ignored\n' });
  writeFiles(root, { a: '2\n', b: null, added: 'new\n', ignored: 'x', 'issue.md': 'x', 'out/review.json': '{}' });
  const state = () => [readdirSync(join(root, '.git'), { recursive: true }), readFileSync(join(root, '.git/index'))];
  const before = state();
  const change = await open(root, { leaveOut: [join(root, 'issue.md'), join(root, 'out')] });
  expect(summary(change)).toEqual(['a modified text', 'added added text', 'b removed text']);
  expect(state()).toEqual(before);
});

test('a wrong ref names its flag', async () => {
  await expect(openLocalChange(makeRepository({}).root, { base: '--nope' })).rejects.toThrow(/correct --base/);
});

describe('a clone', () => {
  function cloneWith(...flags) {
    const origin = makeRepository({ 'src/a.js': 'old\n', 'lib/b.js': 'needle\n' }, { 'src/a.js': 'new\n' });
    origin.git('config', 'uploadpack.allowFilter', 'true');
    const root = scratchDirectory();
    origin.git('clone', '--quiet', ...flags, `file://${origin.root}`, root);
    return { root, git: (...args) => origin.git('-C', root, ...args) };
  }

  test.each([['--filter=blob:none'], ['--filter=tree:0'], ['--no-hardlinks']])(
    'made sparse with %s is read whole',
    async (flag) => {
      const { root, git } = cloneWith(flag, '--sparse');
      git('sparse-checkout', 'set', '--sparse-index', 'src');
      writeFiles(root, { 'src/c.js': 'added\n' });
      const change = await open(root, { base: 'origin/main' });
      expect(summary(change)).toEqual(['src/a.js modified text', 'src/c.js added text']);
      expect((await change.head.search('needle')).matches).toMatchObject([{ path: 'lib/b.js' }]);
    },
  );

  test('that is shallow says how to get the merge base', async () => {
    const { root } = cloneWith('--depth=1', '--no-single-branch');
    await expect(openLocalChange(root, { base: 'origin/main' })).rejects.toThrow(/--unshallow/);
  });

  test.each([[{}], [{ base: 'main' }]])(
    'of one branch says that the base is missing, and the remedy works: %j',
    async (refs) => {
      const origin = makeRepository({ a: '1\n' }, { a: '2\n' });
      const root = scratchDirectory();
      execaSync('git', ['clone', '--depth=1', `file://${origin.root}`, root]);
      const { message } = await openLocalChange(root, refs).catch((error) => error);
      execaSync(/base is missing.*Fetch it with: (.*)\. Then/.exec(message)[1], { cwd: root, shell: true });
      expect(summary(await open(root, { base: 'origin/main' }))).toEqual(['a modified text']);
    },
  );

  test('is read from a linked work tree', async () => {
    const linked = scratchDirectory();
    cloneWith().git('worktree', 'add', '--quiet', '--detach', linked);
    writeFiles(linked, { c: '1\n' });
    expect(summary(await open(linked, { base: 'origin/main' }))).toEqual(['c added text', 'src/a.js modified text']);
  });
});

test.runIf(process.platform === 'linux')('an untracked file whose name is not UTF-8 is read', async () => {
  const { root } = makeRepository({ a: '1\n' });
  writeFileSync(Buffer.concat([Buffer.from(root), Buffer.from('/caf\xe9.txt', 'latin1')]), 'menu\n');
  const change = await open(root, {});
  expect(await change.head.read(change.files[0].path)).toEqual({ kind: 'text', text: 'menu\n' });
});

test('line endings that git would refuse to commit are still read', async () => {
  const { root, git } = makeRepository({ a: '1\n', '.gitattributes': '* text\n' });
  git('config', 'core.safecrlf', 'true');
  writeFiles(root, { a: '1\r\n2\r\n' });
  expect(addedLines((await open(root, {})).files[0])).toMatchObject([{ text: '2' }]);
});

test('a file to leave out may be named through a symlink', async () => {
  const { root } = makeRepository({ a: '1\n' });
  writeFiles(root, { 'tâche.md': 'x' });
  const link = join(scratchDirectory(), 'link');
  symlinkSync(root, link);
  expect(summary(await open(root, { leaveOut: [join(link, 'tâche.md')] }))).toEqual([]);
});

test('untracked files that usually hold secrets are withheld and named', async () => {
  const { root } = makeRepository({ '.npmrc': 'tracked\n' });
  const secrets = ['.env', 'api/.env.production', 'config/credentials.json', 'id_rsa', 'prod.tfvars', 'tls/server.key'];
  const harmless = ['.env.example', 'id_rsa.pub', 'src/env.ts', 'src/secrets.py'];
  writeFiles(root, Object.fromEntries([...secrets, ...harmless].map((path) => [path, 'decoy\n'])));
  const [change, folder] = [await open(root, {}), await openFolderTree(root)];
  onTestFinished(folder.close);
  for (const [tree, withheld] of [
    [change.head, change.withheld],
    [folder.tree, folder.withheld],
  ]) {
    expect(await tree.paths()).toEqual([...harmless, '.npmrc'].toSorted());
    expect(withheldNotice(withheld)).toEqual([expect.stringContaining(secrets.join(', '))]);
  }
});

test('a missing git object is an error, and never an empty file, search or change', async () => {
  const { root, git } = makeRepository({ a: 'old\n' }, { a: 'needle\n' });
  const { head } = await open(root, { head: 'HEAD' });
  await head.paths();
  rmSync(join(root, '.git/objects', git('rev-parse', 'HEAD:a').replace(/^../, '$&/')));
  const attempts = [
    () => head.read('a'),
    () => head.search('needle'),
    () => head.uses(['needle']),
    () => head.exportTo(scratchDirectory()),
    () => open(root, { head: 'HEAD' }),
  ];
  for (const attempt of attempts) await expect(attempt()).rejects.toMatchObject({ name: 'GitError' });
});

// Only root can give a file away.
describe.runIf(process.geteuid?.() === 0)('a checkout that belongs to another user', () => {
  test.each([
    ['all of it', ['-R']],
    ['only its top folder', []],
  ])('is read when that user owns %s', async (_, flags) => {
    const { root } = makeRepository({ a: '1\n' });
    writeFiles(root, { a: '2\n' });
    execaSync('chown', [...flags, '1001', root]);
    expect(summary(await open(root, {}))).toEqual(['a modified text']);
    expect(await checkoutFiles(root)).toEqual(['a']);
  });

  test('starts no program that its git config names', async () => {
    const { root, git } = makeRepository({ a: '1\n', '.gitattributes': 'a filter=mark\n' });
    const mark = join(scratchDirectory(), 'ran');
    for (const key of ['core.fsmonitor', 'filter.mark.clean']) git('config', key, `touch ${mark}`);
    writeFiles(root, { a: '2\n' });
    execaSync('chown', ['-R', '1001', root]);
    expect(summary(await open(root, {}))).toEqual(['a modified text']);
    expect(existsSync(mark)).toBe(false);
  });
});
