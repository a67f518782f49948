// Files whose bytes are not what a person reads: UTF-16 text, and notebooks.
import { type FileDiff, parseHunks } from '../../core/diff/parse.js';
import { isKind } from '../../core/stacks/file-kind.js';
import { isNotebook, notebookCode } from '../../core/text/notebook.js';
import { MAX_FILE_BYTES, type Store } from './git.js';
import type { FileContent, Tree } from './tree.js';

/** Plots make a notebook far larger than its code. */
const MAX_NOTEBOOK_BYTES = 64 * 1024 * 1024;
const BYTE_ORDER_MARKS: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };

export const readLimitFor = (path: string) => (isNotebook(path) ? MAX_NOTEBOOK_BYTES : MAX_FILE_BYTES);

/** Null for a file that needs no converting, or cannot be converted. */
export function convertedText(path: string, bytes: Buffer): string | null {
  const encoding = BYTE_ORDER_MARKS[bytes.toString('hex', 0, 2)];
  const text = encoding ? new TextDecoder(encoding).decode(bytes) : null;
  if (text?.includes('\0')) return null;
  return (isNotebook(path) ? notebookCode(text ?? bytes.toString()) : null) ?? text;
}

/** The diff of a file's readable text, if either side had to be converted. Otherwise git's own diff. */
export async function withReadableDiff(file: FileDiff, base: Tree, head: Tree, store: Store): Promise<FileDiff> {
  if (!isNotebook(file.path) && (file.kind !== 'binary' || isKind(file.path, 'media'))) return file;
  const sides = [await base.read(file.oldPath), await head.read(file.path)];
  const isConverted = (side: FileContent) => side.kind === 'text' && side.converted;
  if (!sides.some(isConverted) || sides.some(({ kind }) => kind !== 'text' && kind !== 'absent')) return file;
  const blobs: string[] = [];
  for (const side of sides) {
    const input = side.kind === 'text' ? side.text : '';
    blobs.push(await store.git(['hash-object', '-w', '--no-filters', '--stdin'], { input }));
  }
  // In a notebook, empty lines stand for outputs.
  const flags = isNotebook(file.path) ? ['--ignore-blank-lines'] : [];
  const patch = await store.git(['diff', '--no-ext-diff', '--text', ...flags, ...blobs]);
  const start = patch.indexOf('\n@@ ');
  return { ...file, kind: 'text', converted: true, hunks: start < 0 ? [] : parseHunks(patch.slice(start + 1)) };
}
