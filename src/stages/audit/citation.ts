import { z } from 'zod';
import { GUTTER, splitLines } from '../context/listing.js';
import { storedPath } from '../context/tools.js';
import { addedLines, type FileDiff, removedLines } from '../../core/diff/parse.js';
import type { CitedLines } from '../../core/result/requirement.js';
import { isKind } from '../../core/stacks/file-kind.js';
import { readText } from '../../core/stacks/folder.js';
import { clipEnd } from '../../core/text/clip.js';
import { revealInvisible } from '../../core/text/invisible.js';
import { MASK } from '../../core/text/redact.js';
import type { Change, Tree } from '../../adapters/workspace/tree.js';

const MAX_CITED_LINES = 120;
const MAX_QUOTE_CHARACTERS = 400;

export const citationSchema = z.object({
  path: z.string(),
  start: z.number(),
  end: z.number(),
  quote: z.string(),
  removed: z.boolean(),
});
export type Citation = z.infer<typeof citationSchema>;

/** `isComment` is true if the whole quotation is inside comments or docstrings. */
export type Confirmed = { ok: true; lines: CitedLines; isComment: boolean } | { ok: false; problem: string };

/** The part of a line that a piece of the quotation takes up. */
interface Hit {
  line: number;
  from: number;
  to: number;
}

/** Finds the quotation in the cited file. Models miscount, so the line numbers are corrected to where it really is. */
export async function confirmCitation(citation: Citation, change: Change): Promise<Confirmed> {
  const cited = citation.path.replace(/^\.\//, '').normalize();
  const file =
    change.files.find(({ path }) => path.normalize() === cited) ??
    change.files.find(({ oldPath }) => oldPath.normalize() === cited);
  const pieces = citation.quote
    .normalize()
    .replaceAll(MASK, '…')
    .split(/\n|…/)
    .map((line) => collapseSpaces(line.replace(GUTTER, '')))
    .filter((line) => line !== '' && line !== '...');
  if (!/[\p{L}\p{N}].*[\p{L}\p{N}]/u.test(pieces.join(' ')))
    return { ok: false, problem: `The quote for ${cited} contains no code.` };

  const side = citation.removed ? 'base' : 'head';
  const path = (citation.removed ? file?.oldPath : file?.path) ?? (await storedPath(change[side], cited));
  const found =
    (await change[side].read(path)).kind === 'too-large'
      ? await locateBySearch(path, change[side], pieces)
      : await locate(path, await readText(change[side], path), pieces, citation);
  const changed = !!found && !!file && touches(file, side, found.place);
  if (found && (changed || !citation.removed))
    return { ok: true, lines: { kind: 'lines', path, side, ...found.place, changed }, isComment: found.isComment };
  const where = citation.removed
    ? `The change removes no line of ${cited} that says`
    : `No line of ${cited} after the change says`;
  return { ok: false, problem: `${where}: ${clipEnd(citation.quote, 200)}` };
}

function touches(file: FileDiff, side: CitedLines['side'], { start, end }: { start: number; end: number }): boolean {
  if (side === 'base') return removedLines(file).some(({ oldLine }) => oldLine >= start && oldLine <= end);
  return (
    addedLines(file).some(({ newLine }) => newLine >= start && newLine <= end) ||
    removedLines(file).some(({ newLine }) => newLine > start && newLine <= end)
  );
}

/** A file above the read limit can only be searched, so only a quotation within one line is found. */
async function locateBySearch(path: string, tree: Tree, [first = '', ...rest]: string[]) {
  const { matches } = await tree.search(first, path);
  const match = matches.find((each) => each.path === path && rest.every((piece) => each.text.includes(piece)));
  return match ? { place: { start: match.line, end: match.line, quote: match.text.trim() }, isComment: false } : null;
}

/** Finds the occurrence nearest to the cited lines. If two are equally near, code wins over a comment. */
async function locate(path: string, text: string, pieces: string[], cited: Citation) {
  const lines = splitLines(text);
  const readable = revealInvisible(lines.join('\n').normalize());
  const collapsed = readable.split('\n').map(collapseSpaces);
  const distance = (line: number) => Math.max(cited.start - line, line - cited.end, 0);
  const places = collapsed.flatMap((line, index) => {
    const hits = line.includes(pieces[0] ?? '') ? hitsFrom(collapsed, pieces, index) : null;
    return hits ? { hits, start: index + 1, end: (hits.at(-1)?.line ?? index) + 1 } : [];
  });
  if (places.length === 0) return null;

  // Loaded on demand, because the grammars are large and many runs cite nothing.
  const { blankComments, isDirective } = await import('../../core/stacks/comments.js');
  const code = (isKind(path, 'prose') ? readable : blankComments(path, readable)).split('\n');
  const isCode = ({ line, from, to }: Hit) =>
    /[\p{L}\p{N}]/u.test(collapseSpaces(code[line] ?? '').slice(from, to)) || isDirective(collapsed[line] ?? '');
  const { start, end, isComment } = places
    .map((place) => ({ ...place, isComment: !place.hits.some(isCode) }))
    .reduce((a, b) => ((distance(b.start) - distance(a.start) || +b.isComment - +a.isComment) < 0 ? b : a));

  const quoted = lines.slice(start - 1, end).join('\n');
  const containsQuote = cited.start >= 1 && cited.start <= start && end <= cited.end && cited.end <= lines.length;
  const isValidRange =
    containsQuote && [cited.start, cited.end].every(Number.isInteger) && cited.end - cited.start < MAX_CITED_LINES;
  const range = isValidRange ? { start: cited.start, end: cited.end } : { start, end };
  return { place: { ...range, quote: clipEnd(quoted.trim(), MAX_QUOTE_CHARACTERS) }, isComment };
}

/** Returns null unless all pieces occur in order, starting on the line at index `first`. */
function hitsFrom(lines: string[], pieces: string[], first: number): Hit[] | null {
  const hits: Hit[] = [];
  const limit = Math.min(lines.length, first + 1 + MAX_CITED_LINES);
  let line = first;
  for (const piece of pieces) {
    let from = lines[line]?.indexOf(piece, hits.at(-1)?.to) ?? -1;
    while (from < 0 && ++line < limit) from = lines[line]?.indexOf(piece) ?? -1;
    if (from < 0) return null;
    hits.push({ line, from, to: from + piece.length });
  }
  return hits;
}

function collapseSpaces(line: string): string {
  return line.replace(/\s+/g, ' ').trim();
}
