import { distance } from 'fastest-levenshtein';

export type Edit =
  /** If `search` is empty, `replace` is the whole file. */
  { kind: 'replace'; path: string; search: string[]; replace: string[] } | { kind: 'delete'; path: string };

export interface EditError {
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
export function parseEdits(reply: string): { edits: Edit[]; prose: string } | EditError {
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

function readBlock(path: string, lines: string[], divider: string): Edit | EditError {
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

/** Extracts a path from a line, without the Markdown that models put around it. */
function pathIn(line: string): string {
  return line
    .slice(0, 1000)
    .replace(/[`*]/g, '')
    .trim()
    .replace(/^(?:#+ )?(?:(?:new )?(?:file|path): )?(?:\.\/)?/i, '')
    .replace(/:$/, '');
}

/** A longer file is too easily shortened by accident when it is written out again. */
const MAX_REWRITTEN_LINES = 200;
const PLACEHOLDER =
  /^\s*(?:\/\/|#|\/\*|<!--|--)\s*(?:(?:\.{3}|…)\s*\(?(?:the )?(?:rest|existing|remaining|other|previous|unchanged|same)\b|\(?(?:the )?(?:rest of|existing|remaining) .{0,40}(?:unchanged|the same|\.{3}|…))/i;

interface MatchPosition {
  start: number;
  /** Gives a line of the edit the file's indentation. */
  indent(line: string): string;
}

/** Replaces whole lines that match in exactly one place. Line endings, a BOM and a missing final newline are kept. */
export function replaceLines(text: string, search: string[], replace: string[]): { text: string } | EditError {
  const searched = new Set(search);
  const placeholder = replace.find((line) => PLACEHOLDER.test(line) && !searched.has(line));
  if (placeholder) return { problem: `"${placeholder.trim()}" stands in for code. Write the code out.` };

  const bom = text.startsWith('\ufeff') ? '\ufeff' : '';
  const body = text.slice(bom.length);
  const lineEnding = /\r?\n/.exec(body)?.[0] ?? '\n';
  const unterminated = body !== '' && !body.endsWith('\n');
  const whole = body === '' ? [] : (unterminated ? body + lineEnding : body).split(/(?<=\n)/);
  const lines = whole.map((line) => line.replace(/\r?\n$/, ''));

  if (search.length === 0 && lines.length > MAX_REWRITTEN_LINES)
    return { problem: 'The file exists and is too long to replace whole. Give the lines to search for.' };
  const position = search.length === 0 ? { start: 0, indent: (line: string) => line } : locate(lines, search);
  if ('problem' in position) return position;

  const end = search.length === 0 ? lines.length : position.start + search.length;
  // A line that the edit only repeats keeps its own ending, which matters where a file mixes them.
  const kept = new Map(lines.slice(position.start, end).map((line, index) => [line, whole[position.start + index]]));
  const written = replace.map((line) => position.indent(line)).map((line) => kept.get(line) ?? line + lineEnding);
  const result = [...whole.slice(0, position.start), ...written, ...whole.slice(end)].join('');
  return { text: bom + (unterminated ? result.replace(/\r?\n$/, '') : result) };
}

function locate(lines: string[], search: string[]): MatchPosition | EditError {
  const ambiguous = { problem: 'The SEARCH lines match in more than one place. Add neighbouring lines.' };
  const exact = occurrences(lines, search);
  if (exact.length > 1) return ambiguous;
  if (exact[0] !== undefined) return { start: exact[0], indent: (line) => line };

  const unindented = (all: string[]) => all.map((line) => line.trimStart());
  const [start, another] = occurrences(unindented(lines), unindented(search));
  if (another !== undefined) return ambiguous;
  const indent = start === undefined ? null : uniformShift(search, lines.slice(start, start + search.length));
  if (start !== undefined && indent) return { start, indent };
  return {
    problem: `The SEARCH lines are not in the file. The nearest lines are:\n${mostSimilarLines(lines, search)}`,
  };
}

/** The line indexes of the first two matches. */
function occurrences(lines: string[], search: string[]): number[] {
  if (lines.length === 0) return [];
  const [haystack, needle] = [`\n${lines.join('\n')}\n`, `\n${search.join('\n')}\n`];
  const first = haystack.indexOf(needle);
  const offsets = first === -1 ? [] : [first, haystack.indexOf(needle, first + 1)].filter((offset) => offset >= 0);
  return offsets.map((offset) => haystack.slice(0, offset).split('\n').length - 1);
}

/** The one change of indentation that turns every line of `search` into its line of `found`, if there is one. */
function uniformShift(search: string[], found: string[]): MatchPosition['indent'] | null {
  const index = search.findIndex((line) => line.trim());
  const [typed = '', real = ''] = [search[index], found[index]];
  const added = real.slice(0, Math.max(0, real.length - typed.length));
  const dropped = typed.slice(0, Math.max(0, typed.length - real.length));
  const indent = (line: string) =>
    line.trim() ? added + line.slice(line.startsWith(dropped) ? dropped.length : 0) : line;
  return search.every((line, at) => !line.trim() || indent(line) === found[at]) ? indent : null;
}

function mostSimilarLines(lines: string[], search: string[]): string {
  const shorten = (line: string) => line.trim().slice(0, 120);
  const longest = search.reduce((best, line) => (shorten(line).length > shorten(best).length ? line : best));
  const distances = lines.map((line) => distance(shorten(line), shorten(longest)));
  const closest = distances.indexOf(distances.reduce((least, next) => Math.min(least, next), Infinity));
  const start = Math.max(0, closest - search.indexOf(longest) - 2);
  return lines.slice(start, start + Math.min(search.length, 40) + 4).join('\n');
}
