import { posix } from 'node:path';
import { addedLines, type FileDiff } from '../diff/parse.js';
import { indexTrackedFiles, resolveReportPath } from '../formats/paths.js';
import type { CoverageReport, LineHits } from '../formats/report.js';
import { isKind, isTestFile } from '../stacks/file-kind.js';
import type { Observation } from './runs.js';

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
        !hits.has(path) && reportedKinds.has(kindOf(path)) && !isTestFile(path) && !isKind(path, 'uninstrumented'),
    )
    .filter(addsCode)
    .map(({ path }) => path);
}
