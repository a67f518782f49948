import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { answers, asks, FINISHED, lists, R1_MET, REQUIREMENTS, SCRIPT } from '../../support/audit-script.js';
import { CONFIG, notices, openScene, statuses } from '../../support/gate-scene.js';
import { DEPENDABOT } from '../../support/github-world.js';
import { scratchDirectory } from '../../support/repository.js';
import { create, critique } from '../../stages/repair/edits.js';

test("a fork's own run says how to get an audit; workflow_run gives it, as data only", async () => {
  const trace = join(scratchDirectory(), 'ran');
  const inputs = { 'test-command': `touch ${trace}`, sandbox: 'none' };
  const { run, pull, issue, home } = openScene({ pull: { fork: true, by: 'stranger' }, inputs });
  const own = await run();
  expect(own).toMatchObject({
    exitCode: 2,
    asked: [],
    comment: undefined,
    review: { cause: 'no-key', gate: { unchanged: true } },
  });
  expect(own.review.suggested_follow_up).toMatch(/recheck.*init --forks/);
  expect(own.warnings).toContainEqual(expect.stringMatching(/statuses: write.*workflow_run/));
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
  const { run, pull } = openScene({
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
  const { run, pull } = openScene({ pull: { by: DEPENDABOT } });
  const { comment } = await run(pull.workflowRun());
  const own = await run(pull.event('edited'), {}, { canSetStatus: true });
  expect(own).toMatchObject({ exitCode: 2, status: 'failure', comment, review: { cause: 'no-key' } });
  expect(notices(own)).toBe('');
});

test('workflow_run leaves a pull request from the same repository to its own run', async () => {
  const { run, pull, fake } = openScene();
  expect(await run(pull.workflowRun())).toMatchObject({ exitCode: 0, asked: [] });
  expect(fake.calls).toEqual([]);
});

test('"the tests pass" on a fork needs a person, with or without a test command', async () => {
  const requirements = lists(REQUIREMENTS.requirements[0], asks('The tests pass', { kind: 'tests-pass' }));
  const { run, pull } = openScene({
    script: { requirements, judge: answers(R1_MET) },
    issue: { body: '`toCsv` quotes a field that contains a comma. The tests pass.' },
    pull: { fork: true, by: 'stranger', files: FINISHED },
  });
  const unset = await run(pull.workflowRun());
  expect([unset.status, unset.review.verdict, statuses(unset)]).toEqual(['success', 'partial', ['met', 'needs-human']]);
  const set = await run(pull.workflowRun(), { 'test-command': 'true' });
  expect([set.status, set.review.verdict, statuses(set)]).toEqual(['success', 'partial', ['met', 'needs-human']]);
  const waived = await run(pull.comment('/issuegate waive R2 CI ran them'), { 'test-command': 'true' });
  expect(waived.review.verdict).toBe('satisfied');
});

describe("Dependabot's keyless run", () => {
  const keyless = ({ run }, event, inputs) => run(event, inputs, { canSetStatus: true });

  test('passes when there is nothing to judge, and is an error once an issue is linked', async () => {
    const scene = openScene({ pull: { by: DEPENDABOT, body: 'Bumps a package.' } });
    expect(await keyless(scene)).toMatchObject({ status: 'success', exitCode: 0 });
    expect(await keyless(scene, scene.pull.edit({ body: 'Fixes #1' }))).toMatchObject({ status: 'error', exitCode: 2 });
  });

  test('is an error when a rule applies', async () => {
    const scene = openScene({ base: { [CONFIG]: 'rules: [Add a changeset]' }, pull: { by: DEPENDABOT, body: '' } });
    expect(await keyless(scene)).toMatchObject({ status: 'error', review: { cause: 'no-key' } });
  });

  test('keeps the pass of an audit of the same pull request', async () => {
    const scene = openScene({ pull: { by: DEPENDABOT, files: FINISHED } });
    await scene.run(scene.pull.comment('/issuegate recheck'));
    expect((await keyless(scene, scene.pull.label('bug', DEPENDABOT))).status).toBe('success');
  });
});
