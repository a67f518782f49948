import { describe, expect, test } from 'vitest';
import { node } from '../stages/proof/kits.js';
import { has } from '../support/tools.js';
import { fixture, playStory } from './scenes.js';

/** The pull request as the release left it. */
async function restore(kind) {
  const scene = await playStory(kind, () => {});
  const { github, pull } = scene;
  const { comments, statuses, reviewComments } = fixture(`${kind}-state.json`, github.url);
  const [ours, waiver] = comments;
  // The ids of what happens next must be higher.
  while (github.world.id() < waiver.id + 100);
  Object.assign(scene.waiver.comment, waiver);
  pull.comments = [Object.assign(pull.comment(ours.body, ours.author).comment, ours), scene.waiver.comment];
  pull.reviewComments.push(...reviewComments);
  github.home.statuses.push(...statuses);
  return scene;
}

const WAIVER = { by: 'maintainer', reason: 'The manual comes later' };

describe.runIf(has('bwrap'))('sealed state', () => {
  test('holds the struck requirement, the waiver and the probe, in the same comment', async () => {
    const { run, pull } = await restore('sealed');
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

  test('lets the waiver be taken back', async () => {
    const { run, waiver } = await restore('sealed');
    expect((await run(waiver.comment.delete())).statuses).toEqual(['unmet', 'unmet']);
  });
});

test.runIf(has('bwrap'))('keyless state holds the waiver', async () => {
  const { run, pull } = await restore('keyless');
  const again = await run(pull.event());
  expect(again).toMatchObject({ exitCode: 1, status: 'failure', statuses: ['unmet', 'waived'] });
  expect(again.review.requirements[1].waiver).toMatchObject(WAIVER);
  expect(await run(pull.push(node.fixed))).toMatchObject({ status: 'success', statuses: ['met', 'waived'] });
  expect(pull.botComments()).toHaveLength(1);
});
