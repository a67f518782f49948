import { posix } from 'node:path';
import { definedIn, isImplicit, isImport } from '../../core/stacks/definitions.js';
import { isKind, isTestFile } from '../../core/stacks/file-kind.js';
import { languageOf } from '../../core/stacks/stacks.js';
import type { Match } from '../../adapters/workspace/tree.js';
import { isProductCode } from './code-index.js';
import {
  type ChangedFile,
  WEIGHT,
  MAX_DEFINITIONS,
  type Weights,
  type Excerpt,
  SHORT_FILE,
  around,
  RADIUS,
  SHORT_DEFINITION,
  isContainer,
} from './excerpts.js';
import { type Outline, range, isLocal, condensed, headersOf } from './outline.js';

// Where a name is defined and where it is used, anywhere in the repository.

const MAX_CALLERS = 12;

interface Place extends Match {
  weight: number;
  role: 'definition' | 'use';
}

export function definitionsNamed(name: string, uses: Match[], weight: number, changedFiles: ChangedFile[]): Place[] {
  const all = uses.filter(({ path, text }) => languageOf(path) && !isTestFile(path) && definedIn(text) === name);
  const own = all.filter(({ path }) => changedFiles.some(({ file }) => file.path === path));
  const linked = all.filter(({ path }) => isLinked(path, changedFiles));
  const candidates = [own, linked].find(({ length }) => length > 0) ?? (all.length === 1 ? all : []);
  const adjusted =
    candidates === all && weight !== WEIGHT.requirement && weight !== WEIGHT.example
      ? weight * WEIGHT.notImported
      : weight;
  if (candidates.length > MAX_DEFINITIONS || isImplicit(name)) return [];
  return candidates.map((match) => ({ ...match, weight: adjusted / candidates.length, role: 'definition' }));
}

/** Whether a file is in the same folder as a changed file, or a changed file imports it. */
function isLinked(path: string, changedFiles: ChangedFile[]): boolean {
  const { dir, name } = posix.parse(path);
  const module = /^(?:index|__init__|mod)$/.test(name) || languageOf(path) === 'go' ? posix.basename(dir) : name;
  return changedFiles.some(({ file, imported }) => posix.dirname(file.path) === (dir || '.') || imported.has(module));
}

export function callers(name: string, uses: Match[], isChanged: boolean, changedFiles: ChangedFile[]): Place[] {
  const calls = uses.filter(
    ({ text }) => definedIn(text) !== name && !isImport(text) && !/^\s*(?:>>>|\.\.\. |#|\/\/|\*)/.test(text),
  );
  const isNear = ({ path }: Match) => changedFiles.some(({ file }) => posix.dirname(file.path) === posix.dirname(path));
  const groups: [Match[], number][] = [
    [calls.filter(({ path }) => isProductCode(path)), isChanged ? WEIGHT.caller : WEIGHT.mention],
    [calls.filter(({ path }) => isTestFile(path)), WEIGHT.test],
    [calls.filter(({ path }) => isKind(path, 'prose') && !isTestFile(path)), WEIGHT.test],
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

export function excerptsAt(
  file: Outline,
  { line, weight, role }: Place,
  called: Weights,
  changedFiles: ChangedFile[],
): Excerpt[] {
  const definition = file.owners[line - 1] ?? null;
  // Skip a match inside a comment.
  if (!file.code[line - 1]) return [];
  const whole = { file, lines: range(1, file.lines.length), weight: weight / 2 };
  const small = file.lines.length <= SHORT_FILE && !isTestFile(file.path) ? [whole] : [];
  if (!definition) return [{ file, lines: around(file, line, RADIUS), weight }, ...small];

  if (role === 'definition' && isLocal(definition) && !changedFiles.some((changedFile) => changedFile.file === file))
    return [];
  // A caller that the issue also names probably connects the example to the change.
  const adjusted = role === 'use' && called.has(definition.name) ? 2 * weight : weight;
  const body = condensed(file, definition.start, definition.end, 1);
  const piece = (lines: number[], share: number) => ({
    file,
    lines: [...headersOf(definition), ...lines],
    weight: adjusted * share,
  });
  if (body.length <= SHORT_DEFINITION) return [piece(body, 1), ...small];
  const rest = isContainer(file, definition) ? [] : [piece(body, 0.6)];
  if (role === 'use') return [piece(around(file, line, RADIUS), 1), ...rest];
  const initialiser = file.definitions.find(
    ({ parent, name }) => parent === definition && /^(?:__init__|__new__|constructor|new)$/.test(name),
  );
  const opening = initialiser ? condensed(file, initialiser.start, initialiser.end, 1) : body;
  return [piece(opening.slice(0, SHORT_DEFINITION), 0.6), ...rest];
}
