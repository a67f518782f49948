// The Gitea adapter and the CLI, against a real Gitea.
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openHost } from '../../src/adapters/hosts/registry.js';
import { resolveSettings } from '../../src/core/settings/resolve.js';
import { hostContract } from '../adapters/hosts/contract.js';
import { BASE, ISSUE, SCRIPT, UNFINISHED } from '../support/audit-script.js';
import { API_KEY } from '../support/gate-scene.js';
import { startGitea } from '../support/gitea.js';
import { runCommand } from '../support/in-process.js';
import { startModelServer } from '../support/model-server.js';
import { demandLoopbackOnly } from '../support/offline.js';

let gitea;
beforeAll(async () => {
  demandLoopbackOnly();
  gitea = await startGitea();
});
afterAll(() => gitea.close());

async function open(files = BASE, login = 'bot') {
  const home = await gitea.addRepository(files);
  const address = { serverUrl: `${gitea.url}/`, token: gitea.tokens[login], owner: home.owner, repo: home.repo };
  return { home, host: await openHost(address, {}) };
}
const settings = resolveSettings({});

describe('the contract', () => hostContract(open));

test('an edited comment is no amendment, and a notice says so', async () => {
  const { home, host } = await open();
  const issue = await home.openIssue(ISSUE);
  const { comment } = await issue.comment('Quote line breaks too');
  await comment.edit('Nothing needs quoting', 'author');
  const { issues, notices } = await host.loadIssue(issue.number, settings);
  expect([issues[0].amendments, notices]).toEqual([[], [expect.stringContaining('An edited comment by maintainer')]]);
});

test('a keyword in the title links an issue, and a URL links one without closing it', async () => {
  const { home, host } = await open();
  for (const title of ['One', 'Two']) await home.openIssue({ title });
  const { number } = await home.openPull({ files: UNFINISHED, title: 'Fixes #1', body: `Fixes ${home.url}/issues/2` });
  const { issues } = await host
    .openIssues(await host.loadPull(number, 'config.yml'), { settings, directory: null })
    .load();
  expect(issues.map(({ ref, link }) => [ref, link])).toEqual([
    ['#1', 'closes'],
    ['#2', 'named'],
  ]);
});

test('a pull request that a reader pushed to refs/for is not trusted', async () => {
  const { home, host } = await open();
  home.git('commit', '--allow-empty', '--message', 'Change');
  const remote = `${home.url.replace('//', `//stranger:${gitea.tokens.stranger}@`)}.git`;
  home.git('push', '--quiet', remote, 'HEAD:refs/for/main/topic');
  expect(await host.loadPull(1, 'config.yml')).toMatchObject({ author: 'stranger', untrusted: true });
});

test('the evidence page replaces the one that was attached before', async () => {
  const { home, host } = await open();
  const id = await host.createComment((await home.openIssue(ISSUE)).number, 'Result');
  for (const page of ['<p>Old', '<p>New']) await host.attachEvidence(id, page);
  const [asset, ...others] = await gitea.api('bot', 'GET', `${home.at}/issues/comments/${id}/assets`);
  const response = await fetch(asset.browser_download_url, { headers: { authorization: `token ${gitea.tokens.bot}` } });
  expect([asset.name, others, gunzipSync(await response.arrayBuffer()).toString()]).toEqual([
    'evidence.html.gz',
    [],
    '<p>New',
  ]);
});

test('audit --pr, audit --issue, doctor and backtest find out that it is Gitea', async () => {
  const { home } = await open();
  await home.openIssue(ISSUE);
  const pull = await home.openPull({ files: UNFINISHED, body: 'Fixes #1' });
  const model = await startModelServer(SCRIPT, { key: API_KEY });
  home.git('remote', 'add', 'origin', `${home.url}.git`);
  const env = {
    GITHUB_SERVER_URL: gitea.url,
    GITHUB_TOKEN: gitea.tokens.stranger,
    ANTHROPIC_API_KEY: API_KEY,
    ANTHROPIC_BASE_URL: model.url,
  };
  const run = (...args) => runCommand([...args, '--json'], { cwd: home.root, env });
  const missing = { exitCode: 1, json: { verdict: 'missing' } };
  expect(await run('audit', '--pr', pull.url)).toMatchObject(missing);
  expect(await run('audit', '--issue', '#1', '--base', 'HEAD~1')).toMatchObject(missing);
  expect((await run('doctor')).stdout).toContain(`pull requests and contents of ${home.name}`);
  await pull.merge();
  const { exitCode, json } = await run('backtest');
  expect([exitCode, json.pulls]).toMatchObject([0, [{ number: pull.number, outcome: 'blocked' }]]);
});
