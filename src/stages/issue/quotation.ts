import { MASK } from '../../core/text/redact.js';
import { renderedText } from '../../core/text/markdown.js';

const LIST_MARK = /^[ \t>]*(?:[-*+]|\d+[.)])[ \t]+(?:\[[ x]\])?/gim;
// An emoji is written as a code and seen as a picture, and a footnote's mark is seen as a small number.
const ORNAMENT = /:[\w+-]{1,40}:|\[\^[^\]]{1,40}\]|[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{RI}\ufe0f\u200d]/gu;

/** Drops what a copyist changes: case, spacing, Markdown marks and the style of quotes. */
function squeezed(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('ς', 'σ')
    .replace(/[\s*_`'"‘’“”„«»\\>|•☐☑]+/g, '')
    .replace(/[‐-―]/g, '-');
}

/** The words alone, also without the marks of lists and headings. */
export function comparable(text: string): string {
  return squeezed(text.replace(LIST_MARK, '')).replaceAll('#', '');
}

const unadorned = (text: string) => comparable(text.replace(ORNAMENT, ''));

/** A test of whether the Markdown says a quotation, as it is written or as a reader sees it. */
export function quotedIn(markdown: string): (quotation: string) => boolean {
  const shown = renderedText(markdown);
  const lines = new Set(shown.split('\n').map(comparable));
  const forms = [squeezed, comparable, unadorned].map((form) => ({ form, texts: [markdown, shown].map(form) }));
  return (quotation) => {
    const words = comparable(quotation);
    if (/[\p{L}\p{N}]/u.test(words) && lines.has(words)) return true;
    // An ellipsis stands for words left out, and so does the mask that the model saw in place of a secret.
    const elided = quotation.replaceAll(MASK, '...');
    return forms.some(({ form, texts }) => texts.some((text) => holds(text, form(elided).split('...'))));
  };
}

function holds(text: string, pieces: string[]): boolean {
  if (!pieces.some((piece) => piece.length >= 2 && /[\p{L}\p{N}]/u.test(piece))) return false;
  let from = 0;
  return pieces.every((piece) => {
    const at = text.indexOf(piece, from);
    from = at + piece.length;
    return at >= 0;
  });
}

/**
 * The checklist items that no quotation stands for. A quotation stands for one item at most, and for none if it
 * could as well come from `rest`, the text around the items.
 */
export function unquoted(items: string[], quotations: string[], rest: string): string[] {
  const inRest = quotedIn(rest);
  const wordsOf = (text: string) => unadorned(renderedText(text)) || unadorned(text);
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
