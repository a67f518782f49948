import { structuredPatch } from 'diff';

const text = (content) => (content === '' ? '' : `${content}\n`);

export function edited(path, before, after, fields) {
  const { hunks } = structuredPatch(path, path, text(before), text(after), '', '', { context: 3 });
  return { path, oldPath: path, status: 'modified', kind: 'text', hunks, ...fields };
}

export const created = (path, content = 'x') => edited(path, '', content, { status: 'added' });
export const deleted = (path, content = 'x') => edited(path, content, '', { status: 'removed' });
export const renamed = (oldPath, path) => edited(path, '', '', { status: 'renamed', oldPath });

/** Adds `lines` in the middle of a file, so that its hunk starts far from the top. The first becomes line 11. */
export function inserted(path, lines) {
  const [above, below] = ['above\n'.repeat(10), '\nbelow'];
  return edited(path, above + below.trim(), above + lines + below);
}
