import { z } from 'zod';
import { parseOrKeep } from './json.js';

const notebookSchema = z.object({
  cells: z.array(z.object({ cell_type: z.string(), source: z.union([z.string(), z.array(z.string())]) })),
});
const SOURCE_STARTS = /^ {0,16}"source": /;

export const isNotebook = (path: string) => /\.ipynb$/i.test(path);

/**
 * A Jupyter notebook as the code of its cells, without their outputs. Prose cells become comments. Each line keeps the
 * number that it has in the file as Jupyter saves it, so the other lines are empty. Null if it is not a notebook.
 */
export function notebookCode(json: string): string | null {
  const { data } = notebookSchema.safeParse(parseOrKeep(json.replace(/^\ufeff/, '')));
  if (!data) return null;
  const starts = json.split('\n').flatMap((line, index) => (SOURCE_STARTS.test(line) ? index : []));
  const lines: string[] = [];
  for (const [index, { cell_type: kind, source }] of data.cells.entries()) {
    while (starts.length === data.cells.length && lines.length < (starts[index] ?? 0)) lines.push('');
    lines.push(kind === 'code' ? '# %%' : '# %% [markdown]');
    const text = [source].flat().join('');
    for (const line of text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/))
      lines.push(kind === 'code' ? line : `# ${line}`);
  }
  return `${lines.join('\n')}\n`;
}
