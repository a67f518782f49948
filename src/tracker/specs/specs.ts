import { posix } from 'node:path';
import type { FileDiff } from '../../diff/parse.js';
import { clipEnd } from '../../text/clip.js';
import { pathsMatcher } from '../../text/glob.js';
import { paragraphs } from '../../text/prompt.js';
import { GitError } from '../../workspace/git.js';
import type { Change, Tree } from '../../workspace/tree.js';
import { MAX_TEXT_CHARACTERS, type Issue, issueFromFile } from '../issue.js';
import { type Naming, type Linked, unreadable, united } from '../tracker.js';
import { type SpecFile, readSpec } from './formats.js';
import { ownWords, saysWhole, claimsIn, namedIn } from './scope.js';

const MAX_SPECS = 10;
const MAX_SEARCHED = 200;
// What the tools write beside a spec.
const COMPANION =
  /(?:^|\/)(?:plan|tasks|design|proposal|research|data-model|quickstart|readme|project|agents)\.md$|\/(?:checklists|contracts|templates)\//i;
// OpenSpec merges each finished change into these.
const LIVING = /(?:^|\/)openspec\/specs\//;
const NUMBERED_ID = /\b(?:N?FR|SC)-\d+\b/gi;

/** The folder that holds all of one spec, or the file itself. */
function homeOf(path: string): string {
  const [, change] = /^((?:.*\/)?changes\/.+)\/specs\/.+\/spec\.md$/.exec(path) ?? [];
  return change ?? path.replace(/\/(?:spec|requirements|bugfix)\.md$/i, '');
}

/** The specs under `globs` that the description names; else that the branch does; else that the change works on. */
export async function linkedSpecs(globs: string[], naming: Naming, change: Change): Promise<Linked> {
  const isUnder = pathsMatcher(globs);
  const isSpec = (path: string) => /\.(?:md|feature)$/i.test(path) && !COMPANION.test(path) && isUnder(path);
  const inBase = (await change.base.paths()).filter(isSpec);
  const known = new Set(inBase);
  const added = change.files.filter(({ path, oldPath }) => isSpec(path) && !known.has(path) && !known.has(oldPath));
  const all = [...inBase, ...added.map(({ path }) => path)];

  const stated = await statedSpecs(all, naming, change);
  const paths = stated.length > 0 ? stated : workedOn(all, change, isUnder);
  const edited = all.filter((path) => !paths.includes(path) && change.files.some(({ oldPath }) => oldPath === path));
  const parts: Partial<Linked>[] = [];
  for (const path of paths.slice(0, MAX_SPECS)) parts.push(await loadSpec(path, naming, change));
  for (const path of edited.slice(0, MAX_SPECS)) parts.push({ notices: (await loadSpec(path, naming, change)).edits });
  if (paths.length > MAX_SPECS) {
    const reason = `The pull request concerns ${paths.length} specs; only the first ${MAX_SPECS} were read.`;
    const remedy = 'Name the specs that it implements in its description, or split it.';
    parts.push({ unread: [unreadable(`${paths.length - MAX_SPECS} more`, reason, remedy, 'too-large')] });
  }
  return united(...parts);
}

async function statedSpecs(all: string[], naming: Naming, { base }: Change): Promise<string[]> {
  // A path counts inside an address or after ./ as well.
  const words = `${naming.title}\n${ownWords(naming.body)}`.replace(
    /\/(?:blob|tree)\/[^/\s]+\/|(?<![\w.])\.?\/|\/(?![\w.])/g,
    ' ',
  );
  const byPath = all.filter((path) => saysWhole(words, path) || saysWhole(words, homeOf(path)));
  if (byPath.length > 0) return byPath;

  const branch = posix.basename(naming.branch).toLowerCase();
  const byBranch = all.filter((path) => !LIVING.test(path) && posix.parse(homeOf(path)).name.toLowerCase() === branch);
  const claims = claimsIn(naming);
  if (byBranch.length > 0 || !claims.join('\n').match(NUMBERED_ID) || all.length > MAX_SEARCHED) return byBranch;

  // Every spec counts from FR-001, so an id alone links only where one spec has it.
  const byId: string[] = [];
  for (const path of all.filter((each) => each.endsWith('.md'))) {
    const { items } = (await specIn(base, path).catch(() => null)) ?? { items: [] };
    if (
      namedIn(
        claims,
        items.filter(({ id }) => id.match(NUMBERED_ID)),
      ).length > 0
    )
      byId.push(path);
  }
  return byId.length === 1 ? byId : [];
}

