import { excerpt, malformed, MAX_GO_BLOCK_LINES, MAX_GO_PROFILE_LINES, UnreadableReportError } from './limits.js';
import { type CoverageReport, forEachLine, type LineHits, recordLine } from './report.js';

interface Span {
  start: number;
  end: number;
  ran: boolean;
}

// What follows the path: startLine.column,endLine.column statements count
const BLOCK = /^(\d+)\.\d+,(\d+)\.\d+\s+\d+\s+(\d+)$/;

export function readGoCover(text: string): CoverageReport {
  const blocksOf = blocksByFile(text);
  let lineCount = 0;
  for (const blocks of blocksOf.values()) {
    blocks.sort((a, b) => a.start - b.start);
    for (const { start, end } of mergeOverlaps(blocks)) lineCount += end - start + 1;
  }
  if (lineCount > MAX_GO_PROFILE_LINES) {
    throw new UnreadableReportError(
      `Its blocks span more than ${MAX_GO_PROFILE_LINES} lines in all. Narrow -coverpkg.`,
    );
  }
  const files = new Map([...blocksOf].map(([path, blocks]) => [path, expand(blocks)]));
  return { kind: 'coverage', format: 'gocover', files, sourceRoots: [] };
}

function blocksByFile(text: string): Map<string, Span[]> {
  const files = new Map<string, Span[]>();
  forEachLine(text, (line) => {
    // Profiles that were joined end to end repeat their header.
    if (line.startsWith('mode:')) return;
    const colon = line.lastIndexOf(':');
    const fields = colon > 0 ? BLOCK.exec(line.slice(colon + 1)) : null;
    if (!fields) throw malformed('Go coverage', `${excerpt(line)} is not a block`);
    const block = { start: Number(fields[1]), end: Number(fields[2]), ran: Number(fields[3]) > 0 };
    // A //line directive in generated code can put a block's end before its start.
    block.end = Math.max(block.start, block.end);
    if (!(block.end - block.start < MAX_GO_BLOCK_LINES)) {
      throw new UnreadableReportError(
        `The block ${excerpt(line)} spans more than ${MAX_GO_BLOCK_LINES} lines. Leave that package out with -coverpkg.`,
      );
    }
    const path = line.slice(0, colon);
    const blocks = files.get(path);
    if (blocks) blocks.push(block);
    else files.set(path, [block]);
  });
  return files;
}

/** With -coverpkg, every test binary repeats every block. Merging them first means that each line is visited once. */
function mergeOverlaps(sorted: Span[]): Span[] {
  const merged: Span[] = [];
  for (const block of sorted) {
    const last = merged.at(-1);
    if (last && block.start <= last.end + 1) last.end = Math.max(last.end, block.end);
    else merged.push({ ...block });
  }
  return merged;
}

function expand(sorted: Span[]): LineHits {
  const [found, hit] = [mergeOverlaps(sorted), mergeOverlaps(sorted.filter((block) => block.ran))];
  const lines: LineHits = new Map();
  for (const { start, end } of found) for (let line = start; line <= end; line++) recordLine(lines, line, false);
  for (const { start, end } of hit) for (let line = start; line <= end; line++) recordLine(lines, line, true);
  return lines;
}
