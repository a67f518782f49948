import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { assessRemotePull, loadIssueForAudit } from '../../../src/entry/cli/remote.js';
import { addressOf, originRepository, parsePage } from '../../../src/adapters/hosts/address.js';
import { GITHUB } from '../../../src/adapters/hosts/github/host.js';
import { resolveSettings } from '../../../src/core/settings/resolve.js';
import { loadIssueFile } from '../../../src/adapters/trackers/files.js';
import { BASE, FINISHED, ISSUE, SCRIPT, UNFINISHED } from '../../support/audit-script.js';
import { runCommand } from '../../support/in-process.js';
import { startGitHub } from '../../support/github-server.js';
import { startModelServer } from '../../support/model-server.js';
import { makeChange, makeRepository, scratchDirectory, writeFiles } from '../../support/repository.js';
import { scriptedModel } from '../../support/scripted-model.js';

async function withPull(options, config = '') {
  const github = await startGitHub({ files: { ...BASE, '.github/issuegate.yml': config }, ...options });
  const issue = github.home.openIssue(ISSUE);
  const pull = github.home.openPull({ files: UNFINISHED, body: 'Fixes #1' });
  const env = { GITHUB_SERVER_URL: github.url, GITHUB_API_URL: github.apiUrl, GITHUB_TOKEN: github.token() };
  return { github, issue, pull, env };
}

async function assessed(url, env) {
  const model = scriptedModel(SCRIPT);
  const { review } = await assessRemotePull(url, {}, { env, model, checkout: null, untrusted: false, progress() {} });
  return { ...review, prompts: model.requests.map(({ prompt }) => prompt).join() };
}

test('audit --pr reads the config, runs none of its commands and posts nothing', async () => {
  const { github, pull, env } = await withPull({}, 'fail-on: never\ntest-command: exit 1\n');
  const model = await startModelServer(SCRIPT);
  const args = ['audit', '--pr', `${pull.url}/files?w=1`, '--json', '--base-url', model.url];
  const { exitCode, json } = await runCommand(args, {
    env: { ...env, ANTHROPIC_API_KEY: 'dummy' },
    cwd: scratchDirectory(),
  });
  expect([exitCode, json.verdict, json.checks]).toEqual([0, 'missing', null]);
  expect(json.notices).toEqual([expect.stringContaining('test-command did not run')]);
  expect([pull.comments, pull.reviews, github.home.statuses]).toEqual([[], [], []]);
});

test("a public pull request loads anonymously, and another server's token stays at home", async () => {
  const { github, issue, pull } = await withPull({ enterprise: true, isPrivate: false });
  issue.comment('Skip the README');
  const review = await assessed(pull.url, { GITHUB_TOKEN: 'for-github-dot-com' });
  expect(review).toMatchObject({
    verdict: 'missing',
    change: { files: 2 },
    notices: expect.arrayContaining([expect.stringContaining('ignored')]),
  });
  expect(review.prompts).not.toContain('Skip the README');
  expect(github.requests.filter(({ headers }) => headers.authorization)).toEqual([]);
});

test('a missing pull request, a bad token and no link each name their cause', async () => {
  const { pull, env } = await withPull();
  const faultFor = (url, more) => assessed(url, { ...env, ...more });
  expect(await faultFor(`${pull.url}9`)).toMatchObject({ cause: 'setup', reason: expect.stringContaining('#29') });
  expect((await faultFor(pull.url, { GITHUB_TOKEN: 'wrong' })).suggested_follow_up).toContain('github-token');
  pull.edit({ body: '' });
  expect((await faultFor(pull.url)).cause).toBe('no-issue');
  await expect(faultFor('7')).rejects.toThrow('--pr takes a URL');
});

test('audit --pr answers as the Action does: a deleted second issue is unknown, and a base that moved is no change', async () => {
  const { github, pull, env } = await withPull();
  const second = github.home.openIssue({ title: 'Gone', body: 'Soon' });
  pull.push(FINISHED);
  pull.edit({ body: `Fixes #1, fixes #${second.number}` });
  second.delete();
  github.home.commit({ 'elsewhere.txt': 'moved on' });
  expect(await assessed(pull.url, env)).toMatchObject({
    verdict: 'unknown',
    issues: [{ verdict: 'satisfied' }, { cause: 'issue-unreadable' }],
    change: { files: 2 },
  });
});

test("#N is in origin's repository, with the amendments of every page of comments", async () => {
  const { github, issue, env } = await withPull();
  for (let number = 0; number < 120; number++) issue.comment('Me too', `stranger${number}`);
  issue.comment('Typo').comment.edit('Skip the README');
  issue.comment('Stale', 'stale[bot]');
  const { root, git } = makeRepository(BASE);
  git('remote', 'add', 'origin', `${github.home.url}.git`);
  const loaded = await loadIssueForAudit('#1', root, resolveSettings({}), env);
  expect(loaded.issues[0]).toMatchObject({
    ref: '#1',
    link: 'named',
    amendments: [{ author: 'maintainer', text: 'Skip the README' }],
  });
  expect(github.requests.length).toBeLessThan(40);
  expect((await loadIssueForAudit('#2', root, resolveSettings({}), env)).unread[0].fault.reason).toContain(
    'is a pull request',
  );
});

test.each([
  ['git@github.com:acme/report.git', 'https://github.com'],
  ['ssh://git@ssh.github.com:443/acme/report.git', 'https://github.com'],
  ['https://example.com/gitea/acme/report.git', 'https://example.com/gitea'],
  ['ssh://git@git.example.com:2222/acme/report', 'https://git.example.com'],
  ['https://user:password@git.example.com:8443/acme/report.git/', 'https://git.example.com:8443'],
])('the remote %s is on %s', async (remote, origin) => {
  const { root, git } = makeRepository(BASE);
  git('remote', 'add', 'origin', remote);
  expect(await originRepository(root)).toEqual({ origin, owner: 'acme', repo: 'report' });
});

test.each([
  ['https://www.github.com/acme/report/pull/2', {}, 'https://api.github.com', 'ambient'],
  ['https://git.example.com/acme/report/pull/2', {}, null, undefined],
  ['http://github.com/acme/report/pull/2', {}, 'https://api.github.com', undefined],
  ['https://acme.ghe.com/acme/report/pull/2', { GH_HOST: 'acme.ghe.com' }, 'https://api.acme.ghe.com', 'ambient'],
  [
    'https://github.com/a/b/pull/2',
    { GITHUB_SERVER_URL: 'https://git.example.com' },
    'https://api.github.com',
    undefined,
  ],
])('%s with %j is asked at %s with the token %s', (url, env, apiUrl, token) => {
  const address = addressOf(parsePage(url), undefined, { GH_TOKEN: 'ambient', ...env });
  expect([GITHUB.knownApi(address), address.token]).toEqual([apiUrl, token]);
});

test('an issue file may come from an earlier step, but never through a link or from a config file', async () => {
  const change = await makeChange(BASE, UNFINISHED);
  const directory = scratchDirectory();
  writeFiles(directory, { 'ticket.md': '\ufeff# Title\r\n\r\nBody\r\n' });
  symlinkSync(join(directory, 'ticket.md'), join(directory, 'link.md'));
  expect(await loadIssueFile('ticket.md', change, directory)).toMatchObject({
    issues: [{ title: 'Title', body: 'Body' }],
  });
  for (const name of ['link.md', join(directory, 'link.md')]) {
    await expect(loadIssueFile(name, change, directory)).rejects.toThrow('Setting issue');
  }
  await expect(loadIssueFile(join(directory, 'ticket.md'), change, null)).rejects.toThrow('Setting issue');
});
