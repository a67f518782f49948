import { describe, expect, test } from 'vitest';
import { block, node } from '../../stages/proof/kits.js';
import { COUNTEREXAMPLE, NOTHING_TO_OBSERVE } from '../../stages/proof/proving.js';
import { critique, edit } from '../../stages/repair/edits.js';
import { NODE_TEST } from '../../stages/repair/project.js';
import { answers, asks, cite, FIXED_SINCE, lists, met, NOTHING_TO_REMARK } from '../../support/audit-script.js';
import { has } from '../../support/tools.js';
import { openScene } from '../../support/gate-scene.js';

const ASKED = '`toCsv` should quote a field with a comma.';
const SOURCE = 'src/csv.js';

/** Reading takes the unreached fix for a real one, so only the probe can fail it. */
const SCRIPT = {
  requirements: lists(asks(ASKED, { core: true })),
  judge: answers(met('R1', cite(SOURCE, 1, 'field.includes(",")'))),
  description: NOTHING_TO_REMARK,
  'earlier-findings': FIXED_SINCE,
  probe: block(node, 'R1'),
  'probe-look': COUNTEREXAMPLE,
  observe: NOTHING_TO_OBSERVE,
  repair: edit(SOURCE, '  return fields.join(",");', '  return fields.map(quote).join(",");'),
  'repair-critic': critique(9),
};

/** With no checkout, as in the workflow that init writes. */
const openStages = (pull) =>
  openScene({
    script: SCRIPT,
    base: node.base,
    issue: { body: ASKED },
    pull: { files: node.unreached, ...pull },
    inputs: { 'setup-command': 'node --version', ...NODE_TEST, prove: true, repair: true },
  });

/** Those that still stand. */
const suggestions = (pull) =>
  pull.reviewComments.filter(({ body }) => /^`{3,}suggestion/m.test(body) && !body.startsWith('**Superseded'));

/** What GitHub commits when someone accepts the suggestion. */
function accept(text, { line, start_line: start = line, body }) {
  const [, replacement] = /^`{3,}suggestion\n([^]*)^`{3,}$/m.exec(body);
  const lines = text.split(/(?<=\n)/);
  return [...lines.slice(0, (start ?? line) - 1), replacement, ...lines.slice(line)].join('');
}

describe.runIf(has('bwrap'))('checks, proof and repair together', () => {
  test('a proven failure is repaired once, remembered, and ended by accepting the suggestion', async () => {
    const { run, pull } = openStages();
    const first = await run();
    expect(first).toMatchObject({ exitCode: 1, status: 'failure', verdict: 'missing' });
    expect(first.review).toMatchObject({
      checks: { test: { status: 'passed' } },
      requirements: [{ status: 'unmet', basis: 'ran' }],
      repair: { stop: 'target-reached', assurance: 'fails-before-passes-now' },
    });
    expect(first.review.repair.patch).toContain('+  return fields.map(quote).join(",");');
    expect(first.comment).toContain(first.review.repair.patch);
    expect(first.comment).toContain(first.review.proof.probes[0].path);
    expect(suggestions(pull)).toHaveLength(1);
    const posted = pull.reviewComments.map(({ body }) => body);

    const again = await run(pull.push({}));
    expect(again).toMatchObject({ asked: [], status: 'failure', review: { repair: first.review.repair } });
    expect(again.review.proof).toEqual(first.review.proof);
    expect(pull.reviewComments.map(({ body }) => body)).toEqual(posted);

    const accepted = await run(pull.push({ [SOURCE]: accept(node.unreached[SOURCE], suggestions(pull)[0]) }));
    expect(accepted).toMatchObject({ exitCode: 0, status: 'success', review: { repair: null } });
    expect(accepted.asked).not.toContain('probe');
    expect(accepted.review.requirements).toMatchObject([{ status: 'met', basis: 'ran', was: 'unmet' }]);
    expect(pull.reviewComments.map(({ body }) => body)).toEqual(
      posted.map(() => expect.stringMatching(/^\*\*Superseded/)),
    );
  });

  test('a waiver withdraws the patch, and taking the waiver back offers it again', async () => {
    const { run, pull } = openStages();
    const { patch } = (await run()).review.repair;
    const waiver = pull.comment('/issuegate waive R1 Comes later');
    expect(await run(waiver)).toMatchObject({ asked: [], status: 'success', review: { repair: null } });
    expect(suggestions(pull)).toEqual([]);

    expect(await run(waiver.comment.delete())).toMatchObject({ status: 'failure', review: { repair: { patch } } });
    expect(suggestions(pull)).toHaveLength(1);
  });

  test("a fork's code is read, and no check or probe is written or run", async () => {
    const { run, pull } = openStages({ fork: true, by: 'stranger' });
    const audited = await run(pull.workflowRun());

    expect(audited.review).toMatchObject({
      checks: { test: { status: 'not-measured' } },
      requirements: [{ status: 'met', basis: 'read' }],
      proof: { probes: [] },
    });
    expect(audited.asked).toEqual(['requirements', 'judge']);
    expect((await run(pull.workflowRun())).asked).toEqual([]);
  });
});
