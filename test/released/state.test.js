import { expect, test } from 'vitest';
import { BY_READING, restoreStory, SECOND, WAIVER } from './scenes.js';

test.each(['sealed', 'keyless'])(
  '%s state of 0.2.0 holds the failure and the waiver until a fix is pushed',
  async (kind) => {
    const { run, pull } = await restoreStory(SECOND, kind, BY_READING);
    const again = await run(pull.event());
    expect(again).toMatchObject({ exitCode: 1, status: 'failure', statuses: ['unmet', 'waived'] });
    expect(again.review.requirements[1].waiver).toMatchObject(WAIVER);
    expect(await run(pull.push(BY_READING.fixed))).toMatchObject({ status: 'success', statuses: ['met', 'waived'] });
    expect(pull.botComments()).toHaveLength(1);
  },
);
