// A gap in a feature is nearly always in code that the diff does not touch. This finds the likeliest places.
import { posix } from 'node:path';
import { addedLines, type FileDiff } from '../../core/diff/parse.js';
import { isImport } from '../../core/stacks/definitions.js';
import {
  type Block,
  bestFirst,
  type CodeIndex,
  GOOD_MATCH,
  isProductCode,
  isSettings,
  type Lead,
  type Scores,
} from './code-index.js';
import type { ChangedFile } from './excerpts.js';
import { outdatedCallers, remainingUses } from './left-behind.js';
import { range } from './outline.js';
import { namesOn } from './edit-sites.js';
import { siblingLeads } from './siblings.js';
import { keyOf, termsOfText } from './terms.js';

const MAX_DIFFS = 100;
const PER_REQUIREMENT = 12;
const WEAK_SIBLINGS = 0.25;
const MAX_CLAUSES = 4;
const MIN_NAMES = 4;
const MAX_RENDERED_BLOCKS = 3;
const WEIGHT = { sibling: 1, caller: 1, remaining: 1, rendered: 0.5, wording: 0.75 };
/** Each further lead in the same file counts for this much of the one before. */
const REPEAT = 0.9;

/** What is known of a change. `listed` is the part of `diffs` that the request shows anyway. */
interface Changes {
  changedFiles: ChangedFile[];
  diffs: FileDiff[];
  listed: FileDiff[];
}

/** Best first, with one lead for a block. `topics` are the requirements' texts. */
export function findLeads({ changedFiles, diffs, listed }: Changes, topics: string[], index: CodeIndex): Lead[] {
  const code = diffs.filter(({ path, status }) => index.byPath.has(path) || status === 'removed').slice(0, MAX_DIFFS);
  const edited = changedFiles.filter(({ file }) => isProductCode(file.path));
  const isOpen = notInDiff(listed);
  const wording = wordingScores(topics, index, code, isOpen);
  const siblings = siblingLeads(code, index, new Set(topics.flatMap(termsOfText))).filter(({ block }) => isOpen(block));
  const sources: [number, Lead[]][] = [
    [WEIGHT.caller, outdatedCallers(edited, index)],
    [WEIGHT.remaining, remainingUses(code, index)],
    [WEIGHT.sibling, relative(summed(siblings))],
    [WEIGHT.rendered, renderedFiles(edited, index, wording)],
    [WEIGHT.wording, [...wording].map(([block, score]) => ({ block, score, why: 'has words of a requirement' }))],
  ];

  const merged = new Map<Block, Lead>();
  for (const [weight, leads] of sources) {
    for (const { block, score, why } of summed(leads.filter((lead) => isOpen(lead.block)))) {
      const known = merged.get(block);
      const isBetterReason = !known || known.score < (weight * score) / 4;
      merged.set(block, { block, score: (known?.score ?? 0) + weight * score, why: isBetterReason ? why : known.why });
    }
  }
  return spreadOut([...merged.values()]);
}

const byScore = (a: Lead, b: Lead) => b.score - a.score;

/** One lead for each block, with its best reason. Each further reason counts half as much as the one before. */
function summed(leads: Lead[]): Lead[] {
  const byBlock = new Map<Block, { lead: Lead; share: number }>();
  for (const lead of leads.toSorted(byScore)) {
    const known = byBlock.get(lead.block);
    if (known) known.lead.score += lead.score * (known.share /= 2);
    else byBlock.set(lead.block, { lead: { ...lead }, share: 1 });
  }
  return [...byBlock.values()].map(({ lead }) => lead).toSorted(byScore);
}

/** Scales sorted leads so that the best few are near 1, unless all are weak. */
function relative(leads: Lead[]): Lead[] {
  const scale = Math.max(WEAK_SIBLINGS, leads[2]?.score ?? 0);
  return leads.map((lead) => ({ ...lead, score: Math.min(2, (lead.score / scale) ** 0.7) }));
}

/** Whether a block has lines that the diff does not already show. */
function notInDiff(diffs: FileDiff[]): (block: Block) => boolean {
  const listed = new Map(
    diffs.map(({ path, hunks }) => [
      path,
      new Set(hunks.flatMap(({ newStart, newLines }) => range(newStart, newStart + newLines - 1))),
    ]),
  );
  return ({ path, start, end, lines, names }) => {
    const shown = listed.get(path);
    if (names.size < MIN_NAMES) return false;
    return !shown || range(start, end).some((line) => !shown.has(line) && /\w/.test(lines[line - 1] ?? ''));
  };
}

