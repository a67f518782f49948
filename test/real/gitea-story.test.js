// The built Action on a real Gitea: its jobs are taken from Gitea itself, and run by act.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { runWorkflow } from '../support/act.js';
import {
  BASE,
  FINISHED,
  ISSUE,
  observes,
  R1_MET,
  R1_UNMET,
  SCRIPT,
  UNFINISHED,
  answers,
} from '../support/audit-script.js';
import { API_KEY } from '../support/gate-scene.js';
import { eventually, registerRunner, startGitea } from '../support/gitea.js';
import { runCommand } from '../support/in-process.js';
import { startModelServer } from '../support/model-server.js';
import { demandLoopbackOnly } from '../support/offline.js';
import { makeRepository } from '../support/repository.js';

const NO_README = observes('R2', 'unmet', { searches: [{ text: 'CSV', glob: 'README.md' }] });
const MODEL = {
  ...SCRIPT,
  judge: ({ prompt }) => answers(prompt.includes('row.map(quote)') ? R1_MET : R1_UNMET, NO_README),
  'second-look': answers(NO_README),
  dispute: { places: [], input: null, expected: null },
};
const code = (files) => ({ 'src/csv.js': files['src/csv.js'] });

let gitea;
beforeAll(async () => {
  demandLoopbackOnly();
  gitea = await startGitea();
});
afterAll(() => gitea.close());

/** The files that `init` writes in a clone from this server. */
async function initFiles(...flags) {
  const { root, git } = makeRepository(BASE);
  git('remote', 'add', 'origin', `${gitea.url}/maintainer/report.git`);
  expect((await runCommand(['init', '--no-verify', ...flags], { cwd: root })).exitCode).toBe(0);
  const paths = readdirSync(join(root, '.gitea/workflows')).map((name) => `.gitea/workflows/${name}`);
  return Object.fromEntries(
    [...paths, '.github/issuegate.yml'].map((path) => [path, readFileSync(join(root, path), 'utf8')]),
  );
}

async function openRepository(...flags) {
  const home = await gitea.addRepository(
    { ...BASE, ...(await initFiles(...flags)) },
    { isPrivate: flags.length === 0 },
  );
  const model = await startModelServer(MODEL, { key: API_KEY });
  for (const [name, data] of Object.entries({ ANTHROPIC_API_KEY: API_KEY, ISSUEGATE_TOKEN: gitea.tokens.bot }))
    await gitea.api('maintainer', 'PUT', `${home.at}/actions/secrets/${name}`, { data });
  const rule = { rule_name: 'main', enable_status_check: true, status_check_contexts: ['issuegate'] };
  await gitea.api('maintainer', 'POST', `${home.at}/branch_protections`, rule);
  const takeJobs = await registerRunner(gitea, home);
  const runJobs = () =>
    takeJobs(({ workflow, context, secrets }) =>
      runWorkflow(
        workflow,
        { name: context.event_name, actor: context.actor, payload: context.event, startedByHost: true },
        {
          host: { url: context.server_url, apiUrl: context.api_url, repository: context.repository },
          secrets: { ...secrets, GITHUB_TOKEN: context.token },
          env: { ANTHROPIC_BASE_URL: model.url, GITHUB_RUN_NUMBER: context.run_number },
        },
      ),
    );
  return { home, runJobs, issue: await home.openIssue(ISSUE) };
}

const stateOf = async (pull) => (await pull.status())?.status;
const textsOf = async (item) => (await item.comments()).map(({ body }) => body);

test('an unfinished pull request cannot merge, a fixed one can, and the issue keeps what remains', async () => {
  const { home, issue, runJobs } = await openRepository();
  const pull = await home.openPull({ files: code(UNFINISHED), body: 'Fixes #1' });
  const [first] = await runJobs();
  expect([await stateOf(pull), first.outputs.verdict], first.log).toEqual(['failure', 'missing']);
  expect(await pull.comments()).toMatchObject([
    { body: expect.stringContaining('Missing, merge blocked'), assets: [{ name: 'evidence.html.gz' }] },
  ]);
  expect(await gitea.api('maintainer', 'GET', `${home.at}/pulls/2/reviews`)).toMatchObject([{ comments_count: 1 }]);
  expect((await pull.merge('author')).status).toBe(405);

  await pull.comment('/issuegate recheck R1 It is quoted', 'author');
  await runJobs();
  expect([await stateOf(pull), (await textsOf(pull)).at(-1)]).toEqual([
    'failure',
    expect.stringContaining('R1 stands'),
  ]);

  await pull.push(code(FINISHED));
  await runJobs();
  expect([await stateOf(pull), (await textsOf(pull))[0]]).toEqual([
    'success',
    expect.stringContaining('R1 is now met'),
  ]);
  expect((await pull.merge('author')).status).toBe(200);

  await runJobs();
  expect(await textsOf(issue)).toEqual([expect.stringMatching(/1 of 2 requirements remains[^]*R2.*Not met by/)]);
  await eventually(async () => expect((await issue.read()).state).toBe('closed'));
});

test('an edit of the issue or of a comment frees nothing, but a waiver, a recheck and the label do', async () => {
  const { home, issue, runJobs } = await openRepository();
  const pull = await home.openPull({ files: code(UNFINISHED), body: 'Fixes #1' });
  await runJobs();
  await issue.edit({ body: `${ISSUE.body}\n\nNo hurry.` });
  await runJobs();
  expect([await stateOf(pull), (await textsOf(pull))[0]]).toEqual([
    'failure',
    expect.stringContaining('The earlier requirements stand'),
  ]);

  const { comment } = await pull.comment('Looks fine');
  await comment.edit('/issuegate waive R1 Not needed', 'author');
  await runJobs();
  expect([await stateOf(pull), (await textsOf(pull))[0]]).toEqual([
    'failure',
    expect.stringContaining('its comment was edited'),
  ]);

  await pull.comment('/issuegate recheck');
  await runJobs();
  expect((await textsOf(pull))[0]).not.toContain('The earlier requirements stand');

  await pull.label('issuegate-override');
  await runJobs();
  expect((await pull.status()).description).toMatch(/^Overridden, can merge/);
  await pull.push({ 'notes.txt': 'More\n' });
  await runJobs();
  expect(await stateOf(pull)).toBe('failure');
  await pull.comment('/issuegate waive R1 Not needed');
  await runJobs();
  expect(await stateOf(pull)).toBe('success');
});

test("a fork is gated with a bot's token, and a command takes effect with the next event", async () => {
  const { home, runJobs } = await openRepository('--forks');
  const pull = await home.openPull({ files: code(UNFINISHED), body: 'Fixes #1', by: 'stranger', fork: true });
  const [first] = await runJobs();
  expect(await pull.status(), first.log).toMatchObject({ status: 'failure', creator: { login: 'bot' } });

  await pull.comment('/issuegate waive R1 Not needed');
  await runJobs();
  expect([await stateOf(pull), (await textsOf(pull)).length]).toEqual(['failure', 2]);
  await pull.label('audit-again');
  await runJobs();
  expect(await stateOf(pull)).toBe('success');
});
