import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { BASE, FINISHED, ISSUE, SCRIPT } from '../../support/audit-script.js';
import { runCli } from '../../support/bundle.js';
import { startGitHub } from '../../support/github-server.js';
import { startModelServer } from '../../support/model-server.js';

export const API_KEY = 'dummy-model-key-0123456789';
export const CONFIG = '.github/issuegate.yml';
const READ_ONLY = { contents: 'read', issues: 'read', 'pull-requests': 'read' };

/** A repository with issue #1, a model, and `run` for the CLI. Every run is checked for writes to GitHub. */
export async function openHistory({ script = SCRIPT, base, serving } = {}) {
  const github = await startGitHub({ files: { ...BASE, ...base } });
  const model = await startModelServer(script, serving);
  const cwd = mkdtempSync(join(tmpdir(), 'test-issuegate-backtest-'));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  const { home } = github;
  const env = {
    GITHUB_SERVER_URL: github.url,
    GITHUB_API_URL: github.apiUrl,
    GITHUB_TOKEN: github.token({ permissions: READ_ONLY }),
    ANTHROPIC_BASE_URL: model.url,
    ANTHROPIC_API_KEY: API_KEY,
  };

  async function cli(args, options = {}) {
    const before = model.requests.length;
    const result = await runCli(['backtest', ...args], { cwd, ...options, env: { ...env, ...options.env } });
    expect(github.requests.filter(isWrite)).toEqual([]);
    return { ...result, asked: model.requests.slice(before) };
  }

  return {
    github,
    home,
    cwd,
    issue: home.openIssue(ISSUE),
    cli,
    run: (args = [], options) => cli([home.name, '--json', ...args], options),
    /** Merges a pull request that fixes #1, after putting the base branch back to before any such fix. */
    merged: (fields) => {
      home.commit(BASE);
      const pull = home.openPull({ files: FINISHED, body: 'Fixes #1', ...fields });
      pull.merge();
      return pull;
    },
  };
}

function isWrite({ name, method, url, body }) {
  if (name === 'graphql') return !JSON.parse(body).query.startsWith('query');
  return name === 'git' ? !url.endsWith('git-upload-pack') : method !== 'GET';
}

export const outcomes = ({ json }) => Object.fromEntries(json.pulls.map(({ number, outcome }) => [number, outcome]));
export const resultOf = ({ json }, pull) => json.pulls.find(({ number }) => number === pull.number).result;
export const purposes = ({ asked }) => asked.map(({ purpose }) => purpose);
