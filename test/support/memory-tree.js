import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { diffLines, structuredPatch } from 'diff';
import { MAX_FILE_BYTES } from '../../src/adapters/workspace/git.js';
import { pathMatcher } from '../../src/core/text/glob.js';

const MAX_MATCHES = 40;
const sha1 = (...parts) => parts.reduce((hash, part) => hash.update(part), createHash('sha1')).digest('hex');

/**
 * A `Tree` of `{path: content}`. Content is a string, a Buffer, `{symlink: target}` or `{submodule: commit}`;
 * null leaves the file out. `tree.files` gives the same object back, for scripted runners.
 */
export function memoryTree(given = {}) {
  const paths = Object.keys(given)
    .filter((path) => given[path] !== null)
    .toSorted();
  const files = Object.fromEntries(paths.map((path) => [path, given[path]]));
  const entries = new Map(paths.map((path) => [path, entryOf(files[path])]));
  const linesWhere = (path, fits) =>
    entries.get(path).isSearchable
      ? entries
          .get(path)
          .bytes.toString()
          .split('\n')
          .flatMap((text, index) => (fits(text) ? [{ path, line: index + 1, text }] : []))
      : [];

  const tree = {
    id: sha1(JSON.stringify(paths.map((path) => [path, entries.get(path).mode, entries.get(path).id]))),
    files,
    paths: async () => [...paths],
    read: async (path) => entries.get(path)?.content ?? { kind: 'absent' },
    idOf: async (path) => entries.get(path)?.id ?? null,

    async search(text, glob) {
      const needle = text.toLowerCase();
      const excerpt = (match) => {
        if (entries.get(match.path).content.kind === 'text') return match;
        const at = match.text.toLowerCase().indexOf(needle);
        return { ...match, text: match.text.slice(Math.max(0, at - 100), at + needle.length + 100) };
      };
      const perFile = paths
        .filter((path) => !glob || pathMatcher(glob)(path))
        .map((path) => linesWhere(path, (line) => line.toLowerCase().includes(needle)))
        .filter((matches) => matches.length > 0);
      const [total, shown] = [perFile.flat().length, perFile.slice(0, MAX_MATCHES)];
      const share = total <= MAX_MATCHES ? MAX_MATCHES : Math.ceil(MAX_MATCHES / shown.length);
      const matches = shown.flatMap((all) => all.slice(0, share)).map(excerpt);
      return { matches, more: matches.length < total };
    },

    async uses(words) {
      const holds = (word) => (line) =>
        line.length <= 1000 && [/[\p{L}\p{N}_$]+/gu, /[\w-]+/g].some((pattern) => line.match(pattern)?.includes(word));
      return {
        byWord: new Map(words.map((word) => [word, paths.flatMap((path) => linesWhere(path, holds(word)))])),
        more: false,
      };
    },

    diffFrom: async (base) => diffFiles(base.files, files),
    patchFrom: async (base) => diffFiles(base.files, files, { renames: false }).map(patchOf).join(''),
    withFiles: async (changed) => memoryTree({ ...files, ...changed }),

    async exportTo(directory) {
      for (const [path, { bytes }] of entries) {
        mkdirSync(dirname(join(directory, path)), { recursive: true });
        writeFileSync(join(directory, path), bytes);
      }
    },
  };
  return tree;
}

/** The `Change` that writes `headFiles` over `baseFiles`; null deletes a file. It needs no `await`. */
export function memoryChange(baseFiles, headFiles = {}) {
  const [base, head] = [memoryTree(baseFiles), memoryTree({ ...baseFiles, ...headFiles })];
  return {
    base,
    head,
    baseCommit: sha1('base', base.id),
    headCommit: sha1('head', head.id),
    files: diffFiles(base.files, head.files),
    close() {},
  };
}

function entryOf(file) {
  if (file.submodule) return { mode: '160000', id: file.submodule, bytes: '', content: { kind: 'submodule' } };
  const bytes = Buffer.from(file.symlink ?? file);
  const id = sha1(`blob ${bytes.length}\0`, bytes);
  if (file.symlink) return { mode: '120000', id, bytes, content: { kind: 'symlink' } };
  return { mode: '100644', id, bytes, content: contentOf(bytes), isSearchable: !bytes.includes(0) };
}

function contentOf(bytes) {
  if (bytes.includes(0)) return { kind: 'binary' };
  if (bytes.length > MAX_FILE_BYTES)
    return { kind: 'too-large', size: bytes.length, sample: bytes.subarray(0, 4096).toString() };
  return { kind: 'text', text: bytes.toString(), ...(!isUtf8(bytes) && { lossy: true }) };
}

function diffFiles(before, after, { renames = true } = {}) {
  const entry = (files, path) => (Object.hasOwn(files, path) ? entryOf(files[path]) : undefined);
  const removed = new Set(Object.keys(before).filter((path) => !Object.hasOwn(after, path)));
  const diffs = Object.keys(after).flatMap((path) => {
    if (before[path] === after[path]) return [];
    const [old, current] = [entry(before, path), entry(after, path)];
    if (old) return old.id === current.id ? [] : fileDiff(path, path, 'modified', old, current);
    const source = renames && [...removed].find((gone) => isSimilar(entry(before, gone), current));
    if (!source) return fileDiff(path, path, 'added', undefined, current);
    removed.delete(source);
    return fileDiff(path, source, 'renamed', entry(before, source), current);
  });
  for (const path of removed) diffs.push(fileDiff(path, path, 'removed', entry(before, path)));
  return diffs.toSorted((a, b) => (a.path < b.path ? -1 : 1));
}

/** Git's rule for a rename: at least half of the content is the same. */
function isSimilar(old, current) {
  if (old.id === current.id) return true;
  if (old.content.kind !== 'text' || current.content.kind !== 'text') return false;
  const same = diffLines(old.content.text, current.content.text).filter(({ added, removed }) => !added && !removed);
  return 2 * same.map(({ value }) => value).join('').length >= Math.max(old.bytes.length, current.bytes.length);
}

function fileDiff(path, oldPath, status, old, current) {
  const sides = [old, current].filter(Boolean);
  const file = { path, oldPath, status, hunks: [] };
  const { kind } = sides.at(-1).content;
  if (kind === 'submodule') return { ...file, kind };
  if (sides.some(({ bytes }) => bytes.length > MAX_FILE_BYTES)) return { ...file, kind: 'too-large' };
  if (sides.some(({ content }) => content.kind === 'binary')) return { ...file, kind: 'binary' };
  const texts = [old, current].map((side) => side?.bytes.toString() ?? '');
  return { ...file, kind, hunks: structuredPatch('', '', ...texts, '', '', { context: 3 }).hunks };
}

function patchOf({ path, status, hunks }) {
  const range = (start, lines) => (lines === 1 ? start : `${lines === 0 ? start - 1 : start},${lines}`);
  const lines = [
    `diff --git a/${path} b/${path}`,
    ...({ added: ['new file mode 100644'], removed: ['deleted file mode 100644'] }[status] ?? []),
    `--- ${status === 'added' ? '/dev/null' : `a/${path}`}`,
    `+++ ${status === 'removed' ? '/dev/null' : `b/${path}`}`,
    ...hunks.flatMap((hunk) => [
      `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`,
      ...hunk.lines,
    ]),
  ];
  return `${lines.join('\n')}\n`;
}
