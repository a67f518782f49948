import { type FileDiff, hunkLines, removedLines } from '../../core/diff/parse.js';
import type { Spec } from '../../core/result/requirement.js';
import { isImport, isImplicit, definedIn, LANGUAGE_WORDS } from '../../core/stacks/definitions.js';
import { isTestFile } from '../../core/stacks/file-kind.js';
import { languageOf } from '../../core/stacks/stacks.js';
import {
  type Outline,
  type Definition,
  range,
  headersOf,
  condensed,
  namesIn,
  reachableName,
  isLocal,
} from './outline.js';
import { wordsOf } from './relevance.js';

// Picks excerpts from the changed files. A name weighs more the rarer it is and the nearer it is to the change.

export const MAX_NAMES = 48;
export const MAX_FILES = 40;
export const SHORT_FILE = 100;
/** In lines. A longer definition is shown in pieces, each with its own weight. */
export const SHORT_DEFINITION = 45;
export const RADIUS = 7;
export const MAX_DEFINITIONS = 8;

export const WEIGHT = {
  changed: 100,
  binding: 20,
  restOfChanged: 4,
  /** A changed file that is short without its comments. */
  restOfFile: 3,
  /** The function of a changed file that has most words in common with the requirements and the change. */
  similar: 1.5,
  calledByChange: 3,
  calledNearby: 1,
  caller: 2,
  requirement: 2,
  /** A use of a name that a requirement holds. */
  mention: 1.2,
  example: 0.8,
  sameName: 0.5,
  test: 0.5,
  /** For each further step from the change. */
  decay: 0.5,
  /** For a definition in a file that the change does not import. */
  notImported: 0.3,
};

export interface Excerpt {
  file: Outline;
  lines: number[];
  weight: number;
}

/** A changed file, the lines that the change touched, and the definitions that hold them. */
export interface ChangedFile {
  file: Outline;
  diff: FileDiff;
  touched: number[];
  definitions: Definition[];
  /** The words in its import statements. */
  imported: Set<string>;
}

export type Weights = Map<string, number>;

export function changedFileOf(file: Outline, diff: FileDiff): ChangedFile {
  const edits = diff.hunks.flatMap(hunkLines).filter(({ sign, text }) => sign !== ' ' && text.trim());
  // A removed line has no number on head, so it is attributed to the line before it.
  const touched = [
    ...new Set(edits.map(({ sign, newLine }) => (sign === '+' || file.owners[newLine - 1] ? newLine : newLine - 1))),
  ];
  const imports = file.lines.filter((line) => isImport(line) || /^\t"[\w./-]+"$|^\} from /.test(line));
  const imported = new Set(imports.join(' ').match(/[\w-]+/g));
  return {
    file,
    diff,
    touched,
    imported,
    definitions: [...new Set(touched.flatMap((line) => file.owners[line - 1] ?? []))],
  };
}

export function raiseWeight(weights: Weights, name: string, weight: number): void {
  weights.set(name, Math.max(weight, weights.get(name) ?? 0));
}

/** The changed definitions and what they refer to in their own file. Names from elsewhere go to `called`. */
export function withinFile({ file, touched, definitions }: ChangedFile, called: Weights): Excerpt[] {
  const excerpts: Excerpt[] = [];
  if (file.lines.length <= SHORT_FILE)
    excerpts.push({ file, lines: range(1, file.lines.length), weight: WEIGHT.binding });
  for (const line of touched.filter(
    (each, index) => each - 1 !== touched[index - 1] || each + 1 !== touched[index + 1],
  ))
    excerpts.push({
      file,
      lines: around(file, line, file.owners[line - 1] || file.definitions.length === 0 ? 2 * RADIUS : 0),
      weight: WEIGHT.binding,
    });
  for (const definition of definitions.filter(
    (each) => !isContainer(file, each) || each.end - each.start < 4 * SHORT_DEFINITION,
  )) {
    const lines = [...headersOf(definition), ...condensed(file, definition.start, definition.end, 6)];
    excerpts.push({
      file,
      lines,
      weight: lines.length <= 2 * SHORT_DEFINITION ? WEIGHT.changed : WEIGHT.restOfChanged,
    });
  }
  if (isTestFile(file.path) || file.definitions.length === 0) return excerpts;

  const edited = touched.map((line) => file.code[line - 1] ?? '');
  const bare = condensed(file, 1, file.lines.length, 1);
  if (bare.length <= 2 * SHORT_FILE) excerpts.push({ file, lines: bare, weight: WEIGHT.restOfFile });
  const direct = new Set(edited.filter((code) => !isImport(code)).flatMap(namesIn));
  const imports = range(1, file.lines.length).filter(
    (line) => !file.owners[line - 1] && namesIn(file.code[line - 1] ?? '').some((name) => direct.has(name)),
  );
  for (const line of imports.slice(0, MAX_NAMES)) excerpts.push({ file, lines: [line], weight: WEIGHT.binding });

  const follow = (lines: number[], weight: number) => {
    const code = lines.map((line) => file.code[line - 1]).join('\n');
    for (const name of referredTo(code)) raiseWeight(called, name, weight);
  };
  follow(touched, WEIGHT.calledByChange);
  for (const definition of definitions) {
    const isSmall = definition.end - definition.start < 2 * SHORT_DEFINITION;
    follow(
      [...headersOf(definition.parent), ...(isSmall ? range(definition.header + 1, definition.end) : [])],
      WEIGHT.calledNearby,
    );
  }
  for (const helper of file.definitions.filter((each) => !isContainer(file, each))) {
    const weight = (called.get(helper.name) ?? 0) * WEIGHT.decay;
    if (weight >= WEIGHT.decay) follow(range(helper.header + 1, helper.end), weight);
  }
  return excerpts;
}