/** A change to specs alone only writes them, and is not held to them. */
function workedOn(all: string[], { files }: Change, isUnder: (path: string) => boolean): string[] {
  const touches = (home: string, { path, oldPath }: FileDiff) =>
    [path, oldPath].some((each) => each === home || each.startsWith(`${home}/`));
  const touched = all.filter((path) => files.some((file) => touches(homeOf(path), file)));
  const isWriting = (file: FileDiff) =>
    touched.some((path) => touches(homeOf(path), file)) || (isUnder(file.path) && /\.(?:md|feature)$/i.test(file.path));
  const changes = touched.filter((path) => !LIVING.test(path));
  return files.every(isWriting) ? [] : changes.length > 0 ? changes : touched;
}

async function specIn(tree: Tree, path: string): Promise<SpecFile | null> {
  const file = await tree.read(path);
  if (file.kind === 'absent') return null;
  if (file.kind !== 'text' || file.lossy) throw new Error('it is no UTF-8 text file; save it as UTF-8');
  if (file.text.length > MAX_TEXT_CHARACTERS) throw new Error('it is over 100,000 characters');
  return readSpec(path, file.text);
}

/** As it is in the merge base, with what the change adds to it. A change can ask more of itself, but never less. */
async function loadSpec(path: string, naming: Naming, change: Change): Promise<Linked & { edits: string[] }> {
  const edit = change.files.find(({ oldPath }) => oldPath === path);
  try {
    const before = await specIn(change.base, path);
    const after =
      edit || !before
        ? await specIn(change.head, edit?.path ?? path).catch((error: unknown) =>
            before ? null : Promise.reject(error as Error),
          )
        : before;
    const spec = before ?? after ?? { text: '', items: [] };
    const fresh = (after?.items ?? []).filter(({ id }) => !spec.items.some((item) => item.id === id));
    const whole = { text: paragraphs(spec.text, ...fresh.map(({ text }) => text)), items: [...spec.items, ...fresh] };
    const edits = before
      ? editsTo(path, before, after)
      : [`This pull request adds ${path}, so nobody else has agreed to what it asks.`];
    const linked = specIssue(path, whole, naming, 'part');
    return { ...united({ notices: edits }, linked), edits };
  } catch (error) {
    if (error instanceof GitError) throw error;
    const reason = `${path} could not be read: ${clipEnd((error as Error).message.replace(/\s+/g, ' '), 200)}.`;
    return {
      ...united({ unread: [unreadable(path, reason, 'Correct it, or take it out of spec-paths.')] }),
      edits: [],
    };
  }
}

function editsTo(path: string, before: SpecFile, after: SpecFile | null): string[] {
  const plain = (text: string) => text.replace(/\[[xX]\]/g, '[ ]').replace(/\s+/g, ' ');
  if (plain(before.text) === plain(after?.text ?? '')) return [];
  const [was, now] = [before, after].map((spec) => new Map(spec?.items.map(({ id, text }) => [id, plain(text)])));
  const told = (verb: string, ids: string[]) => (ids.length > 0 ? ` It ${verb} ${clipEnd(ids.join(', '), 200)}.` : '');
  const ids = [...(was?.keys() ?? [])];
  const details = [
    told(
      'removes',
      ids.filter((id) => !now?.has(id)),
    ),
    told(
      'rewords',
      ids.filter((id) => now?.has(id) && now.get(id) !== was?.get(id)),
    ),
    told(
      'adds',
      [...(now?.keys() ?? [])].filter((id) => !was?.has(id)),
    ),
  ];
  return [`This pull request edits ${path}, and the base's wording is what counts.${details.join('')}`];
}

/** Held to the requirements that the pull request names. If it names none, to all, linked as `otherwise`. */
export function specIssue(
  ref: string,
  { text, items }: SpecFile,
  naming: Pick<Naming, 'title' | 'body'>,
  otherwise: Issue['link'],
): Linked {
  const claims = claimsIn(naming, homeOf(ref));
  const named = namedIn(claims, items);
  const held = (named.length > 0 ? named : items).map(({ id, text }) => ({ id, text }));
  const issue = { ...issueFromFile(ref, text), ...(held.length > 0 && { items: held }) };
  const some = `The pull request takes on ${named.length} of the ${items.length} requirements of ${ref}; the others were not audited.`;
  return united({
    issues: [{ ...issue, link: named.length > 0 ? 'named' : otherwise }],
    notices: named.length > 0 && named.length < items.length ? [some] : [],
  });
}
