import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import picomatch from 'picomatch';
import { orderedMatcher } from '../text/glob.js';

/** The tracked files, indexed so that resolving a path costs its length, however many files there are. */
export interface TrackedFiles {
  paths: Set<string>;
  /** Each trailing run of segments, with the files that end in it. */
  bySuffix: Map<string, string[]>;
}

export interface PathHints {
  /** The absolute folder in which the repository was checked out when the report was written. */
  root?: string;
  /** The folder in which the tool ran, relative to the repository. */
  workingDirectory?: string;
  sourceRoots?: readonly string[];
  /** The report's path in the repository. */
  reportPath?: string;
}

// Installed code often ends in the same names as the project's own (`lib/index.js`).
const INSTALLED = /(?:^|\/)(?:node_modules|site-packages|dist-packages|pkg\/mod|\.cargo\/registry)\//;

// On a CI machine, an absolute path may well have the checkout itself in a folder called `build`.
const BUILD_OUTPUT = /(?:^|\/)dist\/$|^(?!\/)(?:.*\/)?(?:build|out)\/$/;

export function indexTrackedFiles(paths: Iterable<string>): TrackedFiles {
  const tracked: TrackedFiles = { paths: new Set(paths), bySuffix: new Map() };
  for (const path of tracked.paths) {
    for (const suffix of suffixesOf(path)) {
      const files = tracked.bySuffix.get(suffix);
      if (files) files.push(path);
      else tracked.bySuffix.set(suffix, [path]);
    }
  }
  return tracked;
}

/**
 * Guesses the folder in which a report's tool ran. The candidates are the report's parent folders and the working
 * directory. The one under which most reported paths are tracked files wins, and the nearest wins a tie.
 */
export function guessToolFolder(
  reported: string[],
  tracked: TrackedFiles,
  { reportPath = '', workingDirectory = '.' }: PathHints,
): string {
  const parents = [...reportPath.matchAll(/\//g)].map(({ index }) => reportPath.slice(0, index)).reverse();
  const start = posix.join(workingDirectory, '/');
  const folders = [...parents.filter((folder) => !start.startsWith(`${folder}/`)), workingDirectory];
  const paths = reported.map(normalise).filter((path) => !isAbsolute(path));
  const found = folders.map((folder) => paths.filter((path) => tracked.paths.has(posix.join(folder, path))).length);
  const most = Math.max(...found);
  return most === 0 ? workingDirectory : (folders[found.indexOf(most)] ?? workingDirectory);
}

/** The file that shares the most parent folders with the report. Null if there is a tie. */
export function nearestToReport(files: string[], reportPath = ''): string | null {
  const folders = reportPath.split('/').slice(0, -1);
  const shared = files.map((file) => [...folders, null].findIndex((name, depth) => file.split('/')[depth] !== name));
  const most = shared.reduce((a, b) => Math.max(a, b), 0);
  return onlyOne(files.filter((_, index) => shared[index] === most));
}

/** The tracked file that a report means by `reported`, or null when there is none or it could be several. */
export function resolveReportPath(reported: string, tracked: TrackedFiles, hints: PathHints = {}): string | null {
  const path = normalise(reported);
  const root = hints.root === undefined ? null : posix.join(normalise(hints.root), '/');
  const directory = normalise(hints.workingDirectory ?? '.');
  const locate = (place: string) => {
    if (!isAbsolute(place)) return posix.join(directory, place);
    return root !== null && place.startsWith(root) ? place.slice(root.length) : place;
  };

  const direct = locate(path);
  if (isAbsolute(path) && direct !== path) return tracked.paths.has(direct) ? direct : null;
  if (isAbsolute(path)) return bySuffix(path, tracked, '.', hints.reportPath);

  const rooted = (hints.sourceRoots ?? []).map((source) => locate(posix.join(normalise(source), path)));
  const declared = rooted.filter((place) => tracked.paths.has(place));
  if (declared.length > 0) return onlyOne(declared);
  const foreign = rooted.filter(isAbsolute).flatMap((place) => longestTrackedSuffix(place, tracked) ?? []);
  const keepingPath = foreign.filter((file) => file.length >= path.length);
  if (keepingPath.length > 0) return onlyOne(keepingPath);

  if (tracked.paths.has(direct)) return direct;
  return bySuffix(path, tracked, directory, hints.reportPath);
}

/**
 * A report may leave out leading folders (a Java package), add some (another machine's checkout, a Go module), or both.
 * The longest ending that any tracked file shares decides.
 */
function bySuffix(path: string, tracked: TrackedFiles, directory: string, reportPath?: string): string | null {
  if (INSTALLED.test(path)) return longestTrackedSuffix(path, tracked, (file) => INSTALLED.test(file));
  const hasForeignPrefix = isAbsolute(path) || path.endsWith('.go');
  for (const suffix of suffixesOf(path)) {
    const isNameAlone = suffix !== path && !suffix.includes('/');
    if (isNameAlone && !hasForeignPrefix) break;
    // `dist/index.js` is built from `index.js`, and its line numbers are different.
    if (BUILD_OUTPUT.test(path.slice(0, -suffix.length))) break;
    const inDirectory = posix.join(directory, suffix);
    if (tracked.paths.has(inDirectory)) return inDirectory;
    if (tracked.paths.has(suffix)) return suffix;
    const match = tracked.bySuffix.get(suffix);
    if (match === undefined) continue;
    // If the folders differ, the same file name is not enough for a match.
    return isNameAlone ? null : nearestToReport(match, reportPath);
  }
  return null;
}

function longestTrackedSuffix(path: string, tracked: TrackedFiles, fits = (_file: string) => true): string | null {
  return suffixesOf(path).find((suffix) => tracked.paths.has(suffix) && fits(suffix)) ?? null;
}

function onlyOne(files: string[]): string | null {
  return new Set(files).size === 1 ? (files[0] ?? null) : null;
}

const MAX_SEGMENTS = 64;

/** Longest first. */
function suffixesOf(path: string): string[] {
  const suffixes = [path];
  for (let slash = path.indexOf('/'); slash !== -1; slash = path.indexOf('/', slash + 1)) {
    suffixes.push(path.slice(slash + 1));
  }
  return suffixes.slice(-MAX_SEGMENTS);
}

function isAbsolute(path: string): boolean {
  return path.startsWith('/');
}

/** Forward slashes and no dot segments. `C:\a` and `file:///c:/a` both become `/C:/a`. */
function normalise(path: string): string {
  const plain = /^file:/i.test(path) ? unescape(path.replace(/^file:(?:\/\/[^/]*)?/i, '')) : path;
  const slashed = plain
    .replaceAll('\\', '/')
    .replace(/^\/?([a-z]):\//i, (_, drive: string) => `/${drive.toUpperCase()}:/`);
  return posix.normalize(slashed);
}

/**
 * Matches report paths, relative to the repository's root. Installed packages ship sample reports, so their files
 * never match.
 */
export function reportMatcher(globs: readonly string[], workingDirectory: string): (path: string) => boolean {
  const matches = orderedMatcher(globs, (glob, excludes) => {
    const forms = (excludes ? [glob, `${glob}/**`] : [glob]).map((form) => posix.normalize(form));
    return picomatch(forms, { dot: true, nonegate: true });
  });
  const start = posix.join('/', workingDirectory);
  return (path) => !/(?:^|\/)(?:node_modules|site-packages)\//.test(path) && matches(posix.relative(start, `/${path}`));
}
