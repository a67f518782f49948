// What to leave out when a server refuses a request because of its pictures.
import { type CallError, contextSizeIn } from './call-error.js';
import type { Message, Picture } from './model.js';
import { picturesOf, textsOf } from './size.js';

const ABOUT_PICTURES = /image|vision\b|multimodal/i;
const ABOUT_SIZE = /exceed|too (?:large|big)|dimension|size|below \d/i;
// The Messages API names the block. A message's pictures are its first blocks.
const BLOCK = /messages\.(\d+)\.content\.(\d+)\.image/;

/** The pictures that `error` is about: the one that it names, the largest, or all. Empty if it is about none. */
export function picturesRefusedBy({ message: text }: CallError, messages: Message[]): Picture[] {
  const pictures = messages.flatMap(picturesOf);
  const [largest] = pictures.toSorted((a, b) => b.data.length - a.data.length);
  if (!largest || text.startsWith('HTTP 429')) return [];
  if (text.startsWith('HTTP 413') && !contextSizeIn(text))
    return largest.data.length > messages.flatMap(textsOf).join('').length ? [largest] : [];
  if (!ABOUT_PICTURES.test(text)) return [];
  const [, turn, block] = BLOCK.exec(text) ?? [];
  const message = messages[Number(turn)];
  const named = message && picturesOf(message)[Number(block)];
  return named ? [named] : ABOUT_SIZE.test(text) ? [largest] : pictures;
}

/** The pictures that are left keep their numbers, since the model's answer refers to them by number. */
export function withoutRefused(message: Message, refused: WeakSet<Picture>): Message {
  const all = picturesOf(message);
  const pictures = all.filter((picture) => !refused.has(picture));
  if (message.role !== 'user' || pictures.length === all.length) return message;
  const numbers = pictures.map((picture) => all.indexOf(picture) + 1).join(', ');
  const note =
    pictures.length > 0
      ? `Some pictures could not be shown to you. Do not guess what they hold. Those that you see keep these numbers: ${numbers}.`
      : 'The pictures could not be shown to you. Do not guess what they hold.';
  return { role: 'user', text: `${message.text}\n\n${note}`, ...(pictures.length > 0 && { pictures }) };
}
