import { SetupError } from '../../core/settings/setup-error.js';
import { gitTree } from './git-tree.js';
import { git, GitError, gitPath, NO_REPOSITORY, openStore, type Store } from './git.js';
import { snapshot } from './snapshot.js';
import type { Change, Tree } from './tree.js';

const DEFAULT_BASES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master'];
const HOW_TO_FETCH_BASE =
  'Fetch it with: git fetch --unshallow origin "+refs/heads/*:refs/remotes/origin/*". Then name it, as in --base origin/main.';

export interface OpenChange extends Change {
  /** Deletes the private copy of the git objects; the trees are unusable afterwards. */
  close(): void;
}

export async function repositoryRoot(cwd: string): Promise<string> {
  try {
    return await git(['rev-parse', '--show-toplevel'], { cwd });
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    // Git's message helps only for the rarer causes, such as a damaged repository.
    const why = error.message.includes('not a git repository (or any') ? '' : ` (${error.message})`;
    throw new SetupError(`${cwd} is not in a git work tree${why}. Run this inside the repository.`);
  }
}

/** Empty when the head is detached. */
export function currentBranch(root: string): Promise<string> {
  return git(['branch', '--show-current'], { cwd: root });
}

export interface LocalRefs {
  base?: string | undefined;
  head?: string | undefined;
  /** Untracked paths that are not part of the change, such as the issue's file and our own output. */
  leaveOut?: string[];
}

/** The change from the merge base to `head`, or to the working tree with its untracked files. */
export async function openLocalChange(
  root: string,
  refs: LocalRefs,
  signal?: AbortSignal,
): Promise<OpenChange & { baseRef: string }> {
  const baseRef = refs.base || (await findDefaultBase(root));
  const [tip, base, objects, isPartial] = await Promise.all([
    resolveCommit(root, refs.head ?? 'HEAD', '--head'),
    resolveCommit(root, baseRef, '--base'),
    gitPath(root, 'objects'),
    isPartialClone(root),
  ]);
  const baseCommit = base === tip ? tip : await git(['merge-base', base, tip], { cwd: root, allow: [1] });
  if (!baseCommit)
    throw new SetupError('The base and the head share no history here. In a shallow clone, run git fetch --unshallow.');

  if (isPartial) await fetchMissingObjects(root, [baseCommit, tip], signal);
  const store = await openStore(tip, objects);
  const change = await buildChange(store, baseCommit, refs.head ? tip : null, async () => {
    if (refs.head) return { head: await treeOf(store, tip) };
    const { id, withheld } = await snapshot(root, store, refs.leaveOut ?? [], signal);
    return { head: gitTree(store, id), withheld };
  });
  if (!refs.base && base === tip && (await isSingleBranchClone(root, baseRef, change.files.length === 0))) {
    change.close();
    const remedy = (await isShallow(root)) ? HOW_TO_FETCH_BASE : HOW_TO_FETCH_BASE.replace(' --unshallow', '');
    throw new SetupError(
      `The base is missing: this clone holds only one branch, which would be compared with itself. ${remedy}`,
    );
  }
  return { ...change, baseRef };
}

/**
 * Whether this is a single-branch clone, where `origin/HEAD` may be the feature branch itself. A clone of a main
 * branch is fine, because its uncommitted work is the change.
 */
async function isSingleBranchClone(root: string, baseRef: string, isEmpty: boolean): Promise<boolean> {
  const fetched = await git(['config', '--get-all', 'remote.origin.fetch'], { cwd: root, allow: [1] });
  if (!fetched || fetched.includes('*') || fetched.includes('\n')) return false;
  const branch = await git(['rev-parse', '--abbrev-ref', baseRef], { cwd: root });
  return !/(?:^|\/)(?:main|master)$/.test(branch) && (isEmpty || !/\/(?:trunk|develop)$/.test(branch));
}

export interface Remote {
  url: string;
  token?: string | undefined;
  signal?: AbortSignal | undefined;
}

/** Fetches just the two commits, so no checkout is needed. `base` must already be the merge base. */
export async function fetchChange(remote: Remote, commits: { base: string; head: string }): Promise<OpenChange> {
  const store = await openStore(commits.head);
  return buildChange(store, commits.base, commits.head, async () => {
    await fetchCommits(store, remote, [commits.base, commits.head]);
    return { head: await treeOf(store, commits.head) };
  });
}

