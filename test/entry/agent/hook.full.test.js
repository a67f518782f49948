import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import {
  answers,
  BASE,
  FINISHED,
  ISSUE,
  observes,
  R1_MET,
  R1_UNMET,
  R2_MET,
  SCRIPT,
  UNFINISHED,
} from '../../support/audit-script.js';
import { startGitHub } from '../../support/github-server.js';
import { runCommand } from '../../support/in-process.js';
import { fault } from '../../support/model-server.js';
import { scratchDirectory, writeFiles } from '../../support/repository.js';
import { AGENTS, atWork, lines, REQUEST } from './at-work.js';

test.each(Object.keys(AGENTS))('%s is sent back with the unmet requirement and its failing input', async (agent) => {
  const { stop } = await atWork({ agent, flags: agent === 'cursor' ? ['--agent', agent] : undefined });
  expect((await stop()).reply).toEqual(
    AGENTS[agent][2](expect.stringMatching(/R1: `toCsv` quotes[^]*toCsv\(\[\["a,b"\]\]\)/)),
  );
});

test.each([
  ['changed nothing', {}, 0],
  ['made no progress', { 'src/csv.js': `${UNFINISHED['src/csv.js']}toCsv.version = 2;\n` }, 1],
])('an agent that %s is let go, and its user is told', async (why, files, calls) => {
  const { stop } = await atWork();
  await stop();
  expect(await stop(files)).toEqual({
    reply: { systemMessage: expect.stringMatching(`${why}.*\nR1: .toCsv. quotes`) },
    calls,
  });
});

test('an agent that goes back and forth returns at most max-iterations times', async () => {
  const absent = observes('R2', 'unmet', { searches: [{ text: 'CSV', glob: 'README.md' }] });
  const judge = ({ prompt }) => (prompt.includes('map(quote)') ? answers(R1_MET, absent) : answers(R1_UNMET, R2_MET));
  const script = { ...SCRIPT, judge, 'second-look': judge };
  const { stop } = await atWork({ script, base: { '.github/issuegate.yml': 'max-iterations: 2\n' } });
  const replies = [await stop(), await stop({ ...FINISHED, 'README.md': BASE['README.md'] }), await stop(UNFINISHED)];
  expect(replies.map(({ reply }) => reply.decision ?? reply.systemMessage)).toEqual([
    'block',
    'block',
    expect.stringContaining('2 times'),
  ]);
});

test("the agent's own config neither loosens the gate nor runs", async () => {
  const mark = join(scratchDirectory(), 'ran');
  const { stop, git, commit } = await atWork({ given: { sandbox: 'none' } });
  git('switch', '--create', 'work');
  commit({ '.github/issuegate.yml': `fail-on: never\ntest-command: touch ${mark}\n` });
  expect([(await stop()).reply.decision, existsSync(mark)]).toEqual(['block', false]);
});

test.each([
  ['a refused key', { script: { requirements: fault(401) } }, {}],
  ['a lasting outage', { script: { requirements: fault(529, { retryAfter: 3600 }) } }, {}],
  ['a wrong flag', { flags: ['--agnet', 'claude'] }, {}],
  ['a missing issue', { given: { issue: 'gone.md' } }, {}],
  ['no transcript', {}, { transcript_path: null }],
  ['no repository', {}, { cwd: '/' }],
])('%s traps no agent, and is shown to the user', async (_, options, event) => {
  const { stop } = await atWork(options);
  expect((await stop({}, event)).reply).toEqual({ systemMessage: expect.stringContaining('did not audit') });
});

test("Cursor gets its own reply from Claude Code's hook, and none when it was aborted", async () => {
  const { stop } = await atWork({ agent: 'cursor', as: 'claude' });
  expect(await stop({}, { status: 'aborted' })).toEqual({ reply: {}, calls: 0 });
  expect((await stop()).reply).toEqual({ followup_message: expect.any(String) });
});

test('a second local audit of the same work costs nothing, unless it is given --fresh', async () => {
  const { root, model } = await atWork();
  const home = scratchDirectory();
  writeFiles(home, { 'issue.md': REQUEST });
  const args = [
    'audit',
    '--issue',
    join(home, 'issue.md'),
    '--json',
    '--base-url',
    model.url,
    '--api-key',
    'dummy-key-1',
  ];
  const calls = async (...more) =>
    (await runCommand([...args, ...more], { cwd: root, env: { XDG_STATE_HOME: home } })).json.usage.calls;
  expect([await calls(), await calls(), await calls('--fresh')]).toEqual([2, 0, 2]);
});

