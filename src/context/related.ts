import { posix } from 'node:path';
import { type FileDiff, hunkLines, removedLines } from '../diff/parse.js';
import type { Spec } from '../result/requirement.js';
import { LANGUAGE_WORDS, isImplicit, definedIn, isImport } from '../stacks/definitions.js';
import { isKind, isTestFile } from '../stacks/file-kind.js';
import { textOf } from '../stacks/folder.js';
import type { FileKind } from '../stacks/languages/conventions.js';
import { languageOf } from '../stacks/stacks.js';
import { count, clipEnd } from '../text/clip.js';
import type { Change, Match } from '../workspace/tree.js';
import { isLocal, type Outline, type Definition, outlineOf, range, headersOf, condensed, namesIn } from './outline.js';
import { namesInRequirements, namesInExamples } from './relevance.js';
import { showMatch } from './tools.js';

// What a reviewer opens first: the changed functions whole, what they call, what calls them, and their tests.
// As in a repository map, a name counts for more the rarer it is and the nearer to the change.

const MAX_NAMES = 48;
const MAX_FILES = 40;
const SHORT_FILE = 100;
/** Lines. A longer definition is shown in pieces, each with a weight of its own. */
const SHORT_DEFINITION = 45;
const RADIUS = 7;
const MAX_CALLERS = 12;
const MAX_DEFINITIONS = 8;
/** Characters. A longer excerpt has to be worth more. */
const USUAL_SIZE = 900;
const LEAST_WORTH = 0.1;

