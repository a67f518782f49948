import { type FileDiff, parseHunks } from '../../core/diff/parse.js';
import { GitError, MAX_FILE_BYTES, type Store } from './git.js';

const SYMLINK = '120000';
const SUBMODULE = '160000';
const STATUSES: Record<string, FileDiff['status']> = { A: 'added', D: 'removed', R: 'renamed' };

interface RawEntry extends Pick<FileDiff, 'path' | 'oldPath' | 'status' | 'modes'> {
  mode: string;
  blobs: string[];
  /** A change of type, such as file to symlink, is printed as a removal and an addition. */
  patches: number;
}

export async function diffTrees(store: Store, base: string, head: string): Promise<FileDiff[]> {
  const output = await store.git([
    'diff-tree',
    '-r',
    '-z',
    '--raw',
    '--patch',
    '--find-renames',
    '--no-ext-diff',
    base,
    head,
  ]);
  // With -z, names come unquoted in the raw part, and two NULs end that part.
  const boundary = output.indexOf('\0\0');
  if (output === '') return [];
  if (boundary < 0) throw new GitError('git diff-tree failed: its output is incomplete', false);
  const entries = parseRawEntries(output.slice(0, boundary).split('\0'));
  const patches = output.slice(boundary + 2).split(/\n(?=diff --git )/);

  let next = 0;
  const files = entries.map((entry) => toFileDiff(entry, patches.slice(next, (next += entry.patches))));
  const binaryEntries = entries.filter((_, index) => files[index]?.kind === 'binary');
  const oversized = await oversizedPaths(store, binaryEntries);
  return files.map((file) => (oversized.has(file.path) ? { ...file, kind: 'too-large' } : file));
}

function parseRawEntries(fields: string[]): RawEntry[] {
  const entries: RawEntry[] = [];
  for (let at = 0; at < fields.length; ) {
    const [oldMode = '', newMode = '', oldBlob = '', newBlob = '', code = ''] = (fields[at++] ?? '')
      .slice(1)
      .split(' ');
    const status = STATUSES[code.charAt(0)] ?? 'modified';
    const oldPath = fields[at++] ?? '';
    const path = status === 'renamed' ? (fields[at++] ?? '') : oldPath;
    const blobs = [oldBlob, newBlob].filter((blob) => /[^0]/.test(blob));
    entries.push({
      path,
      oldPath,
      status,
      mode: status === 'removed' ? oldMode : newMode,
      ...(blobs.length === 2 && oldMode !== newMode && { modes: [oldMode, newMode] }),
      blobs,
      patches: code === 'T' ? 2 : 1,
    });
  }
  return entries;
}

function toFileDiff({ path, oldPath, status, mode, modes }: RawEntry, patches: string[]): FileDiff {
  const file = { path, oldPath, status, ...(modes && { modes }) };
  if (mode === SUBMODULE) return { ...file, kind: 'submodule', hunks: [] };
  if (patches.some((patch) => !patch.includes('\n@@ ') && patch.includes('\nBinary files '))) {
    return { ...file, kind: 'binary', hunks: [] };
  }
  const hunks = patches.flatMap((patch) => {
    const start = patch.indexOf('\n@@ ');
    return start < 0 ? [] : parseHunks(patch.slice(start + 1));
  });
  return { ...file, kind: mode === SYMLINK ? 'symlink' : 'text', hunks };
}

/** Files above the size limit. Git reports them as binary, even if they are text. */
async function oversizedPaths(store: Store, entries: RawEntry[]): Promise<Set<string>> {
  if (entries.length === 0) return new Set();
  const blobs = entries.flatMap(({ path, blobs }) => blobs.map((id) => ({ path, id })));
  const input = blobs.map(({ id }) => `${id}\n`).join('');
  const sizes = (await store.git(['cat-file', '--batch-check=%(objectsize)'], { input })).split('\n');
  return new Set(blobs.filter((_, index) => Number(sizes[index]) > MAX_FILE_BYTES).map(({ path }) => path));
}
