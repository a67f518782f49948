import { posix } from 'node:path';
import { confirmCitation } from '../../stages/audit/citation.js';
import { hasEvidence, wasRead } from '../../stages/audit/requirement.js';
import { splitLines } from '../../stages/context/listing.js';
import { outlineOf, reachableName, namesIn } from '../../stages/context/outline.js';
import { namesInRequirements, holdsWord } from '../../stages/context/relevance.js';
import type { FileDiff } from '../../core/diff/parse.js';
import { lineLexer } from '../../core/guards/lexer.js';
import { type Requirement, type Finding, type Evidence, RULES, fingerprint } from '../../core/result/requirement.js';
import { isTestFile, isKind } from '../../core/stacks/file-kind.js';
import { textOf } from '../../core/stacks/folder.js';
import { languageOf } from '../../core/stacks/stacks.js';
import type { Footing } from './cache.js';
import { digest } from '../../core/text/digest.js';
import type { Change, Tree } from '../../adapters/workspace/tree.js';

// After a push, a requirement is judged again if the push could affect it. In doubt, it could.

const MAX_LISTED_FILES = 200;
const MAX_TRACED_FILES = 20;
const MAX_RESTS = 30;
/** In place of a path: all the files of a change that is too large to list. */
const THE_REST = '';
// The lexer alone may take code for a comment, as after a regular expression that holds `/*`.
const LOOKS_IDLE = /^\s*(?:$|\/[/*]|#|\*(?:$|[ /]))/;
// A comment that a tool obeys.
const DIRECTIVE = /^(?:go:|\+build|!|@|#|\/ ?<|-\*-|export |line |type:|pragma|frozen_string|webpack)|coding[:=]/;
const NAMES_NOTHING = /^(?:index|__init__|mod|main|src|lib|app|pkg|internal|readme|changelog|changes|licen[cs]e|\.)$/i;
const ABOUT_DOCUMENTS = /\b(?:doc|readme|changelog|release note|guide|manual)/i;
const ABOUT_EXTENT =
  /\b(?:only|outside|elsewhere|other|any|new|no)\b.{0,40}\b(?:files?|folders?|director(?:y|ies))\b|\b(?:only|outside|elsewhere|confined|limited)\b/i;

type Rest = Footing['rests'][string];

/** A changed file that is not as it was. */
interface Move {
  path: string;
  /** `apart` is source that nothing else names. */
  role: 'notes' | 'test' | 'apart' | 'other';
  /** More than its comments and blank lines have moved. */
  inCode: boolean;
  text: string;
}

export interface Push {
  /** The requirements that it cannot have affected, with their citations where the lines now are. */
  kept: Requirement[];
  /** Likewise; null if code that the product runs has moved. */
  findings: Finding[] | null;
  /** Nothing that can run has moved, not even a test. */
  isInert: boolean;
  /** A file has left the change. */
  withdrew: boolean;
}

/** Sets the change against what an earlier judgement rested on. */
export async function sinceJudged(
  earlier: { footing: Footing; requirements: Requirement[]; findings: Finding[] },
  change: Change,
): Promise<Push> {
  const { files, rests } = earlier.footing;
  const now = await digestsOf(change);
  const moves = await movesBetween(files, now, change.head);
  const judged = earlier.requirements.filter((each) => fingerprint(each) in rests);
  // One search for all.
  await change.head.uses(judged.flatMap((each) => rests[fingerprint(each)]?.names ?? []));

  const kept = await Promise.all(
    judged.map(async (requirement) => {
      const rest = rests[fingerprint(requirement)];
      if (!rest || rest.key !== (await keyOfRest(requirement, rest, change.head))) return [];
      const cited = await namesDefinedIn(citedPaths(requirement), change.head);
      if (moves.some((move) => couldAffect(move, requirement, [...rest.names, ...cited]))) return [];
      return relocated(requirement, change);
    }),
  );
  const runs = moves.filter(({ role, inCode }) => role !== 'notes' && inCode);
  const findings = await Promise.all(earlier.findings.map((finding) => relocated(finding, change)));
  const wasAffected = judged.some((each, index) => each.kind === 'behaviour' && kept[index]?.length === 0);
  return {
    kept: kept.flat(),
    findings: wasAffected || runs.some(({ role }) => role === 'other') ? null : findings.flat(),
    isInert: runs.length === 0 && !wasAffected,
    withdrew: files.some(([path]) => !now.some(([other]) => other === path)),
  };
}

/** What the requirements rest on now. `opened` are the files that the judge saw besides the change. */
export async function footingOf(
  requirements: Requirement[],
  opened: string[],
  earlier: Footing['rests'],
  change: Change,
): Promise<Pick<Footing, 'files' | 'rests'>> {
  const read = requirements.filter((each) => wasRead(each) && each.status !== 'not-examined');
  const seen = [...new Set(opened)].filter((path) => !isTestFile(path) && !isKind(path, 'notes')).slice(0, MAX_RESTS);
  const chosen = await Promise.all(
    read.map(async (each) => ({ each, rest: earlier[fingerprint(each)] ?? (await restOf(each, seen, change.head)) })),
  );
  await change.head.uses(chosen.flatMap(({ rest }) => rest.names));
  const rests = chosen.map(
    async ({ each, rest }): Promise<[string, Rest]> => [
      fingerprint(each),
      { ...rest, key: await keyOfRest(each, rest, change.head) },
    ],
  );
  return { files: await digestsOf(change), rests: Object.fromEntries(await Promise.all(rests)) };
}

async function restOf(requirement: Requirement, seen: string[], head: Tree): Promise<Omit<Rest, 'key'>> {
  const holders = requirement.evidence.map(async (cited) => {
    if (cited.kind !== 'lines' || cited.side !== 'head' || !languageOf(cited.path)) return [];
    const { owners } = outlineOf(cited.path, await textOf(head, cited.path));
    return reachableName(owners[cited.start - 1] ?? null);
  });
  const names = [...(await Promise.all(holders)).flat(), ...namesInRequirements([requirement])];
  const isSought = requirement.kind === 'artifact' && requirement.status !== 'met';
  const named = isSought
    ? (await head.paths()).filter((path) => isKind(path, 'notes') && holdsWord(posix.parse(path).name, requirement))
    : [];
  return {
    paths: [
      ...new Set([
        ...citedPaths(requirement),
        ...(requirement.kind === 'behaviour' ? seen : named.slice(0, MAX_RESTS)),
      ]),
    ],
    names: [...new Set(names)].slice(0, MAX_RESTS),
  };
}

/** This is how a base that has moved is noticed, since its moves are in no diff. */
async function keyOfRest(
  { kind, evidence }: Requirement,
  { paths, names }: Omit<Rest, 'key'>,
  head: Tree,
): Promise<string> {
  const counts = (path: string) => !isKind(path, 'notes') && (kind !== 'behaviour' || !isTestFile(path));
  const contents = paths.map((path) => (kind === 'behaviour' ? codeDigest(path, head) : head.idOf(path)));
  const searches = evidence.map(async (each) => {
    const found = each.kind === 'search' ? await head.search(each.text, each.glob ?? undefined) : null;
    return found?.matches.some(({ path }) => kind !== 'behaviour' || counts(path)) ?? false;
  });
  const uses = [...(await head.uses(names)).byWord.values()].flat().filter(({ path }) => counts(path));
  const inCode = uses
    .map(({ path, text }) => [path, lineLexer(languageOf(path), false)(text).literal])
    .filter(([, text]) => text);
  return digest([await Promise.all(contents), (await Promise.all(searches)).includes(true), inCode]);
}

function couldAffect({ path, role, inCode, text }: Move, requirement: Requirement, watched: string[]): boolean {
  const { status } = requirement;
  // A standing rule may come to apply through any edit.
  const kind =
    requirement.issue === RULES || hasEvidence(requirement, 'changed-files') ? 'constraint' : requirement.kind;
  const couldLieAnywhere = status !== 'met' && (kind !== 'behaviour' || !citedPaths(requirement).some(languageOf));

  if (role === 'notes') {
    const concerns =
      holdsWord(posix.parse(path).name, requirement) ||
      (ABOUT_DOCUMENTS.test(requirement.text) && isKind(path, 'prose'));
    if (kind === 'constraint') return concerns || ABOUT_EXTENT.test(requirement.text);
    return couldLieAnywhere && (concerns || holdsWord(text, requirement));
  }
  if (kind === 'constraint') return true;
  if (kind !== 'behaviour' && (couldLieAnywhere || !citedPaths(requirement).some(languageOf))) return couldLieAnywhere;
  if (!inCode) return false;
  if (role === 'test')
    return citedPaths(requirement).some(isTestFile) || (couldLieAnywhere && holdsWord(path, requirement));
  if (role === 'other' || couldLieAnywhere) return true;
  const names = new Set(namesIn(`${path} ${text}`));
  return watched.some((name) => names.has(name)) || holdsWord(`${path} ${text}`, requirement);
}

async function digestsOf({ files, head }: Change): Promise<Footing['files']> {
  const notes = files.filter(({ path }) => isKind(path, 'notes')).slice(0, MAX_LISTED_FILES);
  const listed = files.length > MAX_LISTED_FILES ? notes : files;
  const identity = async ({ path, oldPath, status, modes }: FileDiff) => [
    oldPath,
    status,
    modes,
    await head.idOf(path),
  ];
  // They have to fit in a comment.
  const short = (value: unknown) => digest(value).slice(0, 16);
  const digests = listed.map(async (file): Promise<Footing['files'][number]> => {
    const [content, code] = [await identity(file), await codeDigest(file.path, head)];
    return [file.path, short(content), short([content.slice(0, -1), code])];
  });
  if (listed === files) return Promise.all(digests);
  const rest = digest(await Promise.all(files.filter((file) => !notes.includes(file)).map(identity)));
  return [...(await Promise.all(digests)), [THE_REST, rest, rest]];
}

/** Blind to comments and blank lines, wherever it is sure to tell them from code. */
async function codeDigest(path: string, head: Tree): Promise<string | null> {
  const language = languageOf(path);
  const file = language && (await head.read(path));
  if (!file || file.kind !== 'text') return head.idOf(path);
  const lex = lineLexer(language, true);
  const lines = splitLines(file.text);
  const hasLongStrings = lines.some((line) => /<<[-~<]?['"]?[A-Z]|\br#*"|@"/.test(line));
  if (hasLongStrings) return head.idOf(path);
  let isInString = false;
  const code = lines.filter((line) => {
    const { literal, comment, code } = lex(line);
    const wasInString = isInString;
    if ((code.match(/"{3}|'{3}|`/g)?.length ?? 0) % 2 === 1) isInString = !isInString;
    return wasInString || literal !== '' || !LOOKS_IDLE.test(line) || DIRECTIVE.test(comment);
  });
  return digest(code);
}

async function movesBetween(then: Footing['files'], now: Footing['files'], head: Tree): Promise<Move[]> {
  const [before, after] = [then, now].map((files) => new Map(files.map(([path, ...digests]) => [path, digests])));
  const paths = [...new Set([...then, ...now].map(([path]) => path))].filter(
    (path) => before?.get(path)?.[0] !== after?.get(path)?.[0],
  );
  const traced = paths.length <= MAX_TRACED_FILES;
  const handles = await Promise.all(paths.map((path) => (traced ? handlesOf(path, head) : Promise.resolve([]))));
  const { byWord, more } = await head.uses(handles.flat());

  return Promise.all(
    paths.map(async (path, index): Promise<Move> => {
      const uses = (handles[index] ?? []).flatMap((name) => byWord.get(name) ?? []);
      const users = uses
        .filter(({ text }) => !isKind(path, 'notes') || text.includes(posix.basename(path)))
        .map((use) => use.path);
      const others = users.filter((user) => user !== path && !isTestFile(user) && !isKind(user, 'notes', 'lock'));
      const isAlone = traced && !more && after?.has(path) && others.length === 0 && (await head.idOf(path)) !== null;
      const inCode = before?.get(path)?.[1] !== after?.get(path)?.[1];
      const move = { path, inCode, text: await textOf(head, path) };
      if (isKind(path, 'notes')) return { ...move, role: others.some(languageOf) ? 'other' : 'notes' };
      if (isKind(path, 'self-loading', 'shadowing', 'check-settings')) return { ...move, role: 'other' };
      if (isTestFile(path)) return { ...move, role: 'test' };
      return { ...move, role: isAlone && languageOf(path) && handles[index]?.length ? 'apart' : 'other' };
    }),
  );
}

/** The words by which other code could reach a file: its name, its folder's, and those that it defines. */
async function handlesOf(path: string, head: Tree): Promise<string[]> {
  if (isTestFile(path)) return [];
  const { name, dir } = posix.parse(path);
  const own = isKind(path, 'notes') ? [name] : [posix.basename(dir), ...(await namesDefinedIn([path], head))];
  return own.filter((word) => word && !NAMES_NOTHING.test(word));
}

async function namesDefinedIn(paths: string[], head: Tree): Promise<string[]> {
  const names = paths.filter(languageOf).map(async (path) => {
    const { definitions } = outlineOf(path, await textOf(head, path));
    return [posix.parse(path).name.split('.')[0] ?? '', ...definitions.flatMap(reachableName)];
  });
  return [...new Set((await Promise.all(names)).flat())];
}

function citedPaths({ evidence }: Requirement): string[] {
  return evidence.flatMap((each) => (each.kind === 'lines' ? [each.path] : []));
}

/** Empty if a cited line is gone. */
async function relocated<T extends { evidence: Evidence[] }>(judged: T, change: Change): Promise<T[]> {
  const evidence: Evidence[] = [];
  for (const each of judged.evidence) {
    if (each.kind === 'lines' && each.quote) {
      const found = await confirmCitation({ ...each, removed: each.side === 'base' }, change);
      if (!found.ok) return [];
      evidence.push(found.lines);
    } else evidence.push(each.kind === 'changed-files' ? { ...each, count: change.files.length } : each);
  }
  return [{ ...judged, evidence }];
}
