import { clipEnd } from '../text/clip.js';

/** A generator that has an honest way out is less likely to cheat. */
export const WAY_OUT =
  'You may always give up, and that is better than a result that only looks right: reply with "GIVE UP:" and the reason, and nothing else.';

/** The reason, if a line of `reply` gives up. */
export function reasonForGivingUp(reply: string): string | null {
  const found = /^[*# ]{0,6}GIVE UP\b[*:. ]{0,6}/m.exec(reply);
  if (!found) return null;
  return clipEnd(reply.slice(found.index + found[0].length).trim(), 1000) || 'The generator gave no reason.';
}