/** From 0 to 1: how well a block fits the requirement that it fits best. Code near the change is preferred. */
function wordingScores(
  topics: string[],
  index: CodeIndex,
  diffs: FileDiff[],
  isOpen: (block: Block) => boolean,
): Scores {
  const changed = new Map(diffs.map((diff) => [diff.path, addedLines(diff)]));
  const isEdited = ({ path, start, end }: Block) =>
    changed.get(path)?.some(({ newLine }) => newLine >= start && newLine <= end);
  const folders = new Set(diffs.map(({ path }) => posix.dirname(path)));
  const nearness = ({ path }: Block) => {
    if (changed.has(path)) return 1.3;
    return (folders.has(posix.dirname(path)) ? 1.15 : 1) * (isSettings(path) ? 0.7 : 1);
  };
  const written = new Set(
    diffs.flatMap((diff) => addedLines(diff).flatMap(({ text }) => namesOn(text).flatMap(termsOfText))),
  );
  // The words of a requirement that the new code lacks point to the part that may have been left out.
  const weightOf = (term: string) => (written.has(term) ? 0.5 : 1);
  const scores: Scores = new Map();
  for (const topic of new Set(topics.flatMap(withClauses))) {
    const found = bestFirst(
      new Map([...index.search(topic, weightOf)].map(([block, score]) => [block, score * nearness(block)])),
    );
    // The diff does not set the scale: a comment there may repeat the requirement word for word.
    const outside = found.filter(([block]) => isOpen(block) && !isEdited(block));
    const best = Math.max(GOOD_MATCH, outside[0]?.[1] ?? 0);
    for (const [block, score] of found.filter(([each]) => isOpen(each)).slice(0, PER_REQUIREMENT)) {
      const [known, fit] = [scores.get(block) ?? 0, Math.min(1, score / best) ** 2];
      scores.set(block, Math.min(1.25, Math.max(known, fit) + 0.2 * Math.min(known, fit)));
    }
  }
  return scores;
}

/** One clause of a long requirement may be the part that is missing. */
function withClauses(topic: string): string[] {
  const clauses = topic.split(/[.;]\s|\n|\s\(|\)\s/).filter((clause) => clause.split(' ').length > 4);
  return [topic, ...clauses.slice(0, MAX_CLAUSES)];
}

/** The templates, components and other files that the changed code names. */
function renderedFiles(changedFiles: ChangedFile[], index: CodeIndex, wording: Scores): Lead[] {
  const byName = new Map<string, string[]>();
  for (const path of index.byPath.keys()) {
    if (isSettings(path)) continue;
    const { base, name, ext } = posix.parse(path);
    for (const key of /^\.(?:vue|svelte|astro|[jt]sx)$/.test(ext) ? [base, `<${keyOf(name)}`] : [base])
      byName.set(key, [...(byName.get(key) ?? []).slice(0, 2), path]);
  }
  return changedFiles.flatMap(({ file, diff, definitions }) => {
    const around = definitions
      .filter(({ isType }) => !isType)
      .flatMap(({ start, end }) => file.lines.slice(start - 1, end));
    const named = (lines: string[], score: number) =>
      [...new Set(lines.filter((line) => !isImport(line)).flatMap(filesNamedIn))].flatMap((name) => {
        const paths = byName.get(name) ?? [];
        return (paths.length > 2 ? [] : paths).flatMap((path) =>
          (index.byPath.get(path) ?? [])
            .toSorted((a, b) => (wording.get(b) ?? 0) - (wording.get(a) ?? 0))
            .slice(0, MAX_RENDERED_BLOCKS)
            .map((block) => ({ block, score, why: `is used by the changed code in ${file.path}` })),
        );
      });
    const templates = around.filter((line) => !/<[A-Z]/.test(line));
    return [
      ...named(
        addedLines(diff).map(({ text }) => text),
        1,
      ),
      ...named(templates, 0.8),
    ];
  });
}

function filesNamedIn(line: string): string[] {
  const files = line.match(/(?<=["'`/])[\w-]{1,80}(?:\.\w{1,10}){1,2}(?=["'`])/g) ?? [];
  const tags = line.match(/(?<![\w.])<(?:[A-Z]\w{1,80}|[a-z]{1,40}-[a-z-]{1,40})/g) ?? [];
  return [...files, ...tags.map(keyOf)];
}

/** Keeps one file from taking all the room. */
function spreadOut(leads: Lead[]): Lead[] {
  const times = new Map<string, number>();
  const discount = (key: string) => {
    const before = times.get(key) ?? 0;
    times.set(key, before + 1);
    return REPEAT ** before;
  };
  return leads
    .toSorted(byScore)
    .map((lead) => ({ ...lead, score: lead.score * discount(lead.block.path) }))
    .toSorted(byScore);
}
