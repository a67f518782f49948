import type { FileDiff } from '../../core/diff/parse.js';
import type { CitedLines, Spec } from '../../core/result/requirement.js';
import { LANGUAGE_WORDS, isImport } from '../../core/stacks/definitions.js';
import { isKind, isTestFile } from '../../core/stacks/file-kind.js';
import { readText } from '../../core/stacks/folder.js';
import { languageOf } from '../../core/stacks/stacks.js';
import { count, clipEnd } from '../../core/text/clip.js';
import type { Change, Match } from '../../adapters/workspace/tree.js';
import {
  around,
  RADIUS,
  similarFunctions,
  MAX_FILES,
  changedFileOf,
  type Weights,
  withinFile,
  raiseWeight,
  WEIGHT,
  changedNames,
  MAX_NAMES,
  type ChangedFile,
} from './excerpts.js';
import { indexOf, isProductCode, type Lead, LONGEST_LINE } from './code-index.js';
import { findLeads } from './leads.js';
import { condensed, headersOf, type Outline, outlineOf } from './outline.js';
import { definitionsNamed, callers, excerptsAt } from './places.js';
import { namesInRequirements, namesInExamples } from './relevance.js';
import { Selection } from './selection.js';
import { showMatch } from './tools.js';

// What a reviewer opens first: the changed functions whole, what they call, what calls them, their tests, and the
// places where the change may be unfinished.

const MAX_LISTED_USES = 8;
const MAX_LEADS = 60;
const MIN_LEAD_SCORE = 0.25;
/** A plain word such as `data` that stands on more lines than this is no name worth following. */
const COMMON_WORD_USES = 25;

/** What a change is judged against. */
export interface ContextRequest {
  specs: Spec[];
  /** The issues' text. Its examples name the code's entry points. */
  issue: string;
  /** Whether to show documents too. By default, only if a requirement may be about them. */
  documents?: boolean;
  /** Lines that an earlier answer cited. They are shown with the code around them. */
  cited?: CitedLines[];
}

export interface Related {
  /** By path, the lines to show of changed files and of others. */
  shown: Selection['shown'];
  /** Why some of those lines are shown, best first. */
  leads: Lead[];
  /** For each changed function, its uses that are not shown. */
  uses: string[];
}

/** In characters. */
export interface RelatedRoom {
  /** For the changed functions, their callers, callees and tests. */
  around: number;
  leads: number;
}

