import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { makeRepository, scratchDirectory, writeFiles } from '../../support/repository.js';
import { has } from '../../support/tools.js';
import { fingerprint, openRuns, uniqueSleep } from './runs.js';

describe.each(has('bwrap') ? ['bubblewrap', 'none'] : ['none'])('a scratch copy with sandbox %s', (sandbox) => {
  const open = ({ settings, ...options } = {}) => openRuns({ settings: { sandbox, ...settings }, ...options });

  test("is set up once, and one job's files and leftovers are gone for the next", async () => {
    const { run } = await open({ settings: { 'setup-command': 'echo $RANDOM$RANDOM$RANDOM > stamp' } });
    const first = await run(
      'cat stamp; mkdir -p left/locked; touch left/locked/x ${TMPDIR:-~}/left; chmod 0 left/locked; test -f new/probe',
      { files: { 'new/probe': '' } },
    );
    expect(first).toMatchObject({ exitCode: 0, modified: [] });
    expect((await run('cat stamp; ls -A . ${TMPDIR:-~} | grep -v -e : -e .git')).output).toBe(
      `${first.output}\na.txt\nstamp`,
    );
  });

  test('is made afresh after a job has changed what was there', async () => {
    const files = { 'a.txt': 'a\n', 'b.txt': 'b\n', 'c.txt': 'c\n', 'd.txt': 'd\n' };
    const { run } = await open({ files, settings: { 'setup-command': 'echo built > out' } });
    const first = await run(
      'cp -p a.txt old; echo z > a.txt; touch -r old a.txt; rm b.txt; echo c > c.txt; echo > out; cat d.txt',
      { files: { 'd.txt': 'given\n' } },
    );
    expect(first).toMatchObject({ output: 'given', modified: ['a.txt', 'b.txt'] });
    expect((await run('cat *.txt out')).output).toBe('a\nb\nc\nd\nbuilt');
  });

  test('is not upset by a file whose name is not UTF-8', async () => {
    const { run } = await open();
    expect(await run(String.raw`mkdir $'\xff'; touch $'\xff/a' $'\xfe'`)).toMatchObject({ exitCode: 0 });
    expect((await run('ls')).output).toBe('a.txt');
  });

  test('has only the reports that the command wrote, found from working-directory', async () => {
    const files = { 'app/out/committed.xml': 'old', 'out/other.xml': 'other' };
    const { run } = await open({
      files,
      settings: { 'working-directory': './app/', 'setup-command': 'echo old > out/setup.xml' },
    });
    const result = await run(
      'echo new > out/fresh.xml; mkdir -p node_modules/x; touch node_modules/x/sample.xml; exit 3',
      { reports: ['./**/*.xml'] },
    );
    expect(result).toMatchObject({
      exitCode: 3,
      modified: [],
      reports: [{ path: 'app/out/fresh.xml', text: 'new\n' }],
    });
  });

  test('follows no symlink to write, delete or read', async () => {
    const outside = scratchDirectory();
    writeFiles(outside, { 'junit.xml': 'decoy' });
    const repository = makeRepository({ 'a.txt': 'a\n' });
    symlinkSync(outside, join(repository.root, 'linked'));
    symlinkSync(join(outside, 'junit.xml'), join(repository.root, 'file-link'));
    repository.commit({});
    const { run } = await open({ repository });
    const before = fingerprint(outside);

    for (const path of ['linked/probe', '../probe', `${outside}/probe`]) {
      expect(await run('true', { files: { [path]: 'x' } })).toEqual({
        kind: 'not-run',
        interrupted: true,
        cause: expect.stringContaining(path),
      });
    }
    expect((await run('cat file-link', { files: { 'file-link': 'x' } })).output).toBe('x');
    const links = `ln -s ${outside} out; ln -s ${outside}/junit.xml junit.xml; mkfifo pipe.xml`;
    expect(
      await run(links, { reports: ['**/*.xml', 'linked/junit.xml', 'file-link', `${outside}/junit.xml`] }),
    ).toMatchObject({ exitCode: 0, reports: [] });
    expect(fingerprint(outside)).toBe(before);
    expect(readFileSync(join(outside, 'junit.xml'), 'utf8')).toBe('decoy');
  });

  test('puts no dependencies behind a symlink of the change', async () => {
    const outside = scratchDirectory();
    const repository = makeRepository({ 'app/a.txt': 'a\n', '.gitignore': 'node_modules\n' });
    repository.git('switch', '--quiet', '-c', 'change');
    repository.git('rm', '-r', '--quiet', 'app');
    symlinkSync(outside, join(repository.root, 'app'));
    repository.commit({});
    const { run } = await open({ repository });
    repository.git('switch', '--quiet', 'main');
    mkdirSync(join(repository.root, 'app/node_modules'));
    expect(await run('readlink app')).toMatchObject({ output: outside });
    expect(readdirSync(outside)).toEqual([]);
  });

  test('says why nothing ran', async () => {
    const cause = async (settings, command = 'true', job = {}) =>
      (await (await open({ settings })).run(command, job)).cause;
    expect(await cause({ 'setup-command': 'echo no such package; false; echo later' })).toMatch(
      /setup-command exited with 1.*\nno such package$/,
    );
    expect(await cause({ 'setup-command': 'sleep 60', 'command-timeout': 0.2 })).toContain('Raise command-timeout');
    expect(await cause({ 'working-directory': 'absent' })).toContain('no folder absent');
    expect(await cause({}, 'truncate -s 200M big.xml', { reports: ['big.xml'] })).toContain('larger than 128 MiB');
  });

  test("stops the command when the run's time is spent", async () => {
    const [deadline, sleep] = [new AbortController(), uniqueSleep()];
    const { run } = await open({ signal: deadline.signal });
    const results = Promise.all([run(`${sleep.command} & ${sleep.command}`), run('true')]);
    await expect.poll(sleep.alive, { timeout: 30_000 }).toBe(2);
    deadline.abort(new DOMException('', 'TimeoutError'));
    expect((await results).map(({ cause }) => cause)).toEqual(
      Array(2).fill('The run reached its time limit. Raise timeout.'),
    );
    await expect.poll(sleep.alive, { timeout: 30_000 }).toBe(0);
  });
});
