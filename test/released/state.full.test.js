import { describe, expect, test } from 'vitest';
import { node } from '../stages/proof/kits.js';
import { has } from '../support/tools.js';
import { RELEASES, restoreStory, WAIVER } from './scenes.js';

describe.runIf(has('bwrap')).each(RELEASES)('$version', (release) => {
  test('sealed state holds the struck requirement, the waiver and the probe, in the same comment', async () => {
    const { run, pull } = await restoreStory(release, 'sealed');
    const again = await run(pull.event());
    expect(again).toMatchObject({ exitCode: 1, status: 'failure', statuses: ['unmet', 'waived'] });
    expect(again.review.requirements).toMatchObject([{ id: 'R1', basis: 'ran' }, { waiver: WAIVER }]);
    expect(again.review.proof.probes).toMatchObject([{ outcome: 'fails', path: node.path('R1') }]);

    const fixed = await run(pull.push(node.fixed));
    expect(fixed).toMatchObject({ exitCode: 0, status: 'success', statuses: ['met', 'waived'] });
    expect(fixed.review.proof.probes).toMatchObject([{ outcome: 'passes', path: node.path('R1') }]);
    for (const purpose of ['requirements', 'probe']) expect([...again.asked, ...fixed.asked]).not.toContain(purpose);
    expect(pull.botComments()).toHaveLength(1);
  });

  test('sealed state lets the waiver be taken back', async () => {
    const { run, waiver } = await restoreStory(release, 'sealed');
    expect((await run(waiver.comment.delete())).statuses).toEqual(['unmet', 'unmet']);
  });

  test('keyless state holds the waiver', async () => {
    const { run, pull } = await restoreStory(release, 'keyless');
    const again = await run(pull.event());
    expect(again).toMatchObject({ exitCode: 1, status: 'failure', statuses: ['unmet', 'waived'] });
    expect(again.review.requirements[1].waiver).toMatchObject(WAIVER);
    expect(await run(pull.push(node.fixed))).toMatchObject({ status: 'success', statuses: ['met', 'waived'] });
    expect(pull.botComments()).toHaveLength(1);
  });
});