export function isContainer({ owners }: Outline, definition: Definition): boolean {
  return (
    owners.slice(definition.start - 1, definition.end).filter((owner) => owner !== definition).length > SHORT_DEFINITION
  );
}

/** What code calls, and the types, constants and own members that it names. */
function referredTo(code: string): string[] {
  const names = code.match(
    /(?<![\w$])(?:[\w$]{3,80}(?=\()|_?[A-Z]\w{2,80}|_[a-z]\w{2,80})|(?<=\b(?:self|this|cls)\.)\w{3,80}/g,
  );
  return (names ?? []).filter((name) => !isImplicit(name));
}

/** The changed and removed definitions, each under the name that other code uses for it. */
export function changedNames(changedFiles: ChangedFile[], diffs: FileDiff[]): string[] {
  const product = (path: string) => languageOf(path) !== null && !isTestFile(path);
  const names = [
    ...changedFiles
      .filter(({ file }) => product(file.path))
      .flatMap(({ definitions }) => definitions.flatMap(reachableName)),
    ...diffs
      .slice(0, MAX_FILES)
      .filter(({ path }) => product(path))
      .flatMap(removedLines)
      .flatMap(({ text }) => (/^ {5}|^\t\t/.test(text) ? [] : (definedIn(text) ?? []))),
  ];
  return [...new Set(names)].filter((name) => name.length > 2 && !isImplicit(name) && !LANGUAGE_WORDS.has(name));
}

/**
 * Ranks the other functions of a changed file by the rare words that they share with the requirements and the change.
 */
export function similarFunctions({ file, touched }: ChangedFile, specs: Spec[]): Excerpt[] {
  const codeOf = (lines: number[]) => lines.map((line) => file.code[line - 1]).join(' ');
  const wanted = wordsOf(`${specs.map(({ text }) => text).join(' ')} ${codeOf(touched)}`);
  const functions = isTestFile(file.path)
    ? []
    : file.definitions.filter((each) => !each.isType && !isLocal(each) && each.end > each.header);
  const shared = functions.map(({ header, end }) =>
    [...wordsOf(codeOf(range(header, end)))].filter((word) => wanted.has(word)),
  );
  const holders = new Map<string, number>();
  for (const word of shared.flat()) holders.set(word, (holders.get(word) ?? 0) + 1);
  const scored = functions.map((definition, index) => ({
    definition,
    score: (shared[index] ?? []).reduce((sum, word) => sum + Math.log(functions.length / (holders.get(word) ?? 1)), 0),
  }));
  return scored
    .filter(({ definition, score }) => score > 0 && !touched.some((line) => file.owners[line - 1] === definition))
    .toSorted((a, b) => b.score - a.score)
    .slice(0, MAX_DEFINITIONS)
    .map(({ definition }, rank) => ({
      file,
      lines: [...headersOf(definition), ...condensed(file, definition.start, definition.end, 1)],
      weight: WEIGHT.similar / Math.sqrt(rank + 1),
    }));
}

export function around(file: Outline, line: number, radius: number): number[] {
  const owner = file.owners[line - 1] ?? null;
  const [first, last] = [Math.max(line - radius, owner?.start ?? 1), Math.min(line + radius, owner?.end ?? Infinity)];
  return [...headersOf(owner), ...condensed(file, first, last, 4)];
}