/** Chooses the code to show beside the diff. */
export async function relatedCode(
  change: Change,
  asked: ContextRequest,
  diffs: FileDiff[],
  room: RelatedRoom,
): Promise<Related> {
  const outlines = new Map<string, Promise<Outline>>();
  function open(path: string): Promise<Outline> {
    const outline = outlines.get(path) ?? readText(change.head, path).then((text) => outlineOf(path, text));
    outlines.set(path, outline);
    return outline;
  }
  const present = diffs.filter(({ status, kind }) => status !== 'removed' && kind === 'text').slice(0, MAX_FILES);
  const changedFiles = await Promise.all(present.map(async (diff) => changedFileOf(await open(diff.path), diff)));

  const named = namesInRequirements(asked.specs);
  const called: Weights = new Map();
  for (const name of named) raiseWeight(called, name, WEIGHT.requirement);
  for (const name of namesInExamples(asked.issue)) raiseWeight(called, name, WEIGHT.example);
  const excerpts = changedFiles.flatMap((changedFile) => [
    ...withinFile(changedFile, called),
    ...similarFunctions(changedFile, asked.specs),
  ]);
  const changed = changedNames(changedFiles, diffs);
  for (const name of changed) raiseWeight(called, name, WEIGHT.sameName);

  const ranked = [...called].filter(([name]) => !LANGUAGE_WORDS.has(name)).toSorted(([, a], [, b]) => b - a);
  const names = [...new Set([...changed.slice(0, MAX_NAMES / 3), ...ranked.map(([name]) => name)])].slice(0, MAX_NAMES);
  const { byWord, more } = await change.head.uses(names);
  const wantsDocuments = asked.documents ?? asked.specs.some(({ kind }) => kind !== 'behaviour');
  const isWorthShowing = ({ path, text }: Match) =>
    text.length <= LONGEST_LINE &&
    !isKind(path, 'installed', 'generated', 'lock') &&
    (languageOf(path) !== null || isProductCode(path) || (wantsDocuments && isKind(path, 'prose')));
  const uses = new Map(names.map((name) => [name, (byWord.get(name) ?? []).filter(isWorthShowing)]));
  const usesOf = (name: string) => uses.get(name) ?? [];
  const isCommonWord = (name: string) => /^[A-Z]?[a-z]+$/.test(name) && usesOf(name).length > COMMON_WORD_USES;

  const places = names.flatMap((name) => [
    ...definitionsNamed(name, usesOf(name), called.get(name) ?? 0, changedFiles),
    ...(changed.includes(name) || (named.includes(name) && !isCommonWord(name))
      ? callers(name, usesOf(name), changed.includes(name), changedFiles)
      : []),
  ]);
  const best = places.toSorted((a, b) => b.weight - a.weight);
  const paths = new Set([...new Set(best.map(({ path }) => path))].slice(0, MAX_FILES));
  const opened = await Promise.all(
    best
      .filter(({ path }) => paths.has(path))
      .map(async (place) => excerptsAt(await open(place.path), place, called, changedFiles)),
  );

  const selection = new Selection(changedFiles);
  const cited = (asked.cited ?? []).filter(({ side }) => side === 'head');
  for (const { path, start } of cited.slice(0, MAX_FILES)) {
    const file = await open(path);
    excerpts.push({ file, lines: around(file, start, 3 * RADIUS), weight: 2 * WEIGHT.changed });
  }
  const leads = await chooseLeads(change, asked, { changedFiles, diffs, open }, selection, room.leads);
  selection.addBest([...excerpts, ...opened.flat()], room.around);
  const { shown } = selection;
  const isShown = ({ path, line }: Match) => shown.get(path)?.wanted.has(line) ?? false;
  const searched = more ? [] : changed.filter((name) => names.includes(name));
  return {
    shown,
    leads,
    // The shortest come first, so that a name that nothing uses is never cut off.
    uses: searched
      .map((name) =>
        describeUses(
          name,
          usesOf(name).filter((use) => !isShown(use)),
        ),
      )
      .toSorted((a, b) => a.length - b.length),
  };
}

interface Opened {
  changedFiles: ChangedFile[];
  diffs: FileDiff[];
  open(path: string): Promise<Outline>;
}

async function chooseLeads(
  { head, files }: Change,
  { specs }: ContextRequest,
  opened: Opened,
  selection: Selection,
  room: number,
): Promise<Lead[]> {
  if (room <= 0) return [];
  const index = await indexOf(
    head,
    files.map(({ path }) => path),
  );
  const topics = specs.map(({ text, quote }) => `${text}\n${quote}`);
  const found = findLeads({ changedFiles: opened.changedFiles, diffs: files, listed: opened.diffs }, topics, index)
    .filter(({ score }) => score >= MIN_LEAD_SCORE)
    .slice(0, MAX_LEADS);
  const excerpts = await Promise.all(
    found.map(async (lead) => {
      const { path, start, end } = lead.block;
      const file = await opened.open(path);
      const lines = [...headersOf(file.owners[start - 1] ?? null), ...condensed(file, start, end, 2)];
      return { file, lines, weight: lead.score, lead };
    }),
  );
  return selection.addBest(excerpts, room).map(({ lead }) => lead);
}

function describeUses(name: string, unshown: Match[]): string {
  const inCode = unshown.filter(({ path, text }) => !isKind(path, 'prose') && !isImport(text));
  const others = inCode.filter(({ path }) => !isTestFile(path));
  const tests = inCode.length > others.length ? ` (and ${count(inCode.length - others.length, 'line')} in tests)` : '';
  if (others.length === 0) return `${name}: none${tests}`;
  const listed = others.length <= MAX_LISTED_USES ? others.map((use) => `\n  ${clipEnd(showMatch(use), 160)}`) : [];
  return `${name}: ${count(others.length, 'line')}${tests}${listed.join('')}`;
}
