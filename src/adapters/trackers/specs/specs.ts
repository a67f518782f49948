import { posix } from 'node:path';
import type { FileDiff } from '../../../core/diff/parse.js';
import { clipEnd } from '../../../core/text/clip.js';
import { pathsMatcher } from '../../../core/text/glob.js';
import { paragraphs } from '../../../core/text/prompt.js';
import { GitError } from '../../workspace/git.js';
import type { Change, Tree } from '../../workspace/tree.js';
import { MAX_TEXT_CHARACTERS, type Issue, issueFromFile } from '../../../core/result/issue.js';
import { type PullText, type LinkedIssues, unreadable, mergeLinkedIssues } from '../tracker.js';
import { type SpecFile, readSpec, REQUIREMENT_ID } from './formats.js';
import { descriptionText, containsName, claimsIn, namedIn } from './scope.js';

const MAX_SPECS = 10;
const MAX_SEARCHED = 200;
// Files that spec tools write beside a spec, and that hold no requirements.
const COMPANION =
  /(?:^|\/)(?:plan|tasks|design|proposal|research|data-model|quickstart|readme|project|agents)\.md$|\/(?:checklists|contracts|templates)\//i;
// OpenSpec merges each finished change into these.
const MERGED_SPEC = /(?:^|\/)openspec\/specs\//;
const SPEC_TEXT = /\.(?:md|feature)$|\/contracts\/|\/\.[^/]+$/i;
const NUMBERED_ID = new RegExp(String.raw`\b(?=N?FR|SC)${REQUIREMENT_ID}\b`, 'gi');

/** The folder that holds all of one spec, or the file itself. */
function specFolder(path: string): string {
  const [, change] = /^((?:.*\/)?changes\/.+)\/specs\/.+\/spec\.md$/i.exec(path) ?? [];
  return change ?? path.replace(/\/(?:spec|requirements|bugfix)\.md$/i, '');
}

export function specMatcher(globs: string[]): (path: string) => boolean {
  const isUnder = pathsMatcher(globs);
  return (path) => /\.(?:md|feature)$/i.test(path) && !COMPANION.test(path) && isUnder(path);
}

/** Of the specs under `globs`: those that the description names, else the branch, else those whose folder the change edits. */
export async function linkedSpecs(globs: string[], naming: PullText, change: Change): Promise<LinkedIssues> {
  const isUnder = pathsMatcher(globs);
  const isSpec = specMatcher(globs);
  const inBase = (await change.base.paths()).filter(isSpec);
  const known = new Set(inBase);
  const added = change.files.filter(({ path, oldPath }) => isSpec(path) && !known.has(path) && !known.has(oldPath));
  const all = [...inBase, ...added.map(({ path }) => path)];

  const stated = await statedSpecs(all, naming, change);
  const touched = all.filter((path) => change.files.some((file) => touches(specFolder(path), file)));
  const edited = touched.filter((path) => change.files.some((file) => touches(path, file)));
  const proposed = touched.filter((path) => !MERGED_SPEC.test(path));
  // A change that edits nothing but specs is writing them, so it is not audited against them.
  const onlyWrites = change.files.every(
    (file) =>
      SPEC_TEXT.test(file.path) && (isUnder(file.path) || touched.some((path) => touches(specFolder(path), file))),
  );
  const workedOn = onlyWrites ? [] : proposed.length > 0 ? proposed : touched;
  const paths =
    stated.paths.length > 0 ? stated.paths.filter((path) => !(onlyWrites && edited.includes(path))) : workedOn;

  const parts: Partial<LinkedIssues>[] = [{ notices: paths.length > 0 ? [] : stated.notices }];
  for (const path of paths.slice(0, MAX_SPECS)) parts.push(await loadSpec(path, claimsOn(path, paths, naming), change));
  for (const path of edited.filter((each) => !paths.includes(each)).slice(0, MAX_SPECS))
    parts.push({ notices: (await loadSpec(path, [], change)).edits });
  if (paths.length > MAX_SPECS) {
    const reason = `The pull request concerns ${paths.length} specs; only the first ${MAX_SPECS} were read.`;
    const remedy = 'Name the specs that it implements in its description, or split it.';
    parts.push({ unread: [unreadable(`${paths.length - MAX_SPECS} more`, reason, remedy, 'too-large')] });
  }
  return mergeLinkedIssues(...parts);
}

/** The specs that are named like the branch. */
export function specsOfBranch(specs: string[], branch: string): string[] {
  const name = posix.basename(branch).toLowerCase();
  return specs.filter((path) => !MERGED_SPEC.test(path) && posix.parse(specFolder(path)).name.toLowerCase() === name);
}

