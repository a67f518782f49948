import type { Paragraph } from 'mdast';
import { parseMarkdown, spanOf } from '../issue/markdown.js';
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
  const text = dropInvisible(body);
  const root = parseMarkdown(text);
  return root.children
    .flatMap((block) => (block.type === 'paragraph' ? linesOf(block, text) : []))
    .map((line) => COMMAND_LINE.exec(line.trim()))
    .filter((match) => match !== null)
    .slice(0, MAX_COMMANDS)
    .map(([, words = '']) => commandOf(words));
}

/** The source's lines, where a line break inside inline code or HTML starts none. */
function linesOf(paragraph: Paragraph, source: string): string[] {
  let [done] = spanOf(paragraph);
  let text = '';
  for (const child of paragraph.children) {
    const [start, end] = spanOf(child);
    const part = source.slice(start, end);
    text += source.slice(done, start) + (['text', 'break'].includes(child.type) ? part : part.replace(/[\r\n]/g, ' '));
    done = end;
  }
  return text.split(/\r\n?|\n/);
}

function commandOf(words: string): Command {
  if (/^recheck\b/i.test(words)) return { kind: 'recheck' };
  const [, issue = '', number, reason = ''] = WAIVE.exec(words) ?? [];
  if (number === undefined) return { kind: 'unknown' };
  return { kind: 'waive', name: `${issue}R${Number(number)}`, reason: clipEnd(reason, MAX_REASON) };
}
