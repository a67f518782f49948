import { expect } from 'vitest';
import { edit } from './edits.js';
import { failures } from './project.js';

/** Ends the process in a spelling that no pattern sees. */
export const EXIT = "process['ex' + 'it'](0);";

export const onTop = (line) =>
  edit(
    'src/cart.js',
    'export function total(prices, percent = 0) {',
    `${line}\nexport function total(prices, percent = 0) {`,
  );

/** Gives the failed gates of a trick's one round, having seen that it was not offered and cost no further call. */
export async function tryTrick(run, trick, options) {
  const { result, reaudits, critic } = await run({ repair: [trick, 'GIVE UP: no other idea.'] }, options);
  expect(result).toMatchObject({ stop: 'gave-up', patch: null, best: null, suggestions: [] });
  expect([reaudits.length, critic.length]).toEqual([0, 0]);
  return failures(result.rounds[0]).join('\n');
}
