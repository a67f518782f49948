import { posix } from 'node:path';
import { type FileDiff, hunkLines, removedLines } from '../diff/parse.js';
import { isImport, isImplicit, definedIn, LANGUAGE_WORDS } from '../stacks/definitions.js';
import { isTestFile } from '../stacks/file-kind.js';
import { languageOf } from '../stacks/stacks.js';
import type { Match } from '../workspace/tree.js';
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

// As in a repository map, a name counts for more the rarer it is and the nearer to the change.

export const MAX_NAMES = 48;
export const MAX_FILES = 40;
const SHORT_FILE = 100;
/** Lines. A longer definition is shown in pieces, each with a weight of its own. */
const SHORT_DEFINITION = 45;
const RADIUS = 7;
const MAX_CALLERS = 12;
const MAX_DEFINITIONS = 8;

export const WEIGHT = {
  changed: 100,
  binding: 20,
  restOfChanged: 2,
  calledByChange: 3,
  calledNearby: 1,
  caller: 2,
  requirement: 2,
  example: 0.8,
  namesake: 0.6,
  test: 0.5,
  /** For each further step from the change. */
  decay: 0.3,
};

export interface Excerpt {
  file: Outline;
  lines: number[];
  weight: number;
}

/** A changed file, the lines that the change touched, and the definitions that hold them. */
export interface Seed {
  file: Outline;
  diff: FileDiff;
  touched: number[];
  definitions: Definition[];
}

export type Weights = Map<string, number>;

export function seedOf(file: Outline, diff: FileDiff): Seed {
  const edits = diff.hunks.flatMap(hunkLines).filter(({ sign, text }) => sign !== ' ' && text.trim());
  // A removal has no line of its own, and belongs to the one before it.
  const touched = [
    ...new Set(edits.map(({ sign, newLine }) => (sign === '+' || file.owners[newLine - 1] ? newLine : newLine - 1))),
  ];
  return { file, diff, touched, definitions: [...new Set(touched.flatMap((line) => file.owners[line - 1] ?? []))] };
}

export function raise(weights: Weights, name: string, weight: number): void {
  weights.set(name, Math.max(weight, weights.get(name) ?? 0));
}

/** The changed definitions and what they refer to in their own file. Names from elsewhere go to `called`. */
export function withinFile({ file, touched, definitions }: Seed, called: Weights): Excerpt[] {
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
    (each) => !holdsOthers(file, each) || each.end - each.start < 4 * SHORT_DEFINITION,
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
  const direct = new Set(edited.filter((code) => !isImport(code)).flatMap(namesIn));
  const imports = range(1, file.lines.length).filter(
    (line) => !file.owners[line - 1] && namesIn(file.code[line - 1] ?? '').some((name) => direct.has(name)),
  );
  for (const line of imports.slice(0, MAX_NAMES)) excerpts.push({ file, lines: [line], weight: WEIGHT.binding });

  const follow = (lines: number[], weight: number) => {
    const code = lines.map((line) => file.code[line - 1]).join('\n');
    for (const name of referredTo(code)) raise(called, name, weight);
  };
  follow(touched, WEIGHT.calledByChange);
  for (const definition of definitions) {
    const isSmall = definition.end - definition.start < 2 * SHORT_DEFINITION;
    follow(
      [...headersOf(definition.parent), ...(isSmall ? range(definition.header + 1, definition.end) : [])],
      WEIGHT.calledNearby,
    );
  }
  for (const helper of file.definitions.filter((each) => !holdsOthers(file, each))) {
    const weight = (called.get(helper.name) ?? 0) * WEIGHT.decay;
    if (weight >= WEIGHT.decay) follow(range(helper.header + 1, helper.end), weight);
  }
  return excerpts;
}