async function statedSpecs(
  all: string[],
  naming: PullText,
  { base }: Change,
): Promise<{ paths: string[]; notices: string[] }> {
  // A path counts inside an address or after ./ as well.
  const words = `${naming.title}\n${descriptionText(naming.body)}`.replace(
    /\/(?:blob|tree)\/[^/\s]+\/|(?<![\w.])\.?\/|\/(?![\w.])/g,
    ' ',
  );
  const byPath = all.filter((path) => containsName(words, path) || containsName(words, specFolder(path)));
  if (byPath.length > 0) return { paths: byPath, notices: [] };

  const byBranch = specsOfBranch(all, naming.branch);
  const claims = claimsIn(naming);
  if (byBranch.length > 0 || !claims.join('\n').match(NUMBERED_ID) || all.length > MAX_SEARCHED)
    return { paths: byBranch, notices: [] };

  // Every spec counts from FR-001, so an id alone links only where one spec has it.
  const byId: string[] = [];
  for (const path of all.filter((each) => /\.md$/i.test(each))) {
    const { items } = (await specIn(base, path).catch(() => null)) ?? { items: [] };
    const numbered = items.filter(({ id }) => id.match(NUMBERED_ID));
    if (namedIn(claims, numbered).length > 0) byId.push(path);
  }
  if (byId.length <= 1) return { paths: byId, notices: [] };
  return {
    paths: [],
    notices: [`${byId.length} specs have the ids that the pull request names. Add the path of the one that is meant.`],
  };
}

function touches(home: string, { path, oldPath }: FileDiff): boolean {
  return [path, oldPath].some((each) => each === home || each.startsWith(`${home}/`));
}

/** Without the clauses that name only another of the linked specs. */
function claimsOn(path: string, linked: string[], naming: PullText): string[] {
  const names = (claim: string) => (spec: string) => claim.includes(specFolder(spec));
  return claimsIn(naming, specFolder(path)).filter((claim) => names(claim)(path) || !linked.some(names(claim)));
}

async function specIn(tree: Tree, path: string): Promise<SpecFile | null> {
  const file = await tree.read(path);
  if (file.kind === 'absent') return null;
  if (file.kind !== 'text' || file.lossy) throw new Error('it is not UTF-8 text; save it as UTF-8');
  if (file.text.length > MAX_TEXT_CHARACTERS) throw new Error('it is over 100,000 characters');
  return readSpec(path, file.text);
}

/** The spec from the merge base, plus items that the change adds. Removed and reworded items count as they were. */
async function loadSpec(path: string, claims: string[], change: Change): Promise<LinkedIssues & { edits: string[] }> {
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
    const linked = specIssue(path, whole, claims, 'part');
    return { ...mergeLinkedIssues({ notices: edits }, linked), edits };
  } catch (error) {
    if (error instanceof GitError) throw error;
    const reason = `${path} could not be read: ${clipEnd((error as Error).message.replace(/\s+/g, ' '), 200)}.`;
    return {
      ...mergeLinkedIssues({ unread: [unreadable(path, reason, 'Correct it, or take it out of spec-paths.')] }),
      edits: [],
    };
  }
}

function editsTo(path: string, before: SpecFile, after: SpecFile | null): string[] {
  const plain = (text: string) => text.replace(/\[[xX]\]/g, '[ ]').replace(/\s+/g, ' ');
  if (plain(before.text) === plain(after?.text ?? '')) return [];
  const [was, now] = [before, after].map((spec) => new Map(spec?.items.map(({ id, text }) => [id, plain(text)])));
  const describe = (verb: string, ids: string[]) =>
    ids.length > 0 ? ` It ${verb} ${clipEnd(ids.join(', '), 200)}.` : '';
  const ids = [...(was?.keys() ?? [])];
  const details = [
    describe(
      'removes',
      ids.filter((id) => !now?.has(id)),
    ),
    describe(
      'rewords',
      ids.filter((id) => now?.has(id) && now.get(id) !== was?.get(id)),
    ),
    describe(
      'adds',
      [...(now?.keys() ?? [])].filter((id) => !was?.has(id)),
    ),
  ];
  return [`This pull request edits ${path}, and the base's wording is what counts.${details.join('')}`];
}

/** An issue with the items that `claims` name. If they name none, it has all items and the link kind `otherwise`. */
export function specIssue(
  ref: string,
  { text, items }: SpecFile,
  claims: string[],
  otherwise: Issue['link'],
): LinkedIssues {
  const named = namedIn(claims, items);
  const inScope = (named.length > 0 ? named : items).map(({ id, text }) => ({ id, text }));
  const otherItems = named.length > 0 ? items.filter((item) => !named.includes(item)) : [];
  const issue = {
    ...issueFromFile(ref, text),
    ...(inScope.length > 0 && { items: inScope }),
    ...(otherItems.length > 0 && { otherItems: otherItems.map(({ id, text }) => ({ id, text })) }),
  };
  const some = `The pull request takes on ${named.length} of the ${items.length} requirements of ${ref}; the others were not audited.`;
  return mergeLinkedIssues({
    issues: [{ ...issue, link: named.length > 0 ? 'named' : otherwise }],
    notices: named.length > 0 && named.length < items.length ? [some] : [],
  });
}
