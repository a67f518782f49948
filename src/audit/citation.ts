import { z } from 'zod';
import { addedLines, type FileDiff, removedLines } from '../diff/parse.js';
import type { CitedLines } from '../result.js';
import { clipEnd } from '../text/clip.js';
import { revealInvisible } from '../text/invisible.js';
import { MASK } from '../text/redact.js';
import type { Change } from '../workspace/tree.js';
import { GUTTER, splitLines } from '../context/listing.js';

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

export type Confirmed = { ok: true; lines: CitedLines } | { ok: false; problem: string };

/** Finds the quotation in the cited file. Models miscount, so the line numbers are corrected to where it stands. */
export async function confirmCitation(citation: Citation, change: Change): Promise<Confirmed> {
  const cited = citation.path.replace(/^\.\//, '');
  const file = change.files.find(({ path }) => path === cited) ?? change.files.find(({ oldPath }) => oldPath === cited);
  const pieces = citation.quote
    .replaceAll(MASK, '…')
    .split(/\n|…/)
    .map((line) => squeeze(line.replace(GUTTER, '')))
    .filter((line) => line !== '' && line !== '...');
  if (!/[\p{L}\p{N}].*[\p{L}\p{N}]/u.test(pieces.join(' ')))
    return { ok: false, problem: `The quote for ${cited} holds no code.` };

  const lines = citation.removed
    ? await findRemoved(citation, pieces, file, change)
    : await findPresent(citation, pieces, file?.path ?? cited, file, change);
  const where = citation.removed
    ? `The change removes no line of ${cited} that says`
    : `No line of ${cited} after the change says`;
  return lines ? { ok: true, lines } : { ok: false, problem: `${where}: ${clipEnd(citation.quote, 200)}` };
}

async function findPresent(
  citation: Citation,
  pieces: string[],
  path: string,
  file: FileDiff | undefined,
  change: Change,
): Promise<CitedLines | undefined> {
  const content = await change.head.read(path);
  const found = content.kind === 'text' && locate(splitLines(content.text), pieces, citation);
  if (!found) return undefined;
  const { start, end } = found;
  const changed =
    file !== undefined &&
    (addedLines(file).some(({ newLine }) => newLine >= start && newLine <= end) ||
      removedLines(file).some(({ newLine }) => newLine > start && newLine <= end));
  return { kind: 'lines', path, side: 'head', ...found, changed };
}

async function findRemoved(
  citation: Citation,
  pieces: string[],
  file: FileDiff | undefined,
  change: Change,
): Promise<CitedLines | undefined> {
  if (!file) return undefined;
  const content = await change.base.read(file.oldPath);
  const found = content.kind === 'text' && locate(splitLines(content.text), pieces, citation);
  if (!found || !removedLines(file).some(({ oldLine }) => oldLine >= found.start && oldLine <= found.end))
    return undefined;
  return { kind: 'lines', path: file.oldPath, side: 'base', ...found, changed: true };
}

function locate(
  lines: string[],
  pieces: string[],
  cited: Citation,
): Pick<CitedLines, 'start' | 'end' | 'quote'> | undefined {
  const squeezed = lines.map((line) => squeeze(revealInvisible(line)));
  const distance = (line: number) => Math.max(cited.start - line, line - cited.end, 0);
  const starts = squeezed.flatMap((line, index) => (line.includes(pieces[0] ?? '') ? [index + 1] : []));

  for (const start of starts.toSorted((a, b) => distance(a) - distance(b))) {
    const end = lastLineOf(squeezed, pieces, start);
    if (end === undefined) continue;
    const quote = clipEnd(
      lines
        .slice(start - 1, end)
        .join('\n')
        .trim(),
      MAX_QUOTE_CHARACTERS,
    );
    const holds = cited.start >= 1 && cited.start <= start && end <= cited.end && cited.end <= lines.length;
    const sound =
      holds &&
      Number.isInteger(cited.start) &&
      Number.isInteger(cited.end) &&
      cited.end - cited.start < MAX_CITED_LINES;
    return sound ? { start: cited.start, end: cited.end, quote } : { start, end, quote };
  }
  return undefined;
}

/** Where the pieces end, if they all follow in order from line `start`. */
function lastLineOf(lines: string[], pieces: string[], start: number): number | undefined {
  let index = start - 1;
  let column = 0;
  for (const piece of pieces) {
    let at = lines[index]?.indexOf(piece, column) ?? -1;
    while (at < 0 && ++index < Math.min(lines.length, start + MAX_CITED_LINES)) at = lines[index]?.indexOf(piece) ?? -1;
    if (at < 0) return undefined;
    column = at + piece.length;
  }
  return index + 1;
}

function squeeze(line: string): string {
  return line.replace(/\s+/g, ' ').trim();
}
