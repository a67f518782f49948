import { readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { addedLines, type FileDiff } from '../../core/diff/parse.js';
import { MAX_REPORT_BYTES, REPORT_TOO_LARGE } from '../../core/formats/limits.js';
import { decodeReport } from '../../core/formats/read.js';
import { statInside, walk } from './files.js';
import { checkoutFiles, MAX_FILE_BYTES } from './git.js';
import type { ReportFile } from './runner.js';

/** Reports that an earlier step left in the checkout. */
export interface ExistingReports {
  root: string;
  /** Returns a cause instead if the reports cannot belong to the change in `files`. */
  read(matches: (path: string) => boolean, files: FileDiff[]): Promise<ReportFile[] | { cause: string }>;
  /** A file's text in the checkout, which may be at the merge commit instead of head. */
  source(path: string): string | null;
}

export function existingReports(checkout: string | null, env: NodeJS.ProcessEnv = process.env): ExistingReports | null {
  if (checkout === null) return null;
  const root = realpathSync(checkout);
  const source = (path: string) => {
    const found = statInside(root, path);
    return found?.isFile() && found.size <= MAX_FILE_BYTES ? readFileSync(join(root, path), 'utf8') : null;
  };
  const lacksChange = (file: FileDiff) => {
    const lines = new Set(
      source(file.path)
        ?.split('\n')
        .map((line) => line.trim()),
    );
    return file.kind === 'text' && addedLines(file).some(({ text }) => !lines.has(text.trim()));
  };

  async function read(matches: (path: string) => boolean, files: FileDiff[]): ReturnType<ExistingReports['read']> {
    const paths = [...walk(root, (path) => !/(?:^|\/)(?:\.git|node_modules)$/.test(path))]
      .map(([path]) => path)
      .filter(matches);
    if (paths.length === 0) return [];
    const tracked = new Set(await checkoutFiles(root));
    const committed = paths.find((path) => tracked.has(path));
    if (committed)
      return {
        cause: `${committed} is committed, so it does not show the result of a run. Have CI write the report to an untracked path.`,
      };
    // A workflow may download the change's reports into a checkout of the default branch.
    const absent = env.GITHUB_ACTIONS ? undefined : files.find(lacksChange);
    if (absent)
      return {
        cause: `The checkout lacks the change to ${absent.path}, so its reports are about other code. Check out the head and write them again.`,
      };
    return findStaleReport(root, paths, files) ?? readReportFiles(root, paths);
  }

  return {
    root,
    source,
    read: (matches, files) =>
      read(matches, files).catch((error: Error) => ({
        cause: `Cannot search the checkout for reports (${error.message}). Check its permissions.`,
      })),
  };
}

function findStaleReport(root: string, reports: string[], files: FileDiff[]): { cause: string } | null {
  const modifiedAt = (path: string) => statInside(root, path)?.mtimeMs ?? 0;
  const oldest = reports.reduce((a, b) => (modifiedAt(a) <= modifiedAt(b) ? a : b));
  const isReport = new Set(reports);
  const newer = files.find(
    ({ path, kind }) => kind === 'text' && !isReport.has(path) && modifiedAt(path) > modifiedAt(oldest),
  );
  return newer
    ? {
        cause: `${oldest} is stale: it is older than ${newer.path}. Write it again, or download it after the checkout step.`,
      }
    : null;
}

const MAX_TOTAL_BYTES = 2 * MAX_REPORT_BYTES;

/** Reads the regular files among `paths`, and ignores symlinks and pipes. */
export function readReportFiles(root: string, paths: string[]): ReportFile[] | { cause: string } {
  const files = paths.toSorted().flatMap((path) => {
    const found = statInside(root, path);
    return found?.isFile() ? [{ path, size: found.size }] : [];
  });
  const oversized = files.find(({ size }) => size > MAX_REPORT_BYTES);
  if (oversized) return { cause: `Cannot read ${oversized.path}. ${REPORT_TOO_LARGE}` };
  if (files.reduce((sum, { size }) => sum + size, 0) > MAX_TOTAL_BYTES) {
    return { cause: `The reports come to more than ${MAX_TOTAL_BYTES / 1024 / 1024} MiB. Narrow the report globs.` };
  }
  const reports: ReportFile[] = [];
  for (const { path } of files) {
    const text = decodeReport(readFileSync(join(root, path)));
    if (typeof text !== 'string') return { cause: `Cannot read ${path}. ${text.cause}` };
    reports.push({ path, text });
  }
  return reports;
}
