// Code that still goes by what the change has altered: an old list of parameters, an old name, an old file.
import { posix } from 'node:path';
import { addedLines, type FileDiff } from '../../core/diff/parse.js';
import { definedIn, isImport, LANGUAGE_WORDS } from '../../core/stacks/definitions.js';
import { type Block, type CodeIndex, type Lead, linesOf } from './code-index.js';
import type { ChangedFile } from './excerpts.js';
import { type Definition, type Outline, range, reachableName } from './outline.js';
import { editsIn, isComment } from './edit-sites.js';
import { identifiersIn, keyOf } from './terms.js';

const MAX_NAMES = 30;
const MAX_HEADER_LINES = 40;
const LITERAL = /(?<=["'`])[\w./:-]{4,80}(?=["'`])/g;

/** The callers of a function that gained a parameter, and the places that build a type that gained a field. */
export function outdatedCallers(changedFiles: ChangedFile[], index: CodeIndex): Lead[] {
  const widened = changedFiles.flatMap(({ file, diff, definitions }) => {
    const added = new Set(addedLines(diff).map(({ newLine }) => newLine));
    const edits = editsIn(diff);
    return definitions.slice(0, MAX_NAMES).flatMap((definition) => {
      const header = definition.isType ? ownLines(file, definition) : untilClosed(file.code, definition.header);
      const own = edits.filter((edit) => edit.added.some(({ newLine }) => header.includes(newLine)));
      const before = [
        ...header.filter((line) => !added.has(line)).map((line) => file.code[line - 1] ?? ''),
        ...own.flatMap(({ removed }) => removed.map(({ text }) => text)),
      ];
      const old = new Set(before.flatMap(identifiersIn));
      const gained = header
        .flatMap((line) => identifiersIn(file.code[line - 1] ?? ''))
        .find((name) => !old.has(name) && !LANGUAGE_WORDS.has(name));
      const [name] = reachableName(definition);
      return name && gained && old.has(definition.name)
        ? { name, gained, isType: definition.isType, path: file.path }
        : [];
    });
  });
  const edited = new Set(changedFiles.flatMap(({ file, touched }) => touched.map((line) => `${file.path}:${line}`)));
  return widened.slice(0, MAX_NAMES).flatMap(({ name, gained, isType, path }) => {
    const callee = isType ? name.replace(/(?<=.)Props$/, '') : name;
    const call = new RegExp(String.raw`(?<![\w$*])${escape(callee)}[({]|(?<!\w)<${escape(callee)}\b`);
    const isOutdated = (block: Block, line: number) => {
      const text = block.lines[line - 1] ?? '';
      if (!call.test(text) || definedIn(text) === callee || isComment(text)) return false;
      return !untilClosed(block.lines, line).some(
        (each) => edited.has(`${block.path}:${each}`) || block.lines[each - 1]?.includes(gained),
      );
    };
    const holders = index.holding(keyOf(callee));
    const namesakes = new Set(
      holders.filter((block) => linesOf(block).some((line) => definedIn(line) === callee)).map((block) => block.path),
    );
    const callers = holders
      .filter((block) => block.path === path || !namesakes.has(block.path))
      .filter((block) => range(block.start, block.end).some((line) => isOutdated(block, line)));
    const why = `${isType ? 'builds' : 'calls'} ${callee} as before, though that gained ${gained}`;
    return callers.map((block) => ({ block, score: (isType ? 0.7 : 1.4) / callers.length ** 0.3, why }));
  });
}

function ownLines({ owners }: Outline, definition: Definition): number[] {
  const last = Math.min(definition.end, definition.header + 4 * MAX_HEADER_LINES);
  return range(definition.header, last).filter((line) => owners[line - 1] === definition);
}

/** From `first` to the line that closes the parentheses that it opens. */
function untilClosed(code: string[], first: number): number[] {
  let open = 0;
  const lines = range(first, Math.min(code.length, first + MAX_HEADER_LINES));
  const last = lines.findIndex((line) => {
    const text = code[line - 1] ?? '';
    open += text.split('(').length - text.split(')').length;
    return open <= 0;
  });
  return lines.slice(0, Math.max(0, last) + 1);
}

/** The places that still have a text, a name or a file name that the change replaced elsewhere. */
export function remainingUses(diffs: FileDiff[], index: CodeIndex): Lead[] {
  const edits = diffs.flatMap(editsIn);
  const mentions = (text: string) =>
    isImport(text) ? [] : [...(text.match(LITERAL) ?? []), ...[definedIn(text) ?? []].flat()];
  const kept = new Set(
    edits.flatMap(({ added }) => added.flatMap(({ text }) => [...mentions(text), ...identifiersIn(text)])),
  );
  const replaced = new Set([
    ...diffs.filter(({ path, oldPath }) => path !== oldPath).map(({ oldPath }) => posix.basename(oldPath)),
    ...edits.flatMap(({ removed }) => removed.flatMap(({ text }) => mentions(text))),
  ]);
  for (const { path } of diffs) kept.add(posix.basename(path));
  return [...replaced]
    .filter((text) => !kept.has(text) && !LANGUAGE_WORDS.has(text))
    .slice(0, MAX_NAMES)
    .flatMap((text) => {
      const blocks = blocksWith(text, index);
      const isPlainWord = /^[a-z]+$/i.test(text) && !/.[A-Z]/.test(text);
      const score = (isPlainWord ? 0.4 : 1) / blocks.length ** 0.4;
      return blocks.map((block) => ({ block, score, why: `still has ${text}, which the change replaces elsewhere` }));
    });
}

function blocksWith(text: string, index: CodeIndex): Block[] {
  const [rarest = []] = identifiersIn(text)
    .map((name) => index.holding(keyOf(name)))
    .toSorted((a, b) => a.length - b.length);
  const whole = new RegExp(String.raw`(?<!\w)${escape(text)}(?!\w)`);
  return rarest.filter((block) => linesOf(block).some((line) => whole.test(line)));
}

function escape(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
