import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { create, critique } from '../../stages/repair/edits.js';
import { answers, asks, FINISHED, lists, R1_MET, REQUIREMENTS, SCRIPT } from '../../support/audit-script.js';
import { DEPENDABOT } from '../../support/github-server.js';
import { scratchDirectory } from '../../support/repository.js';
import { notices, openScene, statuses, warnings } from './scene.js';

test("a fork's own run says how to get an audit; workflow_run gives it, as data only", async () => {
  const trace = join(scratchDirectory(), 'ran');
  const inputs = { 'test-command': `touch ${trace}`, sandbox: 'none' };
  const { run, pull, issue, home } = await openScene({ pull: { fork: true, by: 'stranger' }, inputs });
  const own = await run();
  expect(own).toMatchObject({ exitCode: 0, asked: [], comment: undefined, review: { cause: 'no-key' } });
  expect(own.summary).toContain('workflow');
  expect(warnings(own)).toContainEqual(expect.stringMatching(/statuses: write.*workflow_run/));
  expect((await run(issue.edit({ title: 'CSV export' }, 'stranger'))).asked).toEqual([]);

  const lookalike = home.openPull({ files: { 'a.txt': 'a\n' }, body: 'Fixes #1', fork: true, by: 'stranger' });
  Object.assign(lookalike, { branch: pull.branch, head: pull.head });
  const audited = await run(pull.workflowRun());
  expect(audited).toMatchObject({ status: 'failure', review: { checks: { test: { status: 'not-measured' } } } });
  expect(lookalike.botComments()).toEqual([]);

  expect((await run(pull.comment('/issuegate recheck'))).review.checks.test.status).toBe('not-measured');
  pull.label('issuegate-override');
  expect((await run(pull.workflowRun('maintainer'))).status).toBe('success');
  expect(existsSync(trace)).toBe(false);
});

test("under pull_request_target a fork's patch is offered as untested, and nothing of it runs", async () => {
  const trace = join(scratchDirectory(), 'ran');
  const commands = ['setup', 'test', 'probe'].map((name) => [`${name}-command`, `touch ${trace} # {file}`]);
  const { run, pull } = await openScene({
    script: { ...SCRIPT, repair: create('src/csv.js', FINISHED['src/csv.js']), 'repair-critic': critique(9) },
    pull: { fork: true, by: 'stranger' },
    inputs: { ...Object.fromEntries(commands), sandbox: 'none', prove: true, repair: true },
  });
  const result = await run({ ...pull.event(), name: 'pull_request_target', withheld: false });
  expect(result).toMatchObject({ status: 'failure', review: { repair: { assurance: 'untested' } } });
  expect(result.comment).toContain('Suggested patch (untested)');
  expect(existsSync(trace)).toBe(false);
});

test("Dependabot's keyless run replaces neither the audit's status nor its comment", async () => {
  const { run, pull, github } = await openScene({ pull: { by: DEPENDABOT } });
  const { comment } = await run(pull.workflowRun());
  const own = await run(pull.event('edited'), { 'github-token': github.token() });
  expect(own).toMatchObject({ exitCode: 0, status: 'failure', comment, review: { cause: 'no-key' } });
  expect(notices(own)).toBe('');
});

test('workflow_run leaves a pull request from the same repository to its own run', async () => {
  const { run, pull, github } = await openScene();
  expect(await run(pull.workflowRun())).toMatchObject({ exitCode: 0, asked: [] });
  expect(github.requests).toEqual([]);
});

test('a token that only reads still gives the verdict, and the permissions to add', async () => {
  const { run, pull, github } = await openScene();
  const permissions = { contents: 'read', issues: 'read', 'pull-requests': 'read' };
  const result = await run(pull.event(), { 'github-token': github.token({ permissions }) });
  expect(result).toMatchObject({ exitCode: 1, summary: expect.stringContaining('Missing') });
  expect(warnings(result).join()).toMatch(/statuses: write.*pull-requests: write/);
});

test('a token that cannot read issues is a fault of the set-up', async () => {
  const { run, pull, github } = await openScene();
  const permissions = { contents: 'read', 'pull-requests': 'write', statuses: 'write' };
  const result = await run(pull.event(), { 'github-token': github.token({ permissions }) });
  expect(result).toMatchObject({ exitCode: 2, status: 'failure', comment: expect.stringContaining('issues: read') });
});

test('"the tests pass" on a fork needs a person with no check set, and is not examined with one', async () => {
  const requirements = lists(REQUIREMENTS.requirements[0], asks('The tests pass', { kind: 'tests-pass' }));
  const { run, pull } = await openScene({
    script: { requirements, judge: answers(R1_MET) },
    issue: { body: '`toCsv` quotes a field that contains a comma. The tests pass.' },
    pull: { fork: true, by: 'stranger', files: FINISHED },
  });
  const unset = await run(pull.workflowRun());
  expect([unset.status, unset.review.verdict, statuses(unset)]).toEqual(['success', 'partial', ['met', 'needs-human']]);
  const set = await run(pull.workflowRun(), { 'test-command': 'true' });
  expect([set.status, set.review.verdict, statuses(set)]).toEqual(['success', 'unknown', ['met', 'not-examined']]);
  const waived = await run(pull.comment('/issuegate waive R2 CI ran them'), { 'test-command': 'true' });
  expect(waived.review.verdict).toBe('satisfied');
});
