import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MAX_REPORT_BYTES, TOO_LARGE } from '../formats/limits.js';
import { statInside } from './files.js';
import type { ReportFile } from './runner.js';

const MAX_TOTAL_BYTES = 2 * MAX_REPORT_BYTES;

/** Reads those of `paths` that are plain files: a symlink or a pipe is no report. */
export function readReportFiles(root: string, paths: string[]): ReportFile[] | { cause: string } {
  const files = paths.toSorted().flatMap((path) => {
    const found = statInside(root, path);
    return found?.isFile() ? [{ path, size: found.size }] : [];
  });
  const oversized = files.find(({ size }) => size > MAX_REPORT_BYTES);
  if (oversized) return { cause: `Cannot read ${oversized.path}. ${TOO_LARGE}` };
  if (files.reduce((sum, { size }) => sum + size, 0) > MAX_TOTAL_BYTES) {
    return { cause: `The reports come to more than ${MAX_TOTAL_BYTES / 1024 / 1024} MiB. Narrow the report globs.` };
  }
  return files.map(({ path }) => ({ path, text: readFileSync(join(root, path), 'utf8') }));
}
