import { describe, expect, test } from 'vitest';
import { block, node } from './kits.js';
import { accused, flakeOnce, openProof, read, skip } from './proving.js';

// The fix quotes commas, but does not double a quotation mark inside a field.
const MARKS = ["toCsv(['a,\"'])", '"a,"""', 'traced wrongly'];
const marks = (rest) => block(node, 'A1', { fields: ['a,"'], expected: '"a,"""', symptom: 'a,', ...rest });
const PLAIN = ['toCsv(["a"])', 'a', '"a"'];
const plain = (rest) => block(node, 'A1', { fields: ['a'], expected: 'a', symptom: 'a', ...rest });
const QUOTES_TOO_MUCH = { 'src/csv.js': node.fixed['src/csv.js'].replace('field.includes(",")', 'field !== "x"') };

describe('failing inputs', () => {
  test('a confirmed one carries the real result, and a passing probe does not erase it', async () => {
    const { prove } = openProof(node, node.fixed);
    const { requirements, outcomes } = await prove(
      { 'probe-accusation': marks(), probe: block(node, 'R1') },
      { requirements: [accused('R1', MARKS)] },
    );

    expect(outcomes).toEqual(['fails', 'passes']);
    expect(requirements[0]).toMatchObject({ status: 'unmet', basis: 'ran', follow_up: 'Fix it.' });
    expect(requirements[0].evidence.filter(({ kind }) => kind === 'counterexample')).toEqual([
      { kind: 'counterexample', input: MARKS[0], expected: MARKS[1], actual: '"a,""', ran: true },
    ]);
  });

  test('the writer is asked for the right label, and hears when it gives another', async () => {
    const { prove } = openProof(node, node.fixed);
    const script = { 'probe-accusation': marks().replace('PROBE A1', 'PROBE R1'), probe: skip('R1') };
    const { requests, reasons } = await prove(script, { requirements: [accused('R1', MARKS)] });

    expect(requests[0].system).toContain('PROBE A1');
    expect(reasons).toEqual(['The probe was not valid because the reply has no block for A1, only R1.']);
  });

  test('a refuted one makes the requirement met only if a run shows that', async () => {
    const { prove } = openProof(node, node.fixed);
    const given = { requirements: [accused('R1', PLAIN)] };
    const alone = await prove({ 'probe-accusation': plain(), probe: skip('R1') }, given);
    const probed = await prove({ 'probe-accusation': plain(), probe: block(node, 'R1') }, given);

    expect(alone.requirements[0]).toMatchObject({ status: 'not-examined', cause: 'unconfirmed', evidence: [] });
    expect(alone.proof.withdrawn).toHaveLength(1);
    expect(probed.statuses).toEqual(['met, ran']);
  });

  test('one that is flaky or fails by a typo stands as read', async () => {
    const { prove, change } = openProof(node, node.fixed);
    const requirements = [accused('R1', PLAIN)];
    const typo = await prove(
      { 'probe-accusation': plain({ call: 'toCvs' }), probe: block(node, 'R1') },
      { requirements },
    );
    const flaky = await prove(
      { 'probe-accusation': plain({ before: node.flake, symptom: 'unlucky' }), probe: skip('R1') },
      { requirements, alter: flakeOnce(node.path('A1'), change.head) },
    );

    expect(typo.requirements).toEqual(requirements);
    expect(typo.reasons[0]).toContain('predicted symptom');
    expect(flaky.requirements).toEqual(requirements);
    expect(flaky.outcomes).toEqual(['flaky']);
  });

  test('when a run refutes an earlier finding, the reading that it overruled applies again', async () => {
    const { prove } = openProof(node, node.fixed);
    const given = { requirements: [accused('R1', PLAIN)], overruled: [read('R1')] };
    expect((await prove({ 'probe-accusation': plain(), probe: skip('R1') }, given)).statuses).toEqual(['met, read']);
  });

  test('after an outage of the judge, an earlier failing input must work before the requirement is met', async () => {
    const { prove } = openProof(node, node.fixed);
    const given = { requirements: [accused('R1', MARKS, { status: 'not-examined', basis: null, cause: 'model' })] };
    const statusesWith = async (reply) =>
      (await prove({ 'probe-accusation': reply, probe: block(node, 'R1') }, given)).statuses;
    expect(await statusesWith(skip('A1'))).toEqual(['not-examined, null']);
    expect(await statusesWith(marks())).toEqual(['unmet, ran']);
  });

  test('a confirmed input keeps blocking on later pushes until it is fixed', async () => {
    const { prove, push } = openProof(node, QUOTES_TOO_MUCH);
    const first = await prove(
      { 'probe-accusation': plain(), probe: skip('R1') },
      { requirements: [accused('R1', PLAIN)] },
    );
    const overlooked = await prove(
      { probe: skip('R1') },
      { change: await push({ 'README.md': 'CSV\n' }), requirements: [read('R1')], known: first.proved },
    );
    const fixed = await prove(
      { probe: skip('R1') },
      { change: await push(node.fixed), requirements: [read('R1')], known: overlooked.proved },
    );

    expect([first, overlooked, fixed].flatMap(({ statuses }) => statuses)).toEqual([
      'unmet, ran',
      'unmet, ran',
      'met, read',
    ]);
    expect([...overlooked.purposes, ...fixed.purposes]).not.toContain('probe-accusation');
  });
});
