// The real coding agents, set up by `init --agent` and driven by a scripted model.
import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { BASE, FINISHED, ISSUE, SCRIPT, UNFINISHED } from '../support/audit-script.js';
import { CLEAN_ENV, DIST, runCli } from '../support/bundle.js';
import { startJira } from '../support/jira-server.js';
import { startModelServer } from '../support/model-server.js';
import { demandLoopbackOnly } from '../support/offline.js';
import { makeRepository, scratchDirectory, writeFiles } from '../support/repository.js';
import { AGENTS } from './agents.js';
import { forward, serve } from './serve.js';

const REQUEST = `${ISSUE.title}\n\n${ISSUE.body}`;
const KEY = 'dummy-issuegate-key';

async function openAgent(name, { base, branch = 'work', env } = {}) {
  demandLoopbackOnly();
  const agent = AGENTS[name];
  const repository = makeRepository({ ...BASE, ...base });
  const { root, git, commit } = repository;
  await runCli(['init', '--agent', name], { cwd: root });
  commit({});
  if (branch !== 'main') git('switch', '--create', branch);

  const model = await startModelServer({ ...SCRIPT, doubts: { doubts: [] } }, { key: KEY });
  const [turns, shown] = [[], []];
  const url = await serve(async (request, response) => {
    if (request.headers['x-issuegate-purpose']) return forward(model, request, response);
    if (!agent.isTurn(request.body)) return agent.reply(response, { text: 'A summary.' });
    shown.push(JSON.stringify(request.body));
    const turn = turns.shift() ?? { text: 'The script has ended.' };
    writeFiles(root, turn.files ?? {});
    await turn.act?.();
    agent.reply(response, turn);
  });

  const home = scratchDirectory();
  const program = `"${process.execPath}" "${join(DIST, 'cli.js')}" "$@"`;
  writeFiles(home, {
    ...agent.home(url, root),
    'bin/issuegate': `#!/bin/sh\n[ "$1" = hook ] || exec ${program}\n${program} | tee -a "${home}/replies"\n`,
    replies: '',
  });
  chmodSync(join(home, 'bin/issuegate'), 0o755);

  /** Runs the agent on one prompt. Gives the hook's replies so far. */
  async function say(prompt, script = [], { resume, flags = [] } = {}) {
    turns.splice(0, Infinity, ...script);
    await execa(name, [...agent.command(prompt, resume), ...flags], {
      cwd: root,
      env: { PATH: `${home}/bin:${CLEAN_ENV.PATH}`, HOME: home, ISSUEGATE_API_KEY: KEY, ...agent.env(url), ...env },
      extendEnv: false,
      input: '',
      timeout: 120_000,
    });
    return readFileSync(join(home, 'replies'), 'utf8')
      .split(/(?<=^\}|^\{\})\n/m)
      .filter(Boolean)
      .map((text) => JSON.parse(text));
  }
  const asked = (purpose) => model.requests.filter((request) => request.purpose === purpose);
  return { ...repository, say, asked, shown };
}

/** What the hook took for the task: the issue, then each later message. */
const taskIn = ({ prompt }) =>
  [...prompt.matchAll(/^<((?:issue|maintainer-comment)[^>\n]*)>\n([^]*?)\n<\/[^>\n]+>$/gm)].map(([, , text]) => text);
const SENT_BACK = expect.objectContaining({ decision: 'block', reason: expect.stringContaining('R1') });
const SATISFIED = { systemMessage: expect.stringContaining('Satisfied') };
const TWO_TRIES = [
  { files: UNFINISHED, text: 'Done.' },
  { files: FINISHED, text: 'Fixed.' },
];

