import { posix } from 'node:path';
import { diffArrays } from 'diff';
import { addedLines, type FileDiff } from '../diff/parse.js';
import { indexTrackedFiles, resolveReportPath } from '../formats/paths.js';
import type { CoverageReport, LineHits } from '../formats/report.js';
import { isTestFile } from '../guards/test-files.js';
import type { Observation } from './runs.js';

const MAX_MERGED_EDITS = 5000;
const NEVER_INSTRUMENTED = /(?:^|\/)(?:\.|(?:setup|noxfile)\.py$|build\.rs$)|\.config\.\w+$|\.d\.[cm]?ts$/;

/** All reports merged, by tracked path. */
export function hitsByPath(
  { reports, root }: Observation<CoverageReport>,
  paths: string[],
  workingDirectory: string,
): Map<string, LineHits> {
  const tracked = indexTrackedFiles(paths);
  const merged = new Map<string, LineHits>();
  for (const { files, sourceRoots } of reports) {
    for (const [reported, lines] of files) {
      const path = resolveReportPath(reported, tracked, { root, workingDirectory, sourceRoots });
      if (path === null) continue;
      const hits = merged.get(path) ?? new Map<number, boolean>();
      for (const [line, hit] of lines) hits.set(line, hit || hits.get(line) === true);
      merged.set(path, hits);
    }
  }
  return merged;
}

/** Changed code that a report leaves out though it covers its neighbours, as when no test loads the file. */
export function unreportedFiles(files: FileDiff[], hits: Map<string, LineHits>): string[] {
  const kindOf = (path: string) => `${path.includes('/') ? path.split('/')[0] : ''} ${posix.extname(path)}`;
  const reportedKinds = new Set([...hits.keys()].map(kindOf));
  const addsCode = (file: FileDiff) =>
    addedLines(file).some(({ text }) => text.includes('(') && !/^\s*(?:\/\/|\/?\*|#)/.test(text));
  return files
    .filter(
      ({ path }) =>
        !hits.has(path) && reportedKinds.has(kindOf(path)) && !isTestFile(path) && !NEVER_INSTRUMENTED.test(path),
    )
    .filter(addsCode)
    .map(({ path }) => path);
}

/** Renumbers hits from the text that was measured to head's; null unless every changed line is in both. */
export function renumber(hits: LineHits, measured: string, head: string, changed: number[]): LineHits | null {
  const parts = diffArrays(measured.split(/\r?\n/), head.split(/\r?\n/), { maxEditLength: MAX_MERGED_EDITS });
  if (!parts) return null;
  const origins = new Map<number, number>();
  let [from, to] = [1, 1];
  for (const { added, removed, count } of parts) {
    if (!added && !removed) for (let step = 0; step < count; step++) origins.set(to + step, from + step);
    if (!added) from += count;
    if (!removed) to += count;
  }
  if (!changed.every((line) => origins.has(line))) return null;
  return new Map(
    [...origins].flatMap(([line, origin]) => (hits.has(origin) ? [[line, hits.get(origin) === true] as const] : [])),
  );
}
