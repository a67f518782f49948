import { paragraphLines } from '../issue/markdown.js';
import { clipEnd } from '../text/clip.js';
import { dropInvisible } from '../text/invisible.js';

export type Command =
  | { kind: 'recheck' }
  /** `name` is `R2`, `#42/R2` or `owner/repo#42/R2`. */
  | { kind: 'waive'; name: string; reason: string }
  | { kind: 'unknown' };

const MAX_COMMANDS = 50;
const MAX_REASON = 300;
const COMMAND_LINE = /^\/issuegate(?:\s+(.*))?$/is;
const WAIVE = /^waive\s+(\S{1,250}\/)?r(\d{1,4})(?:[:,.]|\s+[-–—:](?=\s))?(?:\s+(.*))?$/is;

/** Never true of our own comment: posted with a person's token, each edit of it would start another run. */
export function mentionsCommand(body: string): boolean {
  return !body.startsWith('<!-- issuegate') && /\/issuegate/i.test(body);
}

/** A command is a line of its own. One that is quoted, fenced or hidden is only text. */
export function parseCommands(body: string): Command[] {
  return paragraphLines(dropInvisible(body))
    .map((line) => COMMAND_LINE.exec(line.trim()))
    .filter((match) => match !== null)
    .slice(0, MAX_COMMANDS)
    .map(([, words = '']) => commandOf(words));
}

function commandOf(words: string): Command {
  if (/^recheck\b/i.test(words)) return { kind: 'recheck' };
  const [, issue = '', number, reason = ''] = WAIVE.exec(words) ?? [];
  if (number === undefined) return { kind: 'unknown' };
  return { kind: 'waive', name: `${issue}R${Number(number)}`, reason: clipEnd(reason, MAX_REASON) };
}