describe.each(Object.keys(AGENTS))('%s', (name) => {
  test("is sent back until it has met the user's request, and nothing else is taken for the request", async () => {
    const { say, asked, shown } = await openAgent(name, { base: { 'AGENTS.md': 'Write short lines.\n' } });
    expect(await say(REQUEST, TWO_TRIES)).toEqual([SENT_BACK, SATISFIED]);
    expect(asked('requirements').map(taskIn)).toEqual([[REQUEST]]);
    expect(shown.at(-1)).toContain('issuegate found this change unfinished');
  });

  test("hands the server a tracker's variables, and pays once for an audit that the hook repeats", async () => {
    const jira = await startJira('center');
    jira.add('PROJ-1', { summary: 'From the tracker', description: ISSUE.body });
    const env = {
      JIRA_URL: jira.settings['jira-url'],
      JIRA_API_TOKEN: jira.settings['jira-token'],
      XDG_STATE_HOME: scratchDirectory(),
    };
    const { say, asked } = await openAgent(name, { env });
    const replies = await say(REQUEST, [
      { tool: 'requirements', input: { issue: 'PROJ-1' } },
      { files: FINISHED, tool: 'audit', input: { request: REQUEST } },
      { text: 'Done.' },
    ]);
    expect(replies).toEqual([SATISFIED]);
    expect(asked('requirements').map(taskIn)).toEqual([[expect.stringContaining('From the tracker')], [REQUEST]]);
    expect(asked('judge')).toHaveLength(1);
  });

  test('is let go after a question about work that was there before', async () => {
    const { say, asked, root } = await openAgent(name);
    writeFiles(root, UNFINISHED);
    expect([await say('What does toCsv do?', [{ text: 'It joins fields.' }]), asked('requirements')]).toEqual([
      [{}],
      [],
    ]);
  });

  test('is audited when it commits to the main branch of a repository with no remote', async () => {
    const { say, commit } = await openAgent(name, { branch: 'main' });
    // Git dates a commit to the second.
    const act = () => sleep(1100).then(() => commit(FINISHED));
    expect(await say(REQUEST, [{ act, text: 'Done.' }])).toEqual([SATISFIED]);
  });
});

test("claude's own commands are no part of the request", async () => {
  const { say, asked } = await openAgent('claude');
  await say('/model opus');
  await say(REQUEST, [{ text: 'Shall I start?' }], { resume: true });
  await say('/compact keep the file names', [{ text: 'A summary.' }], { resume: true });
  expect((await say('Go ahead', [{ files: FINISHED, text: 'Done.' }], { resume: true })).at(-1)).toEqual(SATISFIED);
  expect(asked('requirements').map(taskIn)).toEqual([[REQUEST, 'Go ahead']]);
});

test("the argument of a project's own command in claude is the request", async () => {
  const { say, asked } = await openAgent('claude', {
    base: { '.claude/commands/build.md': 'Build this well: $ARGUMENTS\n' },
  });
  await say(`/build ${REQUEST}`, [{ files: FINISHED, text: 'Done.' }]);
  expect(asked('requirements').map(taskIn)).toEqual([[REQUEST]]);
});

test('claude is audited while its dev server runs', async () => {
  const { say } = await openAgent('claude');
  const server = { tool: 'Bash', own: true, input: { command: 'sleep 20', run_in_background: true } };
  expect((await say(REQUEST, [server, ...TWO_TRIES])).slice(0, 2)).toEqual([SENT_BACK, SATISFIED]);
});

test('claude is let go in plan mode', async () => {
  const { say } = await openAgent('claude');
  expect(
    await say(REQUEST, [{ files: UNFINISHED, text: 'A plan.' }], { flags: ['--permission-mode', 'plan'] }),
  ).toEqual([{}]);
});

test("a skill's text and another hook's prompt in codex are no part of the request", async () => {
  const once = `test -e "$HOME/once" || { touch "$HOME/once"; echo 'Also update the changelog' >&2; exit 2; }`;
  const hooks = JSON.stringify({ hooks: { Stop: [{ hooks: [{ type: 'command', command: once }] }] } });
  const { say, asked, shown } = await openAgent('codex', { base: { '.codex/hooks.json': hooks } });
  await say(`${REQUEST}\n\nUse $issuegate`, [{ text: 'Thinking.' }, { files: FINISHED, text: 'Done.' }]);
  expect(shown.at(-1)).toMatch(/Never weaken tests[^]*Also update the changelog/);
  expect(asked('requirements').map(taskIn)).toEqual([[`${REQUEST}\n\nUse $issuegate`]]);
});
