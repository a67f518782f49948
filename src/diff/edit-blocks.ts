export type Edit =
  /** With nothing to search for, `replace` is the whole file. */
  { kind: 'replace'; path: string; search: string[]; replace: string[] } | { kind: 'delete'; path: string };

export interface Refusal {
  /** What is wrong and what to send instead. */
  problem: string;
}

export const EDIT_FORMAT = `Write each edit as the file's path on a line of its own, then a block:

src/example.py
<<<<<<< SEARCH
whole lines, copied exactly from the file, enough to match in one place only
=======
the lines that replace them
>>>>>>> REPLACE

Leave SEARCH empty to create a file, or to replace the whole of a short one. To delete a file, write the line "DELETE FILE: path". Never abbreviate code with a placeholder comment.`;

const MAX_EDITS = 200;
const OPENING = /^(<{5,40}) ?SEARCH\s*$/;
const CLOSING = /^>{5,40} ?REPLACE\s*$/;
const DELETION = /^DELETE FILE: (.+)$/;

/** The edits in a model's reply, and the text around them. */
export function parseEdits(reply: string): { edits: Edit[]; prose: string } | Refusal {
  const edits: Edit[] = [];
  const prose: string[] = [];
  let path = '';
  let block: { divider: string; lines: string[] } | null = null;
  for (const line of reply.replace(/^\ufeff/, '').split(/\r?\n/)) {
    const marker = OPENING.exec(line)?.[1];
    if (block && marker) break;
    if (marker) block = { divider: '='.repeat(marker.length), lines: [] };
    else if (block && !CLOSING.test(line)) block.lines.push(line);
    else if (block) {
      const edit = readBlock(path, block.lines, block.divider);
      if ('problem' in edit) return edit;
      edits.push(edit);
      block = null;
    } else if (CLOSING.test(line)) {
      return { problem: 'A block has no opening line. Start each with "<<<<<<< SEARCH", not indented.' };
    } else {
      prose.push(line);
      const deleted = DELETION.exec(line)?.[1];
      if (deleted) edits.push({ kind: 'delete', path: pathIn(deleted) });
      else if (line.trim() && !/^\s*(?:```|~~~)[\w+#-]*\s*$/.test(line)) path = pathIn(line);
    }
  }
  if (block) return { problem: `A block for ${path} is cut off. End each with ">>>>>>> REPLACE".` };
  if (edits.length > MAX_EDITS) return { problem: `There are over ${MAX_EDITS} edits. Change only what is needed.` };
  return { edits, prose: prose.join('\n').trim() };
}

function readBlock(path: string, lines: string[], divider: string): Edit | Refusal {
  if (!path) return { problem: "A block names no file. Put the file's path on the line above it." };
  const isDivider = (line: string) => line.trimEnd() === divider;
  const at = lines.findIndex(isDivider);
  if (at === -1) return { problem: `A block for ${path} needs the line "${divider}" between its two halves.` };
  if (at !== lines.findLastIndex(isDivider))
    return {
      problem: `A block for ${path} has the line "${divider}" more than once. If the file itself holds it, make all three markers 12 characters long.`,
    };
  return { kind: 'replace', path, search: lines.slice(0, at), replace: lines.slice(at + 1) };
}

/** Without the Markdown that models put around a path. */
function pathIn(line: string): string {
  return line
    .slice(0, 1000)
    .replace(/[`*]/g, '')
    .trim()
    .replace(/^(?:#+ )?(?:(?:new )?(?:file|path): )?(?:\.\/)?/i, '')
    .replace(/:$/, '');
}
