import { expect, test } from 'vitest';
import { BASE, UNFINISHED } from '../../support/audit-script.js';
import { runCommand } from '../../support/in-process.js';
import { startGitHub } from '../../support/github-server.js';
import { makeRepository, scratchDirectory } from '../../support/repository.js';

const inRepository = (args, env) => runCommand(args, { cwd: makeRepository(BASE, UNFINISHED).root, env });
const times = (text, part) => text.split(part).length - 1;

test.each([
  ['an unquoted #42', ['audit', '--issue'], "--issue '#42'"],
  ['an issue with no flag', ['audit', 'issue.md'], 'with --issue'],
  ['an unquoted command', ['measure', '--test-command', 'npm', 'test'], 'in quotes'],
])('%s gets a hint', async (_, args, hint) => {
  expect(await runCommand(args)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(hint) });
});

test.each(['measure', 'init'])('%s outside a repository says so plainly', async (command) => {
  const cwd = scratchDirectory();
  expect(await runCommand([command], { cwd })).toMatchObject({
    exitCode: 2,
    stderr: `issuegate: ${cwd} is not in a git work tree. Run this inside the repository.`,
  });
});

test('an --issue that does not exist is wrong usage, not a pass', async () => {
  const github = await startGitHub({ files: BASE });
  const env = { GITHUB_SERVER_URL: github.url, GITHUB_API_URL: github.apiUrl, GITHUB_TOKEN: github.token() };
  expect(await inRepository(['audit', '--json', '--issue', `${github.home.url}/issues/42`], env)).toMatchObject({
    exitCode: 2,
    json: { cause: 'setup', passed: false, reason: expect.stringContaining('#42') },
  });
});

test("a failed setup shows its first and last lines, once and apart from the checks' summaries", async () => {
  const setup = 'echo no lock file; seq 1000; echo see the log; false';
  const checks = ['--test-command', 'true', '--lint-command', 'true'];
  const { stdout, stderr } = await inRepository(['measure', '--sandbox', 'none', '--setup-command', setup, ...checks]);
  expect(['no lock file', '│ no lock file', '│ see the log'].map((line) => times(stdout, line))).toEqual([1, 1, 1]);
  expect(stderr).toContain('Running on head, after setup-command: true');
});

test('init repeats --action in the command that it suggests', async () => {
  const { stdout } = await inRepository(['init', '--action', 'acme/issuegate@v1']);
  expect(stdout).toContain('issuegate init --forks --action acme/issuegate@v1');
});

test("--version is package.json's", async () => {
  expect((await runCommand(['--version'])).stdout).toBe((await import('../../../package.json')).default.version);
});
