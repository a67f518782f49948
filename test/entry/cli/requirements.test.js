import { expect, test } from 'vitest';
import { BASE, ISSUE, SCRIPT, UNFINISHED } from '../../support/audit-script.js';
import { runCli } from '../../support/bundle.js';
import { runCommand } from '../../support/in-process.js';
import { startJira } from '../../support/jira-server.js';
import { startModelServer } from '../../support/model-server.js';
import { makeRepository } from '../../support/repository.js';
import { SPECS } from '../../adapters/trackers/specs/samples.js';

const doubts = { doubts: [{ id: 'R2', kind: 'vague', advice: 'What must it say?' }] };

async function start(files, cli = runCommand) {
  const [jira, model] = await Promise.all([startJira('center'), startModelServer({ ...SCRIPT, doubts })]);
  jira.add('PROJ-1', { summary: ISSUE.title, description: ISSUE.body });
  const { root: cwd } = makeRepository({ ...BASE, ...files }, UNFINISHED);
  const env = { JIRA_URL: jira.settings['jira-url'], JIRA_API_TOKEN: jira.settings['jira-token'] };
  return { env, run: (...args) => cli([...args, '--base-url', model.url, '--api-key', 'dummy-key'], { cwd, env }) };
}

test("prints a ticket's requirements, what is vague, and the standing rules", async () => {
  const { run } = await start(
    {
      '.github/issuegate.yml': 'rules:\n  - text: Migrations can be undone\n    paths: db/',
    },
    runCli,
  );
  const { exitCode, stdout } = await run('requirements', '--issue', 'proj-1');
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(
    /R1 .*\(core\)[^]*R2 [^]*Too vague to check: What must it say\?[^]*rule-1 Migrations can be undone[^]*db\//,
  );
});

test("keeps a spec's ids, and exits 2 for a ticket that is not there", async () => {
  const { path, text, ids } = SPECS['Spec Kit'];
  const { run } = await start({ [path]: text });
  expect((await run('requirements', '--issue', path, '--json')).json.requirements.map(({ id }) => id)).toEqual(ids);
  expect(await run('requirements', '--issue', 'PROJ-2', '--json')).toMatchObject({
    exitCode: 2,
    json: { fault: { cause: 'setup' } },
  });
});

test('audit takes the address of a ticket', async () => {
  const { run, env } = await start();
  const { json } = await run('audit', '--issue', `${env.JIRA_URL}/browse/PROJ-1`, '--json');
  expect(json).toMatchObject({ verdict: 'missing', issues: [{ ref: 'PROJ-1' }] });
});
