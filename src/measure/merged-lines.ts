import { diffArrays } from 'diff';
import { addedLines } from '../diff/parse.js';
import type { ExistingReports } from '../workspace/existing-reports.js';
import type { Comparison } from './exit-code.js';

const MAX_MERGED_EDITS = 5000;

/** Head's number for a line of a report; undefined for a line that head lacks. */
export type ToHeadLine = (path: string, line: number) => number | undefined;

/**
 * A report that was found in `checkout` may be about the merge commit, whose lines differ from head's.
 * Without `checkout` it was written for head.
 */
export async function headLines(
  { files, head }: Comparison,
  checkout: ExistingReports | null,
  isReported: (path: string) => boolean,
): Promise<ToHeadLine | { cause: string }> {
  if (checkout === null) return (_, line) => line;
  const byPath = new Map<string, Map<number, number>>();
  for (const file of files.filter(
    ({ path, kind, status }) => isReported(path) && kind === 'text' && status !== 'removed',
  )) {
    const content = await head.read(file.path);
    const lines = commonLines(checkout.source(file.path) ?? '', content.kind === 'text' ? content.text : '');
    const matched = new Set(lines.values());
    if (addedLines(file).some(({ newLine }) => !matched.has(newLine))) {
      return {
        cause: `The report's lines in ${file.path} cannot be matched to head. Check out the commit that the report was written for.`,
      };
    }
    byPath.set(file.path, lines);
  }
  return (path, line) => (byPath.has(path) ? byPath.get(path)?.get(line) : line);
}

function commonLines(measured: string, head: string): Map<number, number> {
  const parts = diffArrays(measured.split(/\r?\n/), head.split(/\r?\n/), { maxEditLength: MAX_MERGED_EDITS }) ?? [];
  const lines = new Map<number, number>();
  let [from, to] = [1, 1];
  for (const { added, removed, count } of parts) {
    if (!added && !removed) for (let step = 0; step < count; step++) lines.set(from + step, to + step);
    if (!added) from += count;
    if (!removed) to += count;
  }
  return lines;
}
