import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { answers, FINISHED, lists, observes, R1_MET, R2_MET, SCRIPT } from '../../support/audit-script.js';
import { notices, openScene } from '../../support/gate-scene.js';
import { fault } from '../../support/script.js';
import { exited, notRun, scriptedRunner, timedOut } from '../../support/scripted-runner.js';

const ERROR = { status: 'error', exitCode: 2, review: { passed: false } };
const CORE_UNSURE = { judge: answers(observes('R1', 'cannot-tell'), R2_MET) };
const OTHER_UNSURE = { judge: answers(R1_MET, observes('R2', 'cannot-tell')) };
const open = (script, options) =>
  openScene({ script: { ...SCRIPT, ...script }, pull: { files: FINISHED }, ...options });

describe.each([
  ['an overload', { script: { judge: fault(529) } }, 'the model gave no usable answer'],
  ['a refusal', { script: { requirements: fault('refusal') } }, 'the model gave no usable answer'],
  ['a change that is too large', { inputs: { 'token-budget': 100 } }, 'the change exceeds a limit'],
  ['unconfirmed evidence', { script: CORE_UNSURE }, 'the evidence could not be confirmed'],
  ['an unreadable issue', { pull: { body: 'Fixes #9' } }, 'the issue could not be read'],
  [
    'a second, unreadable issue',
    { pull: { files: FINISHED, body: 'Fixes #1, fixes #9' } },
    'the issue could not be read',
  ],
])('%s', (_, { script, ...options }, cause) => {
  test('is an error that names its cause and a remedy', async () => {
    const { run, pull } = open(script, options);
    const result = await run();
    expect(result).toMatchObject({ ...ERROR, review: { suggested_follow_up: expect.stringMatching(/\w/) } });
    expect(pull.status().description).toContain(cause);
    expect(result.comment.split('\n')[1]).toContain(cause);
  });

  test('passes with a warning under on-error: pass', async () => {
    const result = await open(script, options).run(undefined, { 'on-error': 'pass' });
    expect([result.status, result.exitCode, notices(result)]).toEqual([
      'success',
      0,
      expect.stringContaining('on-error'),
    ]);
  });

  test('passes under fail-on: never, and fails under fail-on: unknown', async () => {
    expect((await open(script, options).run(undefined, { 'fail-on': 'never' })).status).toBe('success');
    const strict = await open(script, options).run(undefined, { 'fail-on': 'missing, unknown', 'on-error': 'pass' });
    expect(strict).toMatchObject({ status: 'failure', exitCode: 1 });
  });

  test('gives way to the override label', async () => {
    const { run, pull } = open(script, options);
    expect((await run(pull.label('issuegate-override'))).status).toBe('success');
  });
});

test.each([
  ['missing', 'success'],
  ['missing, partial', 'error'],
  ['missing, needs-human', 'error'],
  ['missing, regression', 'success'],
])('with fail-on: %s, an unjudged requirement that is not core gives %s', async (failOn, status) => {
  expect((await open(OTHER_UNSURE).run(undefined, { 'fail-on': failOn })).status).toBe(status);
});

test('an error is not remembered, and a waiver ends it', async () => {
  const { run, pull } = open({ judge: [CORE_UNSURE.judge] });
  await run();
  expect(await run()).toMatchObject({ ...ERROR, asked: ['judge'] });
  expect(await run(pull.comment('/issuegate waive R1 Checked by hand'))).toMatchObject({
    status: 'success',
    asked: [],
  });
});

test.each([
  ['an issue that asks for nothing', { requirements: lists() }, {}],
  [
    'requirements that all need a person',
    { judge: answers(observes('R1', 'needs-human'), observes('R2', 'needs-human')) },
    {},
  ],
  ['no linked issue', {}, { pull: { body: '' } }],
])('%s leaves nothing to judge, and passes', async (_, script, options) => {
  expect(await open(script, options).run()).toMatchObject({ status: 'success', exitCode: 0 });
});

test('a check that should have run and did not is an error only under fail-on: checks', async () => {
  const { run } = open(
    {},
    { inputs: { 'test-command': 'check' }, runner: scriptedRunner(() => notRun('The disk is full.')) },
  );
  expect((await run()).status).toBe('success');
  const result = await run(undefined, { 'fail-on': 'missing, checks' });
  expect(result).toMatchObject({ ...ERROR, verdict: 'satisfied' });
  expect(result.review.suggested_follow_up).toContain('The disk is full.');
});

test('a part whose description could not be read is an error if anything in it failed', async () => {
  const unmet = observes('R2', 'unmet', { searches: [{ text: 'spreadsheet', glob: '' }] });
  const script = { judge: answers(R1_MET, unmet), 'second-look': answers(unmet), description: fault(529) };
  expect(await open(script, { pull: { files: FINISHED, body: 'Part of #1' } }).run()).toMatchObject(ERROR);
});

test('an edit of the issue takes back a pass even if the pull request cannot be read', async () => {
  const { run, issue, fake } = open();
  await run();
  fake.intercept = (name) => name === 'loadPull' && Promise.reject(fake.outage());
  expect(await run(issue.edit({ body: 'Something else' }))).toMatchObject(ERROR);
});

describe('for a change that should fail, no fault gives success', () => {
  const MODEL_FAULTS = [529, 429, 400, 401, 'refusal', 'empty', 'cut-off', 'context'];
  const COMMAND_FAULTS = [notRun('The disk is full.'), timedOut(), exited(137)];

  /** Counts every host request, model call and command of a run, and spoils those that `isSpoiled` picks. */
  async function runWithFaults(isSpoiled, kind = 0) {
    let steps = 0;
    const spoiled = () => isSpoiled(steps++);
    const script = (view) => {
      const reply = SCRIPT[view.purpose];
      if (spoiled()) return fault(MODEL_FAULTS[kind % MODEL_FAULTS.length]);
      return typeof reply === 'function' ? reply(view) : reply;
    };
    const runner = scriptedRunner(() => (spoiled() ? COMMAND_FAULTS[kind % COMMAND_FAULTS.length] : exited(0)));
    const inputs = { 'test-command': 'check', 'lint-command': 'lint' };
    const { run, fake, home } = openScene({ script, runner, inputs, pull: { body: 'Fixes #1. Adds the export.' } });
    fake.intercept = () => spoiled() && Promise.reject(kind % 2 ? new Error('ENOSPC') : fake.outage());
    const { exitCode } = await run();
    expect([exitCode > 0, home.statuses.filter(({ state }) => state === 'success')]).toEqual([true, []]);
    return steps;
  }

  test('in one step, or in every step from then on', async () => {
    const steps = await runWithFaults(() => false);
    expect(steps).toBeGreaterThan(15);
    for (let at = 0; at < steps; at++) {
      await runWithFaults((step) => step === at, at);
      await runWithFaults((step) => step >= at, at + 1);
    }
  });

  test('in any set of steps', async () => {
    const faults = fc.asyncProperty(fc.uniqueArray(fc.nat(30), { maxLength: 8 }), fc.nat(23), async (chosen, kind) => {
      await runWithFaults((step) => chosen.includes(step), kind);
    });
    await fc.assert(faults, { seed: 21, numRuns: 100 });
  });
});
