import { describe, expect, test } from 'vitest';
import { block, node } from '../../stages/proof/kits.js';
import { skip } from '../../stages/proof/proving.js';
import { DROPS_EMPTY, OBSERVING } from '../../stages/proof/scripts.js';
import { answers, asks, cite, lists, met, NOTHING_TO_REMARK, observes } from '../../support/audit-script.js';
import { openScene } from '../../support/gate-scene.js';
import { has } from '../../support/tools.js';

const ASKED = '`toCsv` should quote a field with a comma.';
const LINE = cite('src/csv.js', 1, 'field.includes(",")');
const MET = answers(met('R1', LINE));
const FAILING = { input: "toCsv(['a,\"'])", expected: '"a,"""', actual: 'a,' };
const UNMET = answers(observes('R1', 'unmet', { citations: [LINE], failing_input: FAILING }));
const FAILS = block(node, 'A1', { fields: ['a,"'], expected: '"a,"""', symptom: 'a,' });
const PASSES = block(node, 'A1', { fields: ['a,b'], expected: '"a,b"', symptom: 'a,b' });

async function disputed(replies, name, { files = node.fixed, ...pull } = {}) {
  const scene = openScene({
    script: {
      requirements: lists(asks(ASKED, { core: true })),
      judge: ({ prompt }) => (prompt.includes('Another reader reported') ? MET : UNMET),
      description: NOTHING_TO_REMARK,
      dispute: { places: [], input: null, expected: null },
      probe: skip('R1'),
      ...OBSERVING,
      ...replies,
    },
    base: node.base,
    issue: { body: ASKED },
    pull: { files, ...pull },
    inputs: { prove: true, 'fail-on': 'missing, regression' },
  });
  const first = await scene.run(pull.fork ? scene.pull.workflowRun() : undefined);
  const result = await scene.run(scene.pull.comment(`/issuegate recheck ${name} It is fine`, 'author'));
  return { scene, first, result, reply: scene.pull.botComments().at(-1).body };
}

describe.runIf(has('bwrap'))('a finding that a run showed', () => {
  test('stands when a fresh judge finds it met, but its input fails again', async () => {
    const { first, result, reply } = await disputed({ 'probe-accusation': FAILS }, 'R1');
    expect([first.review.requirements[0].basis, result.status]).toEqual(['ran', 'failure']);
    expect(reply).toContain('R1 stands.** A new run shows it again.');
    expect(result.asked).not.toContain('observe');
  });

  test('stands when its input cannot be run again', async () => {
    const { result, reply } = await disputed({ 'probe-accusation': [FAILS, skip('A1')] }, 'R1');
    expect([result.status, reply]).toEqual(['failure', expect.stringContaining('only a run can withdraw it')]);
  });

  test('is withdrawn when a new test of its input passes, and the faulty test is not kept', async () => {
    const { scene, result, reply } = await disputed({ 'probe-accusation': [FAILS, PASSES] }, 'R1');
    expect([result.status, reply]).toEqual(['success', expect.stringContaining('Its input was run again')]);
    expect(result.review.proof.probes.map(({ outcome }) => outcome)).toEqual(['passes']);
    expect((await scene.run(scene.pull.event('reopened'))).status).toBe('success');
  });

  test('stands if it is a regression that a new run shows again, and no model is asked', async () => {
    const { result, reply } = await disputed({ judge: MET }, 'B1', { files: DROPS_EMPTY });
    expect([result.status, result.asked, reply]).toEqual([
      'failure',
      [],
      expect.stringContaining('B1 stands.** A new run'),
    ]);
  });
});

test("a dispute runs none of a fork's code", async () => {
  const { result } = await disputed({ 'probe-accusation': FAILS }, 'R1', { fork: true });
  expect([result.review.requirements[0].basis, result.review.proof.probes]).toEqual(['read', []]);
});
