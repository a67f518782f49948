import { MASK } from '../../core/text/redact.js';
import { renderedText } from '../../core/text/markdown.js';

const LIST_MARK = /^[ \t>]*(?:[-*+]|\d+[.)])[ \t]+(?:\[[ x]\])?/gim;
// Emoji and footnote marks look different in the source and on the page, so they are ignored.
const EMOJI_OR_FOOTNOTE =
  /:[\w+-]{1,40}:|\[\^[^\]]{1,40}\]|[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{RI}\ufe0f\u200d]/gu;

/** Drops what a model may change when it quotes: case, spacing, Markdown marks and the style of quotes. */
function normalise(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('ς', 'σ')
    .replace(/[\s*_`'"‘’“”„«»\\>|•☐☑]+/g, '')
    .replace(/[‐-―]/g, '-');
}

/** The words alone, also without the marks of lists and headings. */
export function comparable(text: string): string {
  return normalise(text.replace(LIST_MARK, '')).replaceAll('#', '');
}

const withoutEmoji = (text: string) => comparable(text.replace(EMOJI_OR_FOOTNOTE, ''));

/** Returns a test of whether a quotation occurs in the Markdown, in its source or its rendered text. */
export function quotedIn(markdown: string): (quotation: string) => boolean {
  const shown = renderedText(markdown);
  const lines = new Set(shown.split('\n').map(comparable));
  const forms = [normalise, comparable, withoutEmoji].map((form) => ({ form, texts: [markdown, shown].map(form) }));
  return (quotation) => {
    const words = comparable(quotation);
    if (/[\p{L}\p{N}]/u.test(words) && lines.has(words)) return true;
    // An ellipsis stands for words left out, and so does the mask that the model saw in place of a secret.
    const elided = quotation.replaceAll(MASK, '...');
    return forms.some(({ form, texts }) => texts.some((text) => containsInOrder(text, form(elided).split('...'))));
  };
}

function containsInOrder(text: string, pieces: string[]): boolean {
  if (!pieces.some((piece) => piece.length >= 2 && /[\p{L}\p{N}]/u.test(piece))) return false;
  let from = 0;
  return pieces.every((piece) => {
    const at = text.indexOf(piece, from);
    from = at + piece.length;
    return at >= 0;
  });
}

/**
 * The checklist items that no quotation covers. A quotation covers one item at most, and none if it
 * also occurs in `rest`, the text around the items.
 */
export function unquoted(items: string[], quotations: string[], rest: string): string[] {
  const inRest = quotedIn(rest);
  const wordsOf = (text: string) => withoutEmoji(renderedText(text)) || withoutEmoji(text);
  const all = items.map((item) => ({ item, words: wordsOf(item), says: quotedIn(item) }));
  const handled = quotations.flatMap((quotation) => {
    const quoted = wordsOf(quotation);
    const same = all.filter(({ words }) => words === quoted);
    if (same.length > 0 || inRest(quotation)) return same;
    const around = all.filter(({ says }) => says(quotation));
    const near = around.length > 0 ? around : all.filter(({ words }) => words && quoted.includes(words));
    return near.length === 1 ? near : [];
  });
  return all.filter((entry) => entry.words !== '' && !handled.includes(entry)).map(({ item }) => item);
}