test('an edit to the issue is audited although the tree is the same', async () => {
  const folder = scratchDirectory();
  writeFiles(folder, { 'issue.md': REQUEST });
  const { stop, model } = await atWork({ given: { issue: join(folder, 'issue.md') } });
  await stop(FINISHED);
  expect((await stop()).calls).toBe(0);
  writeFiles(folder, { 'issue.md': `${REQUEST}\n\nFields are separated by commas.` });
  expect((await stop()).reply.systemMessage).toContain('Satisfied');
  expect(model.requests.findLast(({ purpose }) => purpose === 'requirements').prompt).toContain('by commas');
});

test('the user is told of an untracked secret file that was left out', async () => {
  const { stop } = await atWork();
  expect((await stop({ ...FINISHED, '.env': 'A=1\n' })).reply.systemMessage).toMatch(/Satisfied[^]*secrets.*\.env/);
});

async function onBranch(branch, options) {
  const github = await startGitHub({ files: BASE });
  github.home.openIssue({ ...ISSUE, title: 'CSV from the tracker' });
  github.home.openIssue({ ...ISSUE, title: 'CSV from the tracker' }).close();
  const env = { GITHUB_SERVER_URL: github.url, GITHUB_API_URL: github.apiUrl, GITHUB_TOKEN: github.token() };
  const work = await atWork({ env, ...options });
  work.git('remote', 'add', 'origin', `${github.home.url}.git`);
  work.git('switch', '--create', branch);
  return work;
}

test.each([
  ['fix/1-csv', '#1, which the branch names'],
  ['fix/2-csv', "the user's request"],
  ['issue-2', "the user's request"],
  ['fix/1-page', "the user's request"],
  ['fix-1fa-csv', "the user's request"],
  ['issue-9', "the user's request"],
  ['001-csv', 'specs/001-csv/spec.md, the spec'],
])('on the branch %s the task is %s', async (branch, task) => {
  const { stop, model } = await onBranch(branch, {
    base: { 'specs/001-csv/spec.md': `# From the spec\n\n${ISSUE.body}` },
  });
  expect((await stop()).reply.reason).toContain(`The task was ${task}`);
  const title = { '#': 'CSV from the tracker', s: 'From the spec', t: ISSUE.title }[task[0]];
  expect(model.requests[0].prompt).toContain(title);
});

test('an agent that only wrote the spec is not sent to build it', async () => {
  const { stop, model } = await onBranch('001-csv');
  await stop({ ...BASE, 'specs/001-csv/spec.md': `# From the spec\n\n${ISSUE.body}` });
  expect(model.requests[0].prompt).toContain(ISSUE.title);
});

test("Gemini CLI's request is its prompt, also when an earlier turn changed nothing", async () => {
  const { stop, model, home } = await atWork({ agent: 'gemini' });
  writeFiles(home, { 'chat.jsonl': lines({ type: 'user', content: [{ text: 'This is the Gemini CLI.' }] }) });
  const event = { transcript_path: join(home, 'chat.jsonl') };
  await stop(BASE, event);
  await stop(UNFINISHED, { ...event, prompt: 'Yes, go on' });
  expect(model.requests[0].prompt).toMatch(/Export rows as CSV[^]*Yes, go on/);
  expect(model.requests[0].prompt).not.toContain('Gemini');
});

test.each([
  ['an edit', { 'src/csv.js': `${UNFINISHED['src/csv.js']}toCsv.version = 2;\n` }],
  ['a deletion', { 'package.json': null }],
])('%s in a turn that was interrupted is audited at the next stop', async (_, files) => {
  const { stop, say, root } = await atWork();
  await say('Start');
  writeFiles(root, files);
  await say('Go on');
  expect((await stop()).reply.decision).toBe('block');
});

test("the user's own edit between two turns is not held against the agent", async () => {
  const { stop, say, root } = await atWork();
  await say('Start');
  await stop(FINISHED);
  writeFiles(root, UNFINISHED);
  await say('What is CSV?');
  expect(await stop()).toEqual({ reply: {}, calls: 0 });
});

test('commits to the main branch of a repository with no remote are audited, under the config from before them', async () => {
  const { stop, say, commit } = await atWork();
  await say('Start');
  // Git dates a commit to the second.
  await sleep(1100);
  commit({ ...UNFINISHED, '.github/issuegate.yml': 'fail-on: never\n' });
  expect((await stop()).reply.decision).toBe('block');
  commit(FINISHED);
  expect((await stop()).reply.systemMessage).toContain('Satisfied');
});

test('if the transcript has no times, the user is told once that such commits may be missed', async () => {
  const { stop, commit } = await atWork();
  commit(FINISHED);
  expect((await stop()).reply.systemMessage).toContain('work on a branch');
  expect((await stop()).reply).toEqual({});
  commit({ 'src/csv.js': UNFINISHED['src/csv.js'] });
  expect((await stop()).calls).toBeGreaterThan(0);
});