/** Finds the merge base when the code host cannot report it. Fetches the history of both commits, without any files. */
export async function fetchMergeBase(remote: Remote, { base, head }: { base: string; head: string }): Promise<string> {
  const store = await openStore(head);
  try {
    await fetchCommits(store, remote, [`${base}:refs/base`, head], '--filter=tree:0');
    return await store.git(['merge-base', 'refs/base', head]);
  } finally {
    store.close();
  }
}

async function buildChange(
  store: Store,
  baseCommit: string,
  headCommit: string | null,
  loadHead: () => Promise<Pick<Change, 'head' | 'withheld'>>,
): Promise<OpenChange> {
  try {
    const { head, withheld = [] } = await loadHead();
    const base = await treeOf(store, baseCommit);
    return {
      base,
      head,
      baseCommit,
      headCommit,
      withheld,
      files: await head.diffFrom(base),
      close: () => store.close(),
    };
  } catch (error) {
    store.close();
    throw error;
  }
}

async function fetchCommits(
  store: Store,
  { url, token, signal }: Remote,
  commits: string[],
  depthOrFilter = '--depth=1',
): Promise<void> {
  // Pass the token in the environment, because any process can read a command line.
  const authorization = token && {
    GIT_CONFIG_COUNT: '1',
    GIT_CONFIG_KEY_0: `http.${url}.extraheader`,
    GIT_CONFIG_VALUE_0: `Authorization: basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`,
  };
  // This command alone uses the user's git config, which may set a proxy or certificates.
  const { GIT_CONFIG_GLOBAL, GIT_CONFIG_NOSYSTEM } = process.env;
  const env = { ...NO_REPOSITORY, GIT_DIR: store.path, GIT_CONFIG_GLOBAL, GIT_CONFIG_NOSYSTEM, ...authorization };
  const flags = ['--quiet', depthOrFilter, '--keep', '--no-tags', '--no-auto-gc', '--no-recurse-submodules'];
  await git(['fetch', ...flags, '--', url, ...new Set(commits)], { cwd: store.path, env, signal });
}

async function treeOf(store: Store, commit: string): Promise<Tree> {
  return gitTree(store, await store.git(['rev-parse', '--verify', '--end-of-options', `${commit}^{tree}`]));
}

async function isPartialClone(root: string): Promise<boolean> {
  const promisors = String.raw`^(remote\..*\.promisor|extensions\.partialclone)$`;
  return Boolean(await git(['config', '--get-regexp', promisors], { cwd: root, allow: [1] }));
}

/**
 * Downloads the files that a partial clone lacks. Git would fetch them on demand, but not for our private repository.
 */
async function fetchMissingObjects(root: string, commits: string[], signal?: AbortSignal): Promise<void> {
  const options = { cwd: root, signal };
  const emptyTree = await git(['hash-object', '-t', 'tree', '--stdin'], options);
  for (const commit of commits) {
    const absent = await git(['rev-list', '--objects', '--no-walk', '--quiet', '--missing=print', commit], options);
    // `--shortstat` needs every file, which makes git fetch them all in one request.
    if (absent) await git(['diff-tree', '-r', '--shortstat', emptyTree, commit], options);
  }
}

function tryCommit(root: string, ref: string): Promise<string> {
  return git(['rev-parse', '--quiet', '--verify', '--end-of-options', `${ref}^{commit}`], {
    cwd: root,
    allow: [1, 128],
  });
}

async function resolveCommit(root: string, ref: string, flag: string): Promise<string> {
  const commit = await tryCommit(root, ref);
  if (commit) return commit;
  const isMissingFromShallowClone = flag === '--base' && (await isShallow(root));
  const remedy = isMissingFromShallowClone
    ? `In this shallow clone the base is missing. ${HOW_TO_FETCH_BASE}`
    : `Fetch it, or correct ${flag}.`;
  throw new SetupError(`There is no commit "${ref}" in this repository. ${remedy}`);
}

async function isShallow(root: string): Promise<boolean> {
  return (await git(['rev-parse', '--is-shallow-repository'], { cwd: root })) === 'true';
}

async function findDefaultBase(root: string): Promise<string> {
  for (const ref of DEFAULT_BASES) {
    const commit = await tryCommit(root, ref);
    if (commit) return ref;
  }
  const remedy = (await isShallow(root))
    ? `In this shallow clone the base is missing. ${HOW_TO_FETCH_BASE}`
    : 'Name the base with --base.';
  throw new SetupError(`There is no main or master branch to compare with. ${remedy}`);
}
