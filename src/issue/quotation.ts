import { MASK } from '../text/redact.js';

/** Keeps the words and drops what a copyist changes: case, spacing, Markdown marks and the style of quotes. */
export function comparable(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^[ \t>]*(?:[-*+]|\d+[.)])[ \t]+(?:\[[ x]\])?/gm, '')
    .replace(/[\s*_`'"‘’“”„«»\\#>]+/g, '')
    .replace(/[‐-―]/g, '-');
}

/** An ellipsis stands for words left out, and so does the mask that the model saw in place of a secret. */
export function piecesOf(quotation: string): string[] {
  return comparable(quotation.replaceAll(MASK, '...')).split('...').filter(Boolean);
}

/** A test of whether `source` says a quotation. */
export function quotedIn(source: string): (quotation: string) => boolean {
  const text = comparable(source);
  return (quotation) => {
    const pieces = piecesOf(quotation);
    if (!pieces.some((piece) => piece.length >= 2 && /[\p{L}\p{N}]/u.test(piece))) return false;
    let from = 0;
    return pieces.every((piece) => {
      const at = text.indexOf(piece, from);
      from = at + piece.length;
      return at >= 0;
    });
  };
}
