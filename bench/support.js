// What the benchmarks share: the projects that they audit, and how tokens, time and memory are counted.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { ISSUE, SCRIPT } from '../test/support/audit-script.js';
import { CLEAN_ENV } from '../test/support/bundle.js';
import { bareRepository } from '../test/support/github-git.js';
import { startModelServer } from '../test/support/model-server.js';

export const USAGE_ON_EXIT =
  'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Four characters to a token, for every tool alike. */
export const inputTokens = (requests) =>
  Math.round(
    requests.reduce((sum, { body }) => sum + JSON.stringify([body.system, body.messages, body.tools]).length, 0) / 4,
  );

/** `count` modules of `lines` lines. Seven lines of each call `name`. */
export function modules(count, name, lines = 40) {
  const line = (file, number) =>
    `export const value${number} = ${number >= lines / 2 - 4 && number < lines / 2 + 3 ? name : 'compute'}(${file}, ${number});\n`;
  const text = (file) => Array.from({ length: lines }, (_, number) => line(file, number)).join('');
  return Object.fromEntries(
    Array.from({ length: count }, (_, file) => [`lib/part${file % 500}/file${file}.js`, text(file)]),
  );
}

/** A repository with the branches `main` and `change`, and the issue beside it. */
export function localProject(base, change) {
  const folder = mkdtempSync(join(tmpdir(), 'issuegate-bench-'));
  const cwd = join(folder, 'repo');
  mkdirSync(cwd);
  const bare = bareRepository(join(cwd, '.git'), 'main');
  bare.git(['config', 'core.bare', 'false']);
  bare.commit('refs/heads/change', bare.commit('refs/heads/main', null, base), change);
  writeFileSync(join(folder, 'issue.md'), `# ${ISSUE.title}\n\n${ISSUE.body}\n`);
  return { folder, cwd, remove: () => rmSync(folder, { recursive: true }) };
}

/** A first audit by the CLI in `dist`. */
export async function auditByCli(dist, { folder, cwd }, modelFlags) {
  const audit = [
    'audit',
    '--issue',
    '../issue.md',
    '--base',
    'main',
    '--head',
    'change',
    '--json',
    '--api-key',
    'dummy-model-key',
  ];
  const env = { ...CLEAN_ENV, XDG_STATE_HOME: mkdtempSync(join(folder, 'memory-')) };
  const args = ['--import', USAGE_ON_EXIT, join(dist, 'cli.js'), ...audit, ...modelFlags];
  const { stdout, stderr, durationMs } = await execa(process.execPath, args, {
    cwd,
    env,
    extendEnv: false,
    reject: false,
    input: '',
  });
  const review = JSON.parse(stdout);
  if (review.verdict !== 'missing') throw new Error(`The audit went wrong: ${review.reason}\n${stderr}`);
  return { review, seconds: durationMs / 1000, megabytes: JSON.parse(stderr.split('\n').at(-1)).maxRSS / 1024 };
}

/** Answers both tools. PR-Agent names no purpose. */
export function startModel() {
  const review = 'review:\n  key_issues_to_review: []\n  security_concerns: "No"\n';
  return startModelServer({ ...SCRIPT, undefined: review }, { anyParameters: true });
}

/** One review of a commit, in a checkout of it, by the PR-Agent that PR_AGENT names, which needs TIKTOKEN_CACHE_DIR to stay off the network. */
export async function reviewByPeer(gitDirectory, head, model) {
  const folder = mkdtempSync(join(tmpdir(), 'issuegate-bench-'));
  const git = execa({ cwd: folder });
  await git`git clone --quiet --shared --no-checkout ${gitDirectory} .`;
  await git`git checkout --quiet ${head}`;
  await git`git diff --output=change.diff origin/main...HEAD`;
  const env = {
    ...CLEAN_ENV,
    TIKTOKEN_CACHE_DIR: process.env.TIKTOKEN_CACHE_DIR,
    LITELLM_LOCAL_MODEL_COST_MAP: 'True',
    OPENAI__API_BASE: model.openaiUrl,
    OPENAI__KEY: 'dummy-model-key',
    CONFIG__MODEL: 'gpt-4.1',
    CONFIG__FALLBACK_MODELS: '[]',
  };
  const before = model.requests.length;
  const options = { cwd: folder, env, extendEnv: false, input: '', timeout: 300_000 };
  const { durationMs, stdout, stderr } = await execa(
    process.env.PR_AGENT,
    ['--diff-file', 'change.diff', 'review'],
    options,
  );
  rmSync(folder, { recursive: true });
  if (model.requests.length === before) throw new Error(`PR-Agent asked no model:\n${stdout}${stderr}`);
  return { seconds: durationMs / 1000, tokens: inputTokens(model.requests.slice(before)) };
}
