import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { parseConfig } from '../../../src/core/settings/config-file.js';
import { runCli } from '../../support/bundle.js';
import { runCommand } from '../../support/in-process.js';
import { makeRepository, scratchDirectory } from '../../support/repository.js';
import { manifest, PROJECTS } from './init-projects.js';

const CONFIG = '.github/issuegate.yml';
const WORKFLOW = '.github/workflows/issuegate.yml';
const FORKS = '.github/workflows/issuegate-forks.yml';

const init = (cwd, ...args) => runCommand(['init', '--no-verify', ...args], { cwd });
const read = (root, path) => readFileSync(join(root, path), 'utf8');

describe.for(PROJECTS)('init on a project of %s', ([stack, files, testCommand]) => {
  it('writes a config that the product accepts', async () => {
    const { root } = makeRepository(files);
    const { exitCode, json } = await init(root, '--forks', '--json');
    expect(exitCode).toBe(0);
    expect(json).toMatchObject({ stack, written: [WORKFLOW, FORKS, CONFIG], kept: [] });
    expect(parseConfig(read(root, CONFIG), CONFIG)['test-command'] ?? '').toMatch(testCommand);
    expect(read(root, WORKFLOW).includes('bubblewrap')).toBe(stack !== null);
  });
});

describe('init', () => {
  it('writes at the root, points at the given action, and says what to do next', async () => {
    const { root } = makeRepository({ 'go.mod': '', 'requirements.txt': '', 'cmd/main.go': '' });
    const { stdout } = await runCli(['init', '--no-verify', '--action', 'example/gate@v1.2'], {
      cwd: join(root, 'cmd'),
    });
    expect(parse(read(root, WORKFLOW)).jobs.audit.steps.map(({ uses }) => uses)).toContain('example/gate@v1.2');
    expect(read(root, CONFIG)).toContain('/example/gate/v1.2/issuegate.schema.json');
    expect(stdout).toMatch(
      /Found Go.*Found Python with pytest.*ANTHROPIC_API_KEY.*--forks.*Require the commit status/s,
    );
    expect(stdout).not.toContain('OWNER/');
  });

  it('names tests that it cannot run, shows the lines to write, and warns of ignored files', async () => {
    const { root } = makeRepository({
      'mix.exs': '',
      'test/a_test.exs': '',
      'test/b_test.exs': '',
      '.gitignore': '.github\n',
    });
    const { stdout } = await init(root);
    expect(stdout).toMatch(
      /Found 2 test files.*not supported.*test-command: mix test.*git add --force.*1\. No test ran/s,
    );
    expect(stdout).not.toMatch(/Found no tests|Require the commit status/);
  });

  it('never overwrites a file, nor writes through a link', async () => {
    const { root } = makeRepository({ [WORKFLOW]: 'mine\n' });
    symlinkSync('elsewhere.yml', join(root, CONFIG));
    const { json } = await init(root, '--json', '--forks');
    expect(json).toMatchObject({ written: [FORKS], kept: [WORKFLOW, CONFIG] });
    expect(json.next[0]).toContain('Replace OWNER');
    expect(read(root, WORKFLOW)).toBe('mine\n');
    expect(existsSync(join(root, '.github/elsewhere.yml'))).toBe(false);
  });

  it('reads files saved with a byte order mark and CRLF', async () => {
    const saved = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
    const { root } = makeRepository({ 'package.json': saved(manifest({ vitest: '4' })), '.nvmrc': saved('22.10.1\n') });
    await init(root);
    expect(parse(read(root, WORKFLOW)).jobs.audit.steps[0].with).toEqual({ 'node-version': '22.10' });
  });

  it.each([
    ['outside a repository', null, [], /not in a git work tree/],
    ['a malformed action', { a: '' }, ['--action', 'issuegate\nrun: x'], /owner\/repo@ref/],
    ['a broken package.json', { 'package.json': '{' }, [], /package\.json .* Correct it/],
    ['a file where .github should be', { '.github': '' }, [], /Cannot write/],
  ])('refuses %s and writes nothing', async (_, files, args, message) => {
    const root = files ? makeRepository(files).root : scratchDirectory();
    const { exitCode, stderr } = await init(root, ...args);
    expect({ exitCode, stderr }).toEqual({ exitCode: 2, stderr: expect.stringMatching(message) });
    expect(existsSync(join(root, CONFIG))).toBe(false);
  });
});
