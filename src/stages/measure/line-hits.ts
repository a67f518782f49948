import { addedLines, type FileDiff } from '../../core/diff/parse.js';
import { guessToolFolder, indexTrackedFiles, nearestToReport, resolveReportPath } from '../../core/formats/paths.js';
import { type CoverageReport, type LineHits, linesOf, recordLine } from '../../core/formats/report.js';
import { isTestSource } from '../../core/guards/test-code.js';
import { blankComments } from '../../core/stacks/comments.js';
import { hasAmbiguousTestName, isKind } from '../../core/stacks/file-kind.js';
import { openFolder, readText } from '../../core/stacks/folder.js';
import { STACKS } from '../../core/stacks/stacks.js';
import { continuationLines, programLanguageOf, hasExecutableCode } from '../../core/stacks/statements.js';
import type { Tree } from '../../adapters/workspace/tree.js';
import type { Comparison, ToHeadLine } from './comparison.js';
import type { CheckRun } from './runs.js';

/** All reports merged, by tracked path. */
export async function hitsByPath(
  { reports, root }: CheckRun<CoverageReport>,
  tree: Tree,
  workingDirectory: string,
): Promise<Map<string, LineHits>> {
  const folder = await openFolder(tree, '');
  const tracked = indexTrackedFiles(folder.paths);
  const merged = new Map<string, LineHits>();
  for (const { files, sourceRoots, path: reportPath } of reports) {
    const names = [...files.keys()];
    const place = { root, workingDirectory, sourceRoots, reportPath };
    const hints = { ...place, workingDirectory: guessToolFolder(names, tracked, place) };
    const declared = await Promise.all(
      [...STACKS.values()].map(async (stack) => [...((await stack.resolveReportNames?.(names, folder)) ?? [])]),
    );
    const candidates = new Map(declared.flat());
    for (const [reported, lines] of files) {
      const known = candidates.get(reported);
      const path = known ? nearestToReport(known, reportPath) : resolveReportPath(reported, tracked, hints);
      if (path === null) continue;
      const hits = linesOf(merged, path);
      for (const [line, hit] of lines) recordLine(hits, line, hit);
    }
  }
  return merged;
}

/** Whether each added line that can be executed ran, by file. */
export async function changedLineHits(
  { files, head }: Comparison,
  hits: Map<string, LineHits>,
  toHead: ToHeadLine,
): Promise<Map<string, LineHits>> {
  const measured = await withoutTests(
    files.filter(({ path }) => hits.has(path)),
    head,
  );
  const entries = measured.map(async (file) => {
    const onHead: LineHits = new Map(
      [...(hits.get(file.path) ?? [])].map(([line, hit]) => [toHead(file.path, line) ?? 0, hit]),
    );
    const added = addedLines(file).map(({ newLine }) => newLine);
    if (added.some((line) => !onHead.has(line)) && [...onHead.values()].includes(false)) {
      markContinuations(file.path, (await codeOf(head, file.path)).split('\n'), onHead);
    }
    return [
      file.path,
      new Map(added.filter((line) => onHead.has(line)).map((line) => [line, onHead.get(line) === true])),
    ] as const;
  });
  return new Map(await Promise.all(entries));
}

/**
 * Most tools list only a statement's first line. If that line did not run, mark the statement's other lines as
 * uncovered too.
 */
function markContinuations(path: string, lines: string[], hits: LineHits): void {
  for (let line = 1; line <= lines.length; line++) {
    if (hits.get(line) !== false) continue;
    for (const next of continuationLines(path, lines, line)) {
      if (hits.get(next) === true) break;
      if (/[\p{L}\d]/u.test(lines[next - 1] ?? '')) hits.set(next, false);
      line = next;
    }
  }
}

export interface Unreported {
  path: string;
  /** No report covers its language at all. */
  isInUnreportedLanguage: boolean;
}

const AUXILIARY_FOLDER = /(?:^|\/)(?:scripts?|tools?|examples?|samples?|demos?|docs?|bench(?:es|marks?)?|bin)\//;

/** Files that gain code and that no report lists, as when no test loads them. */
export async function unreportedFiles({ files, head }: Comparison, hits: Map<string, LineHits>): Promise<Unreported[]> {
  const languages = new Set([...hits.keys()].map(programLanguageOf));
  const topFolder = (path: string) => (path.includes('/') ? path.split('/')[0] : '');
  const folders = new Set([...hits.keys()].map(topFolder));
  const found = (await withoutTests(files, head)).map(async (file): Promise<Unreported[]> => {
    const { path } = file;
    const language = programLanguageOf(path);
    // Hardly anyone measures shell scripts.
    if (language === null || language === 'shell' || hits.has(path)) return [];
    if (isKind(path, 'uninstrumented', 'check-settings', 'workflow', 'installed', 'generated')) return [];
    const isInUnreportedLanguage = !languages.has(language);
    if (
      !isInUnreportedLanguage &&
      !folders.has(topFolder(path)) &&
      (AUXILIARY_FOLDER.test(path) || !path.includes('/'))
    )
      return [];
    const code = await codeOf(head, path);
    const lines = code.split('\n');
    const addsCode = addedLines(file).some(({ newLine }) => /[\p{L}\d]/u.test(lines[newLine - 1] ?? ''));
    return addsCode && hasExecutableCode(path, code) ? [{ path, isInUnreportedLanguage }] : [];
  });
  return (await Promise.all(found)).flat();
}

async function withoutTests(files: FileDiff[], head: Tree): Promise<FileDiff[]> {
  const isTest = await Promise.all(
    files.map(async ({ path }) => isTestSource(path, hasAmbiguousTestName(path) ? await readText(head, path) : '')),
  );
  return files.filter((_, index) => !isTest[index]);
}

async function codeOf(tree: Tree, path: string): Promise<string> {
  return blankComments(path, await readText(tree, path));
}