const WEIGHT = {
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

interface Excerpt {
  file: Outline;
  lines: number[];
  weight: number;
}

/** What a change is judged against. */
export interface Asked {
  specs: Spec[];
  /** The issues' text, whose examples show the way in to the code. */
  issue: string;
}

export interface Related {
  /** By path, the lines to show of changed files and of others. */
  shown: Map<string, { lines: string[]; wanted: Set<number> }>;
  /** For each changed function, its uses that are not shown. */
  uses: string[];
}

/** A changed file, the lines that the change touched, and the definitions that hold them. */
interface Seed {
  file: Outline;
  diff: FileDiff;
  touched: number[];
  definitions: Definition[];
}

type Weights = Map<string, number>;

/** Chooses about `room` characters of code beside the diff. */
export async function relatedCode(change: Change, asked: Asked, diffs: FileDiff[], room: number): Promise<Related> {
  const outlines = new Map<string, Promise<Outline>>();
  function open(path: string): Promise<Outline> {
    const outline = outlines.get(path) ?? textOf(change.head, path).then((text) => outlineOf(path, text));
    outlines.set(path, outline);
    return outline;
  }
  const present = diffs.filter(({ status, kind }) => status !== 'removed' && kind === 'text').slice(0, MAX_FILES);
  const seeds = await Promise.all(present.map(async (diff) => seedOf(await open(diff.path), diff)));

  const named = namesInRequirements(asked.specs);
  const called: Weights = new Map();
  const excerpts = seeds.flatMap((seed) => withinFile(seed, called));
  for (const name of named) raise(called, name, WEIGHT.requirement);
  for (const name of namesInExamples(asked.issue)) raise(called, name, WEIGHT.example);
  const changed = changedNames(seeds, diffs);
  for (const name of changed) raise(called, name, WEIGHT.namesake);

  const ranked = [...called].filter(([name]) => !LANGUAGE_WORDS.has(name)).toSorted(([, a], [, b]) => b - a);
  const names = [...new Set([...changed.slice(0, MAX_NAMES / 3), ...ranked.map(([name]) => name)])].slice(0, MAX_NAMES);
  const { byWord, more } = await change.head.uses(names);
  const passedOver: FileKind[] = ['installed', 'generated', 'lock'];
  if (asked.specs.every(({ kind }) => kind === 'behaviour')) passedOver.push('prose');
  const usesOf = (name: string) => (byWord.get(name) ?? []).filter(({ path }) => !isKind(path, ...passedOver));

  const places = names.flatMap((name) => [
    ...definitionsNamed(name, usesOf(name), called.get(name) ?? 0, seeds),
    ...(changed.includes(name) || named.includes(name)
      ? callers(name, usesOf(name), changed.includes(name), seeds)
      : []),
  ]);
  const best = places.toSorted((a, b) => b.weight - a.weight);
  const paths = new Set([...new Set(best.map(({ path }) => path))].slice(0, MAX_FILES));
  const opened = await Promise.all(
    best
      .filter(({ path }) => paths.has(path))
      .map(async (place) => excerptsAt(await open(place.path), place, called, seeds)),
  );

  const shown = choose([...excerpts, ...opened.flat()], seeds, room);
  const isShown = ({ path, line }: Match) => shown.get(path)?.wanted.has(line) ?? false;
  const searched = more ? [] : changed.filter((name) => names.includes(name));
  return {
    shown,
    uses: searched.map((name) =>
      describeUses(
        name,
        usesOf(name).filter((use) => !isShown(use)),
      ),
    ),
  };
}

function seedOf(file: Outline, diff: FileDiff): Seed {
  const edits = diff.hunks.flatMap(hunkLines).filter(({ sign, text }) => sign !== ' ' && text.trim());
  // A removal has no line of its own, and belongs to the one before it.
  const touched = [
    ...new Set(edits.map(({ sign, newLine }) => (sign === '+' || file.owners[newLine - 1] ? newLine : newLine - 1))),
  ];
  return { file, diff, touched, definitions: [...new Set(touched.flatMap((line) => file.owners[line - 1] ?? []))] };
}

function raise(weights: Weights, name: string, weight: number): void {
  weights.set(name, Math.max(weight, weights.get(name) ?? 0));
}

/** The changed definitions and what they refer to in their own file. Names from elsewhere go to `called`. */
function withinFile({ file, touched, definitions }: Seed, called: Weights): Excerpt[] {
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
function changedNames(seeds: Seed[], diffs: FileDiff[]): string[] {
  const reachable = (definition: Definition | null): string[] =>
    !definition
      ? []
      : isImplicit(definition.name) || isLocal(definition)
        ? reachable(definition.parent)
        : [definition.name];
  const product = (path: string) => languageOf(path) !== null && !isTestFile(path);
  const names = [
    ...seeds.filter(({ file }) => product(file.path)).flatMap(({ definitions }) => definitions.flatMap(reachable)),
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

function definitionsNamed(name: string, uses: Match[], weight: number, seeds: Seed[]): Place[] {
  const all = uses.filter(({ path, text }) => languageOf(path) && !isTestFile(path) && definedIn(text) === name);
  const own = all.filter(({ path }) => seeds.some(({ file }) => file.path === path));
  const near = all.filter(({ path }) => seeds.some(({ file }) => posix.dirname(file.path) === posix.dirname(path)));
  const meant = [own, near, all].find(({ length }) => length > 0) ?? [];
  // With namesakes elsewhere, the nearest is only likely to be the one.
  const doubt = own.length > 0 ? 1 : Math.sqrt(all.length / meant.length);
  if (meant.length > MAX_DEFINITIONS) return [];
  return meant.map((match) => ({ ...match, weight: weight / meant.length / doubt, role: 'definition' }));
}

function callers(name: string, uses: Match[], isChanged: boolean, seeds: Seed[]): Place[] {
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

function excerptsAt(file: Outline, { line, weight, role }: Place, called: Weights, seeds: Seed[]): Excerpt[] {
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

function choose(excerpts: Excerpt[], seeds: Seed[], room: number): Related['shown'] {
  const shown: Related['shown'] = new Map();
  for (const { file, diff } of seeds) {
    const inDiff = diff.hunks.flatMap(({ newStart, newLines }) => range(newStart, newStart + newLines - 1));
    shown.set(file.path, { lines: file.lines, wanted: new Set(inDiff) });
  }
  const sizeOf = ({ file, lines }: Excerpt) =>
    lines.reduce(
      (sum, line) => (shown.get(file.path)?.wanted.has(line) ? sum : sum + (file.lines[line - 1]?.length ?? 0) + 7),
      0,
    );
  const ranked = excerpts
    .map((excerpt) => ({ excerpt, worth: excerpt.weight * Math.min(1, Math.sqrt(USUAL_SIZE / sizeOf(excerpt))) }))
    .filter(({ worth }) => worth >= LEAST_WORTH)
    .toSorted((a, b) => b.worth - a.worth);

  let left = room;
  for (const { excerpt } of ranked) {
    const { path, lines } = excerpt.file;
    const size = sizeOf(excerpt) + (shown.has(path) ? 0 : path.length + 20);
    if (size > left) continue;
    left -= size;
    const { wanted } = shown.get(path) ?? { wanted: new Set<number>() };
    for (const line of excerpt.lines) wanted.add(line);
    shown.set(path, { lines, wanted });
  }
  return shown;
}

function describeUses(name: string, unshown: Match[]): string {
  const inCode = unshown.filter(({ path, text }) => languageOf(path) && !isImport(text));
  const others = inCode.filter(({ path }) => !isTestFile(path));
  const tests = inCode.length > others.length ? ` (and ${count(inCode.length - others.length, 'line')} in tests)` : '';
  if (others.length === 0) return `${name}: none${tests}`;
  const listed = others.length <= MAX_DEFINITIONS ? others.map((use) => `\n  ${clipEnd(showMatch(use), 160)}`) : [];
  return `${name}: ${count(others.length, 'line')}${tests}${listed.join('')}`;
}