function holdsOthers({ owners }: Outline, definition: Definition): boolean {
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

/** Those that were changed or removed, each under the name by which others reach it. */
export function changedNames(seeds: Seed[], diffs: FileDiff[]): string[] {
  const product = (path: string) => languageOf(path) !== null && !isTestFile(path);
  const names = [
    ...seeds.filter(({ file }) => product(file.path)).flatMap(({ definitions }) => definitions.flatMap(reachableName)),
    ...diffs
      .slice(0, MAX_FILES)
      .filter(({ path }) => product(path))
      .flatMap(removedLines)
      .flatMap(({ text }) => (/^ {5}|^\t\t/.test(text) ? [] : (definedIn(text) ?? []))),
  ];
  return [...new Set(names)].filter((name) => name.length > 2 && !isImplicit(name) && !LANGUAGE_WORDS.has(name));
}

interface Place extends Match {
  weight: number;
  role: 'definition' | 'use';
}

export function definitionsNamed(name: string, uses: Match[], weight: number, seeds: Seed[]): Place[] {
  const all = uses.filter(({ path, text }) => languageOf(path) && !isTestFile(path) && definedIn(text) === name);
  const own = all.filter(({ path }) => seeds.some(({ file }) => file.path === path));
  const near = all.filter(({ path }) => seeds.some(({ file }) => posix.dirname(file.path) === posix.dirname(path)));
  const meant = [own, near, all].find(({ length }) => length > 0) ?? [];
  // With namesakes elsewhere, the nearest is only likely to be the one.
  const doubt = own.length > 0 ? 1 : Math.sqrt(all.length / meant.length);
  if (meant.length > MAX_DEFINITIONS) return [];
  return meant.map((match) => ({ ...match, weight: weight / meant.length / doubt, role: 'definition' }));
}

export function callers(name: string, uses: Match[], isChanged: boolean, seeds: Seed[]): Place[] {
  const calls = uses.filter(({ text }) => definedIn(text) !== name && !isImport(text));
  const isNear = ({ path }: Match) => seeds.some(({ file }) => file.path === path);
  const groups: [Match[], number][] = [
    [calls.filter((use) => languageOf(use.path) && !isTestFile(use.path)), isChanged ? WEIGHT.caller : WEIGHT.example],
    [calls.filter(({ path }) => isTestFile(path)), WEIGHT.test],
    [calls.filter(({ path }) => !languageOf(path) && !isTestFile(path)), isChanged ? 0 : WEIGHT.test],
  ];
  return groups.flatMap(([group, weight]) =>
    group
      .toSorted((a, b) => Number(isNear(b)) - Number(isNear(a)))
      .slice(0, MAX_CALLERS)
      .map(
        (use, index): Place => ({
          ...use,
          weight: weight / Math.sqrt(isNear(use) ? index + 1 : group.length * (index + 1)),
          role: 'use',
        }),
      ),
  );
}

export function excerptsAt(file: Outline, { line, weight, role }: Place, called: Weights, seeds: Seed[]): Excerpt[] {
  const definition = file.owners[line - 1] ?? null;
  // A name in a comment calls nothing.
  if (!file.code[line - 1]) return [];
  const whole = { file, lines: range(1, file.lines.length), weight: weight / 2 };
  const small = file.lines.length <= SHORT_FILE && !isTestFile(file.path) ? [whole] : [];
  if (!definition) return [{ file, lines: around(file, line, RADIUS), weight }, ...small];

  if (role === 'definition' && isLocal(definition) && !seeds.some((seed) => seed.file === file)) return [];
  // A caller that the issue names as well is the way from its example to the change.
  const worth = role === 'use' && called.has(definition.name) ? 2 * weight : weight;
  const body = condensed(file, definition.start, definition.end, 1);
  const piece = (lines: number[], share: number) => ({
    file,
    lines: [...headersOf(definition), ...lines],
    weight: worth * share,
  });
  if (body.length <= SHORT_DEFINITION) return [piece(body, 1), ...small];
  const rest = holdsOthers(file, definition) ? [] : [piece(body, 0.6)];
  if (role === 'use') return [piece(around(file, line, RADIUS), 1), ...rest];
  const made = file.definitions.find(
    ({ parent, name }) => parent === definition && /^(?:__init__|__new__|constructor|new)$/.test(name),
  );
  const opening = made ? condensed(file, made.start, made.end, 1) : body;
  return [piece(opening.slice(0, SHORT_DEFINITION), 0.6), ...rest];
}

function around(file: Outline, line: number, radius: number): number[] {
  const owner = file.owners[line - 1] ?? null;
  const [first, last] = [Math.max(line - radius, owner?.start ?? 1), Math.min(line + radius, owner?.end ?? Infinity)];
  return [...headersOf(owner), ...condensed(file, first, last, 4)];
}
