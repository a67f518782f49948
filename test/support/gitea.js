// A real Gitea on loopback, and the acts of its users in the form that github-world.js gives them.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { vi } from 'vitest';
import { CLEAN_ENV } from './bundle.js';
import { makeRepository, writeFiles } from './repository.js';

export const PASSWORD = 'dummy-password-1';
const OWNER = 'maintainer';
const WRITERS = ['author', 'bot'];

/** Gitea does much of its work in queues, after it has answered. */
export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 200 });

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

function settingsFor(port) {
  return `RUN_USER = ${userInfo().username}
I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = true
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
[security]
INSTALL_LOCK = true
PASSWORD_HASH_ALGO = pbkdf2_v1
[cron.update_checker]
ENABLED = false
[actions]
ENABLED = true
DEFAULT_ACTIONS_URL = self
`;
}

/** `maintainer` owns each repository, `author` and `bot` may write, and `stranger` may read. Call `close` at the end. */
export async function startGitea() {
  const folder = mkdtempSync(join(tmpdir(), 'test-issuegate-gitea-'));
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  writeFileSync(join(folder, 'app.ini'), settingsFor(port));
  const env = { PATH: CLEAN_ENV.PATH, HOME: folder, USER: userInfo().username, GITEA_WORK_DIR: folder };
  const run = (args, options) =>
    execa('gitea', ['-c', join(folder, 'app.ini'), ...args], { env, extendEnv: false, ...options });
  await run(['migrate']);
  const account = (name) => ['--username', name, '--password', PASSWORD, '--email', `${name}@example.com`];
  await run(['admin', 'user', 'create', '--admin', '--must-change-password=false', ...account('admin')]);
  const server = run(['web'], { reject: false, stdio: 'ignore' });

  const tokens = {};
  /** Gives `{status, body}`. A user without a token signs in with the password. */
  async function call(login, method, path, body) {
    const authorization = tokens[login] ? `token ${tokens[login]}` : `Basic ${btoa(`${login}:${PASSWORD}`)}`;
    const headers = { authorization, 'content-type': 'application/json' };
    const response = await fetch(`${url}/api/v1${path}`, {
      method,
      headers,
      ...(body && { body: JSON.stringify(body) }),
    });
    const text = await response.text();
    return { status: response.status, body: text ? JSON.parse(text) : null };
  }
  async function api(...request) {
    const { status, body } = await call(...request);
    if (status >= 300) throw new Error(`${request[1]} ${request[2]}: ${status} ${JSON.stringify(body)}`);
    return body;
  }

  await eventually(() => api('admin', 'GET', '/version'));
  for (const username of [OWNER, ...WRITERS, 'stranger']) {
    const user = { username, password: PASSWORD, email: `${username}@example.com`, must_change_password: false };
    await api('admin', 'POST', '/admin/users', user);
    tokens[username] = (
      await api(username, 'POST', `/users/${username}/tokens`, { name: 'test', scopes: ['all'] })
    ).sha1;
  }
  let repositories = 0;
  const gitea = {
    url,
    apiUrl: `${url}/api/v1`,
    tokens,
    call,
    api,
    addRepository: (files, options) => addRepository(gitea, `report-${++repositories}`, files, options),
    async close() {
      server.kill('SIGKILL');
      await server;
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
  };
  return gitea;
}

async function addRepository(gitea, repo, files, { isPrivate = true } = {}) {
  const { api, call } = gitea;
  const name = `${OWNER}/${repo}`;
  const at = `/repos/${name}`;
  await api(OWNER, 'POST', '/user/repos', { name: repo, private: isPrivate, default_branch: 'main' });
  for (const login of [...WRITERS, 'stranger'])
    await api(OWNER, 'PUT', `${at}/collaborators/${login}`, { permission: WRITERS.includes(login) ? 'write' : 'read' });

  const { root, git } = makeRepository(files);
  async function push(login, owner, branch) {
    const remote = `${gitea.url.replace('//', `//${login}:${gitea.tokens[login]}@`)}/${owner}/${repo}.git`;
    await execa('git', ['push', '--force', remote, `HEAD:refs/heads/${branch}`], { cwd: root, env: CLEAN_ENV });
    const head = git('rev-parse', 'HEAD').trim();
    await eventually(async () => {
      if ((await api(login, 'GET', `/repos/${owner}/${repo}/branches/${branch}`)).commit.id !== head)
        throw new Error('Not pushed yet');
    });
    return head;
  }
  function commitOn(parent, changes) {
    git('checkout', '--quiet', '--detach', parent);
    writeFiles(root, changes);
    git('add', '--all');
    git('commit', '--quiet', '--message', 'Change');
  }
  const base = await push(OWNER, OWNER, 'main');

  const conversation = (number) => ({
    number,
    comments: () => api(OWNER, 'GET', `${at}/issues/${number}/comments`),
    async comment(body, by = OWNER) {
      const { id } = await api(by, 'POST', `${at}/issues/${number}/comments`, { body });
      async function edit(text, editor = by) {
        // Times are in whole seconds.
        await sleep(1000);
        await api(editor, 'PATCH', `${at}/issues/comments/${id}`, { body: text });
      }
      return { comment: { id, edit } };
    },
    edit: (changes, by = OWNER) => api(by, 'PATCH', `${at}/issues/${number}`, changes),
    read: () => api(OWNER, 'GET', `${at}/issues/${number}`),
  });

  let branches = 0;
  async function openPull({ files: changes, title = 'A change', body = '', by = 'author', fork = false }) {
    const [branch, owner] = [`change-${++branches}`, fork ? by : OWNER];
    if (fork) await api(by, 'POST', `${at}/forks`, {});
    commitOn(base, changes);
    const head = await push(by, owner, branch);
    const { number } = await api(by, 'POST', `${at}/pulls`, {
      title,
      body,
      base: 'main',
      head: fork ? `${by}:${branch}` : branch,
    });
    const pushes = async () =>
      (await api(OWNER, 'GET', `${at}/issues/${number}/timeline`)).filter(({ type }) => type === 'pull_push').length;
    async function update(parent, more) {
      const before = await pushes();
      commitOn(parent, more);
      pull.head = await push(by, owner, branch);
      await eventually(async () => {
        if ((await pushes()) === before) throw new Error('The pull request does not show the push yet');
      });
    }
    const pull = {
      ...conversation(number),
      head,
      url: `${gitea.url}/${name}/pulls/${number}`,
      push: (more) => update(pull.head, more),
      forcePush: (more) => update(base, more),
      async label(label, login = OWNER) {
        await api(OWNER, 'POST', `${at}/labels`, { name: label, color: '#000000' });
        await api(login, 'POST', `${at}/issues/${number}/labels`, { labels: [label] });
      },
      /** Gives Gitea's answer. */
      merge: (login = OWNER) =>
        eventually(async () => {
          const answer = await call(login, 'POST', `${at}/pulls/${number}/merge`, { Do: 'squash' });
          if (/try again later/i.test(answer.body?.message)) throw new Error('Gitea is still checking the merge');
          return answer;
        }),
      status: async () =>
        (await api(OWNER, 'GET', `${at}/statuses/${pull.head}?sort=leastindex`)).find(
          ({ context }) => context === 'issuegate',
        ),
    };
    return pull;
  }
  return {
    owner: OWNER,
    repo,
    name,
    at,
    url: `${gitea.url}/${name}`,
    root,
    git,
    openPull,
    openIssue: async (fields) => conversation((await api('stranger', 'POST', `${at}/issues`, fields)).number),
  };
}

/** Takes Gitea's own jobs over the runner's protocol. `runJobs(work)` gives each waiting job to `work`, and ends it. */
export async function registerRunner({ url, api }, repository) {
  const headers = { 'content-type': 'application/json' };
  async function call(method, body) {
    const address = `${url}/api/actions/runner.v1.RunnerService/${method}`;
    const response = await fetch(address, { method: 'POST', headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${method}: ${await response.text()}`);
    return response.json();
  }
  const { token } = await api(OWNER, 'POST', `${repository.at}/actions/runners/registration-token`);
  const { runner } = await call('Register', { name: 'test', token, labels: ['ubuntu-latest', 'ubuntu-24.04'] });
  Object.assign(headers, { 'x-runner-uuid': runner.uuid, 'x-runner-token': runner.token });
  const next = async () => (await call('FetchTask', {})).task;
  return async function runJobs(work) {
    const results = [];
    let task = await eventually(async () => (await next()) ?? Promise.reject(new Error('Gitea has started no job')));
    for (; task; task = await next()) {
      const result = await work({ ...task, workflow: Buffer.from(task.workflowPayload, 'base64').toString() });
      await call('UpdateTask', {
        state: { id: task.id, result: result.succeeded ? 'RESULT_SUCCESS' : 'RESULT_FAILURE' },
      });
      results.push(result);
    }
    return results;
  };
}
