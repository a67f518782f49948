import { isUtf8 } from 'node:buffer';
import pLimit from 'p-limit';
import { pathMatcher } from '../../core/text/glob.js';
import { convertedText, readLimitFor, withReadableDiff } from './converted.js';
import { diffTrees } from './git-diff.js';
import { GitError, MAX_OUTPUT_BYTES, type Store } from './git.js';
import type { FileContent, Match, Tree } from './tree.js';

const MAX_MATCHES = 40;
const MAX_USES_BYTES = 8_000_000;
const MAX_USE_LINE_LENGTH = 1000;
const PARALLEL_READS = 16;
const SAMPLE_BYTES = 4096;
/** How many characters to show on each side of a match in a large file. */
const EXCERPT_MARGIN = 100;

interface TreeEntry {
  mode: string;
  id: string;
  size: number;
}

export function gitTree(store: Store, id: string): Tree {
  let listing: Promise<Map<string, string>> | undefined;
  const records = () => (listing ??= listRecords(store, id));
  const entryOf = async (path: string) => parseRecord((await records()).get(path));
  const contents = new Map<string, Promise<FileContent>>();
  const batch = blobReader(store);

  const read = (path: string): Promise<FileContent> => {
    const content = contents.get(path) ?? entryOf(path).then((entry) => readEntry(store, path, entry, batch));
    contents.set(path, content);
    return content;
  };

  // One at a time, so that only one large file is in memory.
  const oneAtATime = pLimit(1);
  async function matchesIn(path: string, text: string): Promise<Match[]> {
    const content = await read(path);
    if (content.kind === 'text') return matchingLines(path, content.text, text);
    if (content.kind !== 'too-large' || content.size > MAX_OUTPUT_BYTES)
      return [{ path, line: 1, text: `(${content.kind} file)` }];
    return oneAtATime(async () => {
      const whole = await store.git(['cat-file', 'blob', (await entryOf(path))?.id ?? '']);
      return matchingLines(path, whole, text, EXCERPT_MARGIN);
    });
  }

  const tree: Tree = {
    id,
    read,
    paths: async () => [...(await records()).keys()],
    search: (text, glob) => search(store, id, text, glob, matchesIn),
    uses: cachedUses(store, id),
    idOf: async (path) => (await entryOf(path))?.id ?? null,
    diffFrom: async (base) =>
      pLimit(PARALLEL_READS).map(await diffTrees(store, base.id, id), (file) =>
        withReadableDiff(file, base, tree, store),
      ),
    patchFrom: async (base) =>
      (await store.bytes(['diff-tree', '-r', '--patch', '--binary', '--no-ext-diff', base.id, id])).toString(),

    async withFiles(files) {
      const env = { GIT_INDEX_FILE: store.newIndex() };
      let input = '';
      for (const [path, text] of Object.entries(files)) {
        const blob =
          text === null
            ? '0'.repeat(id.length)
            : await store.git(['hash-object', '-w', '--no-filters', '--stdin'], { input: text });
        const mode = text === null ? '0' : (await entryOf(path))?.mode === '100755' ? '100755' : '100644';
        input += `${mode} ${blob}\t${path}\0`;
      }
      await store.git(['read-tree', id], { env });
      await store.git(['update-index', '-z', '--index-info'], { env, input });
      return gitTree(store, await store.git(['write-tree'], { env }));
    },

    async exportTo(directory) {
      const env = { GIT_INDEX_FILE: store.newIndex(), GIT_WORK_TREE: directory };
      await store.git(['read-tree', id], { env, cwd: directory });
      await store.git(['checkout-index', '--all', '--force'], { env, cwd: directory });
    },
  };
  return tree;
}

/**
 * The `git ls-tree` line of each path. Lines are parsed on demand, because most files of a large tree are never read.
 */
async function listRecords(store: Store, id: string): Promise<Map<string, string>> {
  const records = new Map<string, string>();
  for (const record of (await store.git(['ls-tree', '-r', '-l', '-z', id])).split('\0')) {
    const tab = record.indexOf('\t');
    if (tab > 0) records.set(record.slice(tab + 1), record);
  }
  return records;
}

function parseRecord(record: string | undefined): TreeEntry | undefined {
  if (record === undefined) return undefined;
  const [mode = '', , id = '', size] = record.split(/\s+/, 4);
  return { mode, id, size: Number(size) };
}

async function readEntry(
  store: Store,
  path: string,
  entry: TreeEntry | undefined,
  readBlob: (entry: TreeEntry) => Promise<Buffer>,
): Promise<FileContent> {
  if (!entry) return { kind: 'absent' };
  if (entry.mode === '120000') return { kind: 'symlink' };
  if (entry.mode === '160000') return { kind: 'submodule' };
  if (entry.size > readLimitFor(path)) {
    const start = await store.bytes(['cat-file', 'blob', entry.id], { upTo: SAMPLE_BYTES });
    return start.includes(0) ? { kind: 'binary' } : { kind: 'too-large', size: entry.size, sample: start.toString() };
  }
  const bytes = await readBlob(entry);
  const converted = convertedText(path, bytes);
  if (converted !== null) return { kind: 'text', text: converted, converted: true };
  return bytes.includes(0)
    ? { kind: 'binary' }
    : { kind: 'text', text: bytes.toString(), ...(!isUtf8(bytes) && { lossy: true }) };
}

