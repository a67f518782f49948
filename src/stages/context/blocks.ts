import { definedIn } from '../../core/stacks/definitions.js';

/** In lines. A function up to this length stays in one block. */
const LONGEST_BLOCK = 90;
/** Loose statements are gathered into blocks of about this many lines. */
const USUAL_BLOCK = 30;
const MAX_NESTING = 8;
const CONTINUES = /^\s*(?:[)\]}{.]|<\/|end\b|(?:else|elif|except|finally|where)\b)/;
const LEADS_IN = /^\s*(?:@|#|\/\/|\/\*|\*|--)/;

/** Lines count from 1. */
export interface Span {
  start: number;
  end: number;
}

/**
 * Splits a file into the units that a reader takes in whole: a function, a table, a part of a template. It goes by
 * indentation, so it also works for unnamed functions and for files in no known language.
 */
export function blocksOf(lines: string[]): Span[] {
  const depths = lines.map((line) => line.search(/\S/));
  const lengthOf = ({ start, end }: Span) => end - start + 1;
  const isDefinition = ({ start, end }: Span) => {
    const header = lines.slice(start - 1, end).find((line) => line.trim() && !LEADS_IN.test(line));
    return end - start > 3 && definedIn(header ?? '') !== null;
  };

  function split(span: Span, outerDepth: number, nesting: number): Span[] {
    const opens = (line: number) => (depths[line - 1] ?? -1) > outerDepth && !CONTINUES.test(lines[line - 1] ?? '');
    let depth = Infinity;
    for (let line = span.start; line <= span.end; line++)
      if (opens(line)) depth = Math.min(depth, depths[line - 1] ?? 0);
    if (depth === Infinity || nesting > MAX_NESTING) return evenParts(span);

    const starts = [span.start];
    for (let line = span.start + 1; line <= span.end; line++)
      if (depths[line - 1] === depth && opens(line) && !LEADS_IN.test(lines[line - 2] ?? '')) starts.push(line);
    const blocks: Span[] = [];
    let loose: Span | null = null;
    for (const [index, start] of starts.entries()) {
      const piece = { start, end: (starts[index + 1] ?? span.end + 1) - 1 };
      if (lengthOf(piece) > LONGEST_BLOCK) {
        for (const inner of split(piece, depth, nesting + 1)) blocks.push(inner);
        loose = null;
      } else if (isDefinition(piece)) {
        blocks.push(piece);
        loose = null;
      } else if (loose && lengthOf(loose) + lengthOf(piece) <= USUAL_BLOCK) loose.end = piece.end;
      else blocks.push((loose = piece));
    }
    return blocks;
  }
  return split({ start: 1, end: lines.length }, -1, 0);
}

function evenParts({ start, end }: Span): Span[] {
  return Array.from({ length: Math.ceil((end - start + 1) / USUAL_BLOCK) }, (_, index) => ({
    start: start + index * USUAL_BLOCK,
    end: Math.min(end, start + (index + 1) * USUAL_BLOCK - 1),
  }));
}
