// The workflows that users paste or get from init, run by act against the stand-ins for GitHub and the model.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { readmeWorkflow, runWorkflow } from '../support/act.js';
import { BASE, FINISHED, ISSUE, SCRIPT, UNFINISHED } from '../support/audit-script.js';
import { API_KEY } from '../support/gate-scene.js';
import { BOT, startGitHub } from '../support/github-server.js';
import { runCommand } from '../support/in-process.js';
import { startModelServer } from '../support/model-server.js';
import { makeRepository } from '../support/repository.js';

const EDIT = `src/csv.js\n<<<<<<< SEARCH\n${UNFINISHED['src/csv.js']}=======\n${FINISHED['src/csv.js']}>>>>>>> REPLACE`;
const scores = ['correctness', 'efficiency', 'style'].map((criterion) => ({ criterion, score: 9 }));
const REPAIRING = { ...SCRIPT, repair: EDIT, 'repair-critic': { defects: [], veto: null, scores } };

/** The text of a workflow that `init` writes for a Node project. */
async function initWorkflow(name = 'issuegate.yml', ...flags) {
  const { root } = makeRepository({ ...BASE, 'package.json': '{ "scripts": { "test": "node --test" } }' });
  expect((await runCommand(['init', ...flags], { cwd: root })).exitCode).toBe(0);
  return readFileSync(join(root, '.github/workflows', name), 'utf8');
}

async function openScene({ base, pull: fields } = {}) {
  const github = await startGitHub({ files: { ...BASE, ...base } });
  const model = await startModelServer(REPAIRING, { key: API_KEY });
  const issue = github.home.openIssue(ISSUE);
  const pull = github.home.openPull({ files: UNFINISHED, body: 'Fixes #1', ...fields });
  // act knows neither `permissions` nor the rules for forks, so the token and the secrets follow them here.
  function run(workflow, event) {
    const granted = Object.entries(parse(workflow).permissions);
    const permissions = Object.fromEntries(granted.map(([scope, level]) => [scope, event.withheld ? 'read' : level]));
    return runWorkflow(workflow, event, {
      host: { ...github, repository: github.home.name },
      secrets: { GITHUB_TOKEN: github.token({ permissions }), ...(!event.withheld && { ANTHROPIC_API_KEY: API_KEY }) },
      env: { ANTHROPIC_BASE_URL: model.url },
    });
  }
  return { issue, pull, model, run };
}

describe.each([
  ['the README', readmeWorkflow],
  ['init', initWorkflow],
])('the workflow of %s', (_, read) => {
  test('blocks an unfinished change, and passes the push that finishes it', async () => {
    const [workflow, { pull, run }] = [await read(), await openScene()];
    const first = await run(workflow, pull.event());
    expect(first, first.log).toMatchObject({ ran: true, succeeded: false, outputs: { verdict: 'missing' } });
    expect(first.summary).toContain('1 of 2 requirements');
    expect(first.log).not.toContain(API_KEY);
    expect([pull.status().state, pull.botComments().length]).toEqual(['failure', 1]);

    const second = await run(workflow, pull.push(FINISHED));
    expect(second, second.log).toMatchObject({ succeeded: true, outputs: { verdict: 'satisfied' } });
    expect([pull.status().state, pull.botComments().length]).toEqual(['success', 1]);

    pull.merge();
    const closed = await run(workflow, pull.event('closed'));
    expect(closed, closed.log).toMatchObject({ ran: true, succeeded: true });
  });

  test("obeys a maintainer's waiver, and follows an edit of the issue", async () => {
    const [workflow, { issue, pull, model, run }] = [await read(), await openScene()];
    await run(workflow, pull.event());
    await run(workflow, pull.comment('/issuegate waive R1 Commas come later'));
    expect(pull.status().state).toBe('success');

    pull.linked.push(issue);
    await run(workflow, issue.edit({ body: `${ISSUE.body}\n\nRows end in a line feed.` }));
    expect(model.requests.findLast(({ purpose }) => purpose === 'requirements').prompt).toContain('line feed');
  });
});

test("init's workflow starts a runner only for a comment that may matter", async () => {
  const [workflow, { issue, pull, run }] = [await initWorkflow(), await openScene()];
  const events = {
    chat: pull.comment('Looks good'),
    bot: pull.comment('Disagree? /issuegate recheck', BOT),
    outsider: issue.comment('Add TSV too', 'stranger'),
    maintainer: issue.comment('Add TSV too'),
    'removed command': pull.comment('/issuegate waive R1 Later').comment.edit('Never mind'),
  };
  issue.close();
  events['closed issue'] = issue.comment('Add XML too');
  const started = [];
  for (const [name, event] of Object.entries(events)) if ((await run(workflow, event)).ran) started.push(name);
  // A private member of an organisation looks like an outsider to the workflow.
  expect(started).toEqual(['outsider', 'maintainer', 'removed command']);
});

test("init's workflow uploads the suggested patch, although the gate has failed", async () => {
  const { pull, run } = await openScene({ base: { '.github/issuegate.yml': 'repair: true\n' } });
  const { succeeded, artifacts, log } = await run(await initWorkflow(), pull.event());
  expect(succeeded).toBe(false);
  expect(Object.values(artifacts).flatMap(Object.values), log).toContainEqual(expect.stringContaining('+const quote'));
  expect(Object.keys(artifacts)).toContain('evidence.html');
});

test("init's second workflow audits a fork, and no other pull request", async () => {
  const forks = await initWorkflow('issuegate-forks.yml', '--forks');
  const own = await openScene();
  expect((await own.run(forks, own.pull.workflowRun())).ran).toBe(false);

  const { pull, model, run } = await openScene({ pull: { fork: true, by: 'stranger' } });
  await run(await initWorkflow(), pull.event());
  expect([pull.status(), model.requests]).toEqual([undefined, []]);
  expect((await run(forks, pull.workflowRun('stranger', 'cancelled'))).ran).toBe(false);
  expect((await run(forks, pull.workflowRun())).outputs.verdict).toBe('missing');
  expect(pull.status().state).toBe('failure');
});
