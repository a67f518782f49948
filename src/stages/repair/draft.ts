import { structuredPatch } from 'diff';
import { storedPath } from '../context/tools.js';
import { type Edit, type EditError, replaceLines } from '../../core/diff/edits.js';
import type { FileDiff } from '../../core/diff/parse.js';
import { lineLexer } from '../../core/guards/lexer.js';
import { languageOf } from '../../core/stacks/stacks.js';
import type { Tree } from '../../adapters/workspace/tree.js';

export interface Patch {
  kind: 'patch';
  tree: Tree;
  /** The new text of each edited file; null where it is deleted. */
  files: Map<string, string | null>;
  diff: FileDiff[];
  /** What `git apply` takes on head. */
  text: string;
  /** The code that it adds and removes, without comments and spacing. Empty if it changes nothing else. */
  codeChanges: string;
}

interface Unapplied extends EditError {
  kind: 'unapplied';
  /** The generator's reply. */
  text: string;
}

export type Draft = Patch | Unapplied;

/** Applies every edit to `head`, in order, or none. */
export async function applyEdits(head: Tree, edits: Edit[]): Promise<Patch | EditError> {
  if (edits.length === 0) return { problem: 'The reply has no edit block. Send edits, or give up.' };
  const taken = await head.paths();
  const files = new Map<string, string | null>();
  for (const written of edits) {
    const edit = { ...written, path: await storedPath(head, written.path) };
    const present = files.has(edit.path) ? { text: files.get(edit.path) ?? null } : await open(head, edit.path, taken);
    const edited = 'problem' in present ? present : applyEdit(present.text, edit);
    if ('problem' in edited) return { problem: `${edit.path}: ${edited.problem}` };
    files.set(edit.path, edited.text);
    taken.push(edit.path);
  }

  const tree = await head.withFiles(Object.fromEntries(files));
  if (tree.id === head.id) return { problem: 'The edits change nothing. Send a real change, or give up.' };
  const [diff, text] = await Promise.all([tree.diffFrom(head), tree.patchFrom(head)]);
  return { kind: 'patch', tree, files, diff, text, codeChanges: await codeChangesOf(head, files) };
}

function applyEdit(text: string | null, edit: Edit): { text: string | null } | EditError {
  if (text === null && (edit.kind === 'delete' || edit.search.length > 0))
    return { problem: 'There is no such file. Correct the path, or leave SEARCH empty to create it.' };
  return edit.kind === 'delete' ? { text: null } : replaceLines(text ?? '', edit.search, edit.replace);
}

async function open(head: Tree, path: string, taken: string[]): Promise<{ text: string | null } | EditError> {
  const content = await head.read(path);
  if (content.kind === 'absent') return refuseNewPath(path, taken) ?? { text: null };
  if (content.kind !== 'text') return { problem: `Only text files can be edited, and this one is: ${content.kind}.` };
  if (content.converted) return { problem: 'It is a notebook or UTF-16 text, so it cannot be edited.' };
  // Its other bytes would not survive being written back.
  if (content.text.includes('\ufffd')) return { problem: 'It is not UTF-8, so it cannot be edited.' };
  return content;
}

function refuseNewPath(path: string, taken: string[]): EditError | null {
  const isForbidden = (part: string) => /^(?:\.{0,2}|(?:\.git|git~1)[. ]*)$/i.test(part) || part.length > 255;
  if (path.split('/').some(isForbidden) || /[\\:\p{C}]/u.test(path))
    return { problem: "Give a plain path from the repository's root, outside .git." };
  // Some file systems ignore letter case.
  const asFolder = (name: string) => `${name.toLowerCase()}/`;
  const wanted = asFolder(path);
  const clash = taken.find((other) => wanted.startsWith(asFolder(other)) || asFolder(other).startsWith(wanted));
  return clash === undefined ? null : { problem: `The path clashes with ${clash}. Correct it.` };
}

/** Finding a longer difference takes quadratic time, and the guards refuse such a patch anyway. */
const MAX_EDIT_LENGTH = 2000;

/** What writing `files` over `head` changes, apart from comments, blank lines and spacing within a line. */
async function codeChangesOf(head: Tree, files: Map<string, string | null>): Promise<string> {
  const parts = [...files.keys()].toSorted().map(async (path) => {
    const content = await head.read(path);
    const before = codeOf(path, content.kind === 'text' ? content.text : '');
    const after = codeOf(path, files.get(path) ?? '');
    if (before === after) return '';
    const patch = structuredPatch(path, path, before, after, '', '', { context: 0, maxEditLength: MAX_EDIT_LENGTH });
    const changes = patch?.hunks.flatMap(({ oldStart, lines }) => [`@${oldStart}`, ...lines]) ?? [after];
    return [path, ...changes, ''].join('\n');
  });
  return (await Promise.all(parts)).join('');
}

/** Indentation stays, since in some languages it is the logic; so does all spacing on a line that holds a string. */
function codeOf(path: string, text: string): string {
  const language = languageOf(path);
  if (language === null) return text;
  const lex = lineLexer(language, true);
  return text
    .split('\n')
    .map((line) => {
      const { code, literal } = lex(line);
      if (!literal) return '';
      return code === literal ? `${/^\s*/.exec(line)?.[0]}${literal}\n` : `${line}\n`;
    })
    .join('');
}
