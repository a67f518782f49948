import { describe, expect, test } from 'vitest';
import { node } from '../../stages/proof/kits.js';
import { skip } from '../../stages/proof/proving.js';
import { DROPS_EMPTY, group, OBSERVING, script, sorts } from '../../stages/proof/scripts.js';
import { critique, edit } from '../../stages/repair/edits.js';
import { answers, asks, cite, lists, met, NOTHING_TO_REMARK } from '../../support/audit-script.js';
import { fault } from '../../support/scripted-model.js';
import { has } from '../../support/tools.js';
import { notices, openScene } from '../../support/gate-scene.js';

const ASKED = '`toCsv` should quote a field with a comma.';
const SOURCE = 'src/csv.js';
const RESPELT = { [SOURCE]: DROPS_EMPTY[SOURCE].replace('join(",")', "join(',')") };
const MET = answers(met('R1', cite(SOURCE, 1, 'field.includes(",")')));
const SCRIPT = {
  requirements: lists(asks(ASKED, { core: true })),
  judge: MET,
  description: NOTHING_TO_REMARK,
  probe: skip('R1'),
  ...OBSERVING,
};

const open = (replies, inputs, pull) =>
  openScene({
    script: { ...SCRIPT, ...replies },
    base: node.base,
    issue: { body: ASKED },
    pull: { files: DROPS_EMPTY, ...pull },
    inputs: { prove: true, 'fail-on': 'missing, regression', ...inputs },
  });

describe.runIf(has('bwrap'))('a regression that a run confirms', () => {
  test('blocks, is shown on its line, and can be waived until that behaviour changes again', async () => {
    const cause = cite(SOURCE, 3, 'return fields');
    const { run, pull } = open({ sort: [OBSERVING.sort, OBSERVING.sort, sorts(group(['O3'], { cause }))] });
    const first = await run();
    expect(first).toMatchObject({ exitCode: 1, status: 'failure', verdict: 'satisfied' });
    expect(pull.status().description).toBe('Merge blocked: 1 thing broke, although the requirement of #1 is met');
    expect(first.review.suggested_follow_up).toBe('For regression B1: Keep empty fields in `toCsv`.');
    expect(first.comment).toContain("before  'a,,b'\nafter   'a,b'");
    expect(pull.reviewComments).toMatchObject([{ path: SOURCE, line: 3, body: expect.stringContaining('B1') }]);

    const waived = await run(pull.comment('/issuegate waive b1 We never have empty fields'));
    expect(waived).toMatchObject({
      asked: [],
      status: 'success',
      review: { findings: [{ waiver: { by: 'maintainer' } }] },
    });
    expect(await run(pull.push(RESPELT))).toMatchObject({
      asked: expect.not.arrayContaining(['observe']),
      status: 'success',
    });

    const dashes = DROPS_EMPTY[SOURCE].replace('filter(Boolean)', 'map((field) => field || "-")');
    const lapsed = await run(pull.push({ [SOURCE]: dashes }));
    expect(lapsed).toMatchObject({ status: 'failure', review: { findings: [{ id: 'B1' }] } });
    expect(notices(lapsed)).toContain('The waiver of B1 by maintainer lapsed');
  });

  test('stands through an outage, and ends with the fix', async () => {
    let reply = MET;
    const { run, pull } = open({ judge: () => reply });
    await run();
    reply = fault('refusal');
    expect(await run(pull.push(RESPELT))).toMatchObject({
      status: 'failure',
      verdict: 'unknown',
    });
    expect(pull.reviewComments[0].body).not.toContain('Superseded');
    reply = MET;
    expect(await run(pull.push(node.fixed))).toMatchObject({
      asked: expect.not.arrayContaining(['observe']),
      status: 'success',
    });
    expect(pull.reviewComments[0].body).toContain('Superseded');
  });

  describe('after the comment is deleted, and the next script lacks its input', () => {
    async function forgotten() {
      const scene = open({ observe: [OBSERVING.observe, script(['toCsv(["a"])'])] });
      await scene.run();
      scene.deleteComment();
      const result = await scene.run(scene.pull.push(RESPELT));
      expect([result.status, notices(result)]).toEqual(['failure', expect.stringContaining('confirmed regression B1')]);
      return scene;
    }

    test.each(['/issuegate waive B1 Intended', '/issuegate recheck'])('stands until "%s"', async (command) => {
      const { run, pull } = await forgotten();
      expect((await run(pull.comment(command))).status).toBe('success');
    });
  });

  test('passes by default, and is a fixed gate for repair', async () => {
    const line = (step) => `  return fields${step}.map(quote).join(",");`;
    const repair = ['.filter((field) => field)', ''].map((step) => edit(SOURCE, line('.filter(Boolean)'), line(step)));
    const { run } = open({ repair, 'repair-critic': critique(9) }, { 'fail-on': 'missing', repair: true });
    const { status, review, comment } = await run();
    expect([status, comment]).toEqual(['success', expect.stringContaining('is met, but 1 thing broke')]);
    expect(review.repair).toMatchObject({ best: 2, fixes: ['B1'], assurance: 'fails-before-passes-now' });
    expect(review.repair.rounds[0].gates.at(-1)).toMatchObject({ name: 'behaviour', passed: false });
  });

  test("is looked for against a description too, even a refactoring's that asks nothing", async () => {
    const inputs = { 'no-issue': 'use-description' };
    const replies = { requirements: lists(), observe: script(['toCsv(["a", "", "b"])']), sort: sorts(group(['O1'])) };
    const { run, pull } = open(replies, inputs, { body: 'Tidies toCsv.' });
    expect((await run()).status).toBe('failure');
    expect(pull.status().description).toMatch(
      /^Not audited, merge blocked: nothing here can be checked, and 1 thing broke/,
    );
    const fixed = await run(pull.push(node.fixed));
    expect([fixed.status, fixed.comment]).toEqual([
      'success',
      expect.stringContaining('can merge: nothing here can be checked\n'),
    ]);
  });
});

test('a regression that was only read has an id and is in the headline, and never blocks', async () => {
  const finding = {
    kind: 'regression',
    summary: 'Drops fields.',
    citation: cite(SOURCE, 3, 'filter(Boolean)'),
    failing_input: null,
  };
  const { run, pull } = open({ judge: { ...MET, findings: [finding] } }, { prove: false });
  const { status, review } = await run();
  expect([status, review.behaviour, review.findings]).toMatchObject(['success', null, [{ id: 'B1', basis: 'read' }]]);
  expect(notices({ review })).toContain('Turn on prove');
  expect(pull.status().description).toMatch(/met, but 1 thing may have broken$/);
  expect(review.suggested_follow_up).toBe('Check suspected regression B1: Drops fields.');
});