/** Blobs asked for in the same tick share one git process. */
function blobReader(store: Store): (entry: TreeEntry) => Promise<Buffer> {
  let pending: { entries: TreeEntry[]; bytes: number; output: Promise<Buffer> } | undefined;
  return async (entry) => {
    if (!pending) {
      const entries: TreeEntry[] = [];
      const output = new Promise((resolve) => setImmediate(resolve)).then(() => {
        pending = undefined;
        return store.bytes(['cat-file', '--batch=%(objecttype)'], {
          input: entries.map(({ id }) => `${id}\n`).join(''),
        });
      });
      pending = { entries, bytes: 0, output };
    }
    const start = pending.bytes + 'blob\n'.length;
    pending.entries.push(entry);
    pending.bytes = start + entry.size + '\n'.length;
    const output = await pending.output;
    // For a missing object git prints "ID missing", and still exits with 0.
    if (output.toString('latin1', start - 'blob\n'.length, start) !== 'blob\n' || !(output.length > start + entry.size))
      throw new GitError(`git cat-file failed: object ${entry.id} is missing or damaged`, false);
    return output.subarray(start, start + entry.size);
  };
}

async function search(
  store: Store,
  id: string,
  text: string,
  glob: string | undefined,
  matchesIn: (path: string, text: string) => Promise<Match[]>,
): ReturnType<Tree['search']> {
  // List file names first, because the matching lines of a common word could be gigabytes.
  const names = await store.git(['grep', '-l', '-z', '-I', '-i', '-F', '-e', text, id], {
    allow: [1],
    env: { LC_ALL: 'C.UTF-8' },
  });
  const wanted = glob ? pathMatcher(glob) : () => true;
  const paths = names
    .split('\0')
    .filter(Boolean)
    .map((name) => name.slice(id.length + 1))
    .filter((path) => wanted(path));

  const perFile = await Promise.all(paths.slice(0, MAX_MATCHES).map((path) => matchesIn(path, text)));
  // Give each file an equal share of the matches, so that one file cannot hide the others.
  const total = perFile.reduce((sum, matches) => sum + matches.length, 0);
  const share = total <= MAX_MATCHES ? MAX_MATCHES : Math.ceil(MAX_MATCHES / perFile.length);
  const matches = perFile.flatMap((all) => all.slice(0, share));
  return { matches, more: matches.length < total || paths.length > MAX_MATCHES };
}

/** Stops at one match more than a search returns. `margin` limits the characters kept on each side of a match. */
function matchingLines(path: string, content: string, text: string, margin = Infinity): Match[] {
  const pattern = new RegExp(escapeRegExp(text), 'iu');
  const matches: Match[] = [];
  for (let start = 0, line = 1; start < content.length && matches.length <= MAX_MATCHES; line++) {
    const lineBreak = content.indexOf('\n', start);
    const whole = content.slice(start, lineBreak < 0 ? undefined : lineBreak);
    const at = whole.search(pattern);
    if (at >= 0) matches.push({ path, line, text: whole.slice(Math.max(0, at - margin), at + text.length + margin) });
    start += whole.length + 1;
  }
  return matches;
}

function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/** Caches the results, so that each word is searched for only once. */
function cachedUses(store: Store, id: string): Tree['uses'] {
  const searches = new Map<string, ReturnType<Tree['uses']>>();
  return async (words) => {
    const unknown = [...new Set(words)].filter((word) => !searches.has(word));
    const search = unknown.length > 0 && findUses(store, id, unknown);
    if (search) for (const word of unknown) searches.set(word, search);
    const found = await Promise.all(words.map(async (word) => ({ word, ...(await searches.get(word)) })));
    return {
      byWord: new Map(found.map(({ word, byWord }) => [word, byWord?.get(word) ?? []])),
      more: found.some(({ more }) => more),
    };
  };
}

async function findUses(store: Store, id: string, words: string[]): ReturnType<Tree['uses']> {
  // Use a single pattern. With several, git takes quadratic time on a long file.
  const pattern = words.map(escapeRegExp).join('|');
  const output = await store.bytes(['grep', '-n', '-z', '-I', '-w', '-E', '-e', pattern, id], {
    allow: [1],
    upTo: MAX_USES_BYTES,
  });
  const byWord = new Map(words.map((word): [string, Match[]] => [word, []]));
  for (const [, name = '', line, text = ''] of output.toString().matchAll(/([^\0]*)\0(\d+)\0([^\n]*)\n/gy)) {
    if (text.length > MAX_USE_LINE_LENGTH) continue;
    const match = { path: name.slice(id.length + 1), line: Number(line), text };
    const wordsInLine = new Set([
      ...(text.match(/[\p{L}\p{N}_$]+/gu) ?? []),
      ...(text.includes('-') ? (text.match(/[\w-]+/g) ?? []) : []),
    ]);
    for (const word of wordsInLine) byWord.get(word)?.push(match);
  }
  return { byWord, more: output.length >= MAX_USES_BYTES };
}
