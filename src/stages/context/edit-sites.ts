// Reads a diff for the names that each edit adds, and the names that stand beside them.
import { posix } from 'node:path';
import { type DiffLine, type FileDiff, hunkLines } from '../../core/diff/parse.js';
import { definedIn, isImport, LANGUAGE_WORDS } from '../../core/stacks/definitions.js';
import { type CodeIndex, LONGEST_LINE } from './code-index.js';
import { range } from './outline.js';
import { identifiersIn } from './terms.js';

/** In lines, on each side of an edit. */
const REACH = 30;
const MAX_PEERS = 10;
const LOCAL_VARIABLE = /^\s+(?:(?:const|let|var) (\w*)|(\w+)[\w, ]* := )/;
const PROSE = /\b[a-z]+(?: [a-z]+){4}/;
const COMMENT = /^\s*(?:\/\/|\/?\*|#(?!\[)|--\s|"""|<!--)/;
const MAX_EDITS = 100;
const MAX_NAMES = 12;

interface Site {
  added: string[];
  /** The names on each line of the same kind, nearest first. */
  peers: { names: string[]; isAlike: boolean }[];
  /** The type or function that the edit is directly in. */
  owner: string | null;
}

interface Edit {
  added: DiffLine[];
  removed: DiffLine[];
}

/** Each run of changed lines. */
export function editsIn({ hunks }: FileDiff): Edit[] {
  return hunks.flatMap((hunk) => {
    const edits: Edit[] = [];
    let open: Edit | null = null;
    for (const line of hunkLines(hunk)) {
      if (line.sign === ' ') open = null;
      else {
        if (!open) edits.push((open = { added: [], removed: [] }));
        open[line.sign === '+' ? 'added' : 'removed'].push(line);
      }
    }
    return edits;
  });
}

export function sitesIn(diff: FileDiff, index: CodeIndex): Site[] {
  if (diff.status === 'added') return [fileAmongPeers(diff.path, index)];
  const lines = index.byPath.get(diff.path)?.[0]?.lines ?? [];
  const edits = editsIn(diff).slice(0, MAX_EDITS);
  const locals = new Set(
    edits.flatMap(({ added }) => added.flatMap(({ text }) => LOCAL_VARIABLE.exec(text)?.slice(1) ?? [])),
  );
  const isAdded = new Set(edits.flatMap(({ added }) => added.map(({ newLine }) => newLine)));
  return edits.flatMap(({ added, removed }): Site[] => {
    const code = added.filter(({ text }) => namesOn(text).length > 0).slice(0, REACH);
    const [first] = code;
    if (!first) return [];
    const depth = Math.min(...code.map(({ text }) => depthOf(text)));
    const replaced = removed.slice(0, REACH).flatMap(({ text }) => namesOn(text));
    const walk = (numbers: number[]) => {
      const outside = numbers.findIndex((line) => depth > 0 && depthOf(lines[line - 1] ?? '') < depth);
      return (outside < 0 ? numbers : numbers.slice(0, outside))
        .filter((line) => !isAdded.has(line) && depthOf(lines[line - 1] ?? '') === depth)
        .map((line) => lines[line - 1] ?? '')
        .filter((text) => namesOn(text).length > 0);
    };
    const last = added.at(-1)?.newLine ?? first.newLine;
    const sides = [walk(range(first.newLine - REACH, first.newLine).toReversed()), walk(range(last, last + REACH))];
    const near = range(0, MAX_PEERS).flatMap((rank) => sides.flatMap((side) => side.slice(rank, rank + 1)));
    const outermost = code
      .map(({ text }) => text)
      .filter((text) => depthOf(text) === depth && !LOCAL_VARIABLE.test(text));
    const own = new Set(outermost.flatMap(namesOn));
    const shapes = new Set(outermost.map(shapeOf));
    const kept = replaced.filter((name) => own.has(name));
    const peers = [
      { names: kept, isAlike: kept.length > 0 && outermost.some((text) => /[,|]/.test(text)) },
      ...near.slice(0, MAX_PEERS).map((text) => ({
        names: namesOn(text).filter((name) => !own.has(name)),
        isAlike: shapes.has(shapeOf(text)),
      })),
    ];
    const old = new Set([...replaced, ...near.flatMap(namesOn)]);
    const above = lines.slice(Math.max(0, first.newLine - 4 * REACH), first.newLine);
    return [
      {
        added: [...own]
          .filter((name) => !old.has(name) && (!locals.has(name) || peers.some(({ isAlike }) => isAlike)))
          .slice(0, MAX_NAMES),
        peers: peers.map((peer) => ({ ...peer, names: [...new Set(peer.names)].slice(0, MAX_NAMES) })),
        owner: definedIn(above.findLast((text) => depthOf(text) < depth) ?? ''),
      },
    ];
  });
}

/** A new file's siblings are the other files of its folder, which a registry or a router may list. */
function fileAmongPeers(path: string, index: CodeIndex): Site {
  const { dir, ext, name } = posix.parse(path);
  const peers = [...index.byPath.keys()]
    .filter((other) => other !== path && other.endsWith(ext) && posix.dirname(other) === (dir || '.'))
    .map((other) => ({ names: [posix.parse(other).name], isAlike: false }));
  return { added: [name], peers: peers.slice(0, MAX_NAMES), owner: null };
}

function depthOf(line: string): number {
  return line.trim() ? line.search(/\S/) : Infinity;
}

/** The first marks of a line, which like lines share: `"` and `:` for the keys of a table. */
function shapeOf(line: string): string {
  return line
    .replace(/[\w\s?*[\]<>.$-]/g, '')
    .slice(0, 2)
    .replace(/:.*/, ':');
}

export function isComment(line: string): boolean {
  return COMMENT.test(line);
}

export function namesOn(line: string): string[] {
  if (line.length > LONGEST_LINE || COMMENT.test(line) || isImport(line)) return [];
  // The words of a message are not names.
  const code = line.replace(/(["'`])([^"'`]*)\1/g, (whole, _, text: string) => (/\w \w+ \w/.test(text) ? '' : whole));
  const [bare = ''] = code.split(/\s(?:\/\/|#)\s/);
  return PROSE.test(bare) ? [] : identifiersIn(bare).filter((name) => !LANGUAGE_WORDS.has(name) && name !== 'if');
}
