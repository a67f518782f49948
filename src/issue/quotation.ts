/** Keeps the words and drops what a copyist changes: case, spacing, Markdown marks and the style of quotes. */
export function comparable(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^[ \t>]*(?:[-*+]|\d+[.)])[ \t]+(?:\[[ x]\])?/gm, '')
    .replace(/[\s*_`'"‘’“”„«»\\#>]+/g, '')
    .replace(/[‐-―]/g, '-');
}

/** A test of whether `source` says a quotation. An ellipsis may stand for words left out. */
export function quotedIn(source: string): (quotation: string) => boolean {
  const text = comparable(source);
  return (quotation) => {
    const pieces = comparable(quotation).split('...').filter(Boolean);
    if (!pieces.some((piece) => piece.length >= 2 && /[\p{L}\p{N}]/u.test(piece))) return false;
    let from = 0;
    return pieces.every((piece) => {
      const at = text.indexOf(piece, from);
      from = at + piece.length;
      return at >= 0;
    });
  };
}
