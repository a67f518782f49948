// A few digests that later tell what has changed since an audit. After a force push, the audited commit may be gone.
import pLimit from 'p-limit';
import { z } from 'zod';
import type { Change, Tree } from '../../adapters/workspace/tree.js';
import type { FileDiff } from '../../core/diff/parse.js';
import { type Issue, issueKey } from '../../core/result/issue.js';
import { digest } from '../../core/text/digest.js';
import { withoutLayout } from './whitespace.js';

const MAX_LISTED_FILES = 60;
const BUCKETS = 48;
// Files that are read together share one git process.
const READ_TOGETHER = 1000;
// Files beyond this many are compared by their ids and not read, so whitespace counts in them.
const MAX_READ_FILES = 5000;

/** One digest of the exact content, and one that ignores whitespace without meaning. */
const fileDigestsSchema = z.tuple([z.string(), z.string()]);
type FileDigests = z.infer<typeof fileDigestsSchema>;

export const snapshotSchema = z.object({
  issues: z.string(),
  /** The cited files and the changed files, by path, up to a limit. */
  files: z.array(z.tuple([z.string(), fileDigestsSchema])),
  /** The changed files beyond that limit, as one digest per bucket of paths. Empty if there are none. */
  unlisted: z.array(fileDigestsSchema),
  /** All files of the merge base, as one digest per bucket of paths. */
  base: z.array(z.string()),
});
export type Snapshot = z.infer<typeof snapshotSchema>;

export interface ChangesSince {
  issue: boolean;
  base: boolean;
  /** The files of the pull request, and the cited files, that differ from the snapshot. */
  files: string[];
  /** For a file that shares a bucket with a changed one, this can be true although the file is the same. */
  includes(path: string): boolean;
  any: boolean;
}

export async function takeSnapshot(change: Change, issues: Issue[], citedPaths: string[]): Promise<Snapshot> {
  const paths = [...new Set([...citedPaths, ...changedPaths(change)])];
  const listed = paths.slice(0, MAX_LISTED_FILES);
  const digestsOf = digester(change.head, change.files);
  return {
    issues: issuesDigest(issues),
    files: await Promise.all(listed.map(async (path): Promise<[string, FileDigests]> => [path, await digestsOf(path)])),
    unlisted: paths.length > listed.length ? bucketDigests(await editsOf(paths.slice(listed.length), change)) : [],
    base: await treeDigests(change.base),
  };
}

/** With `exact`, any whitespace counts as a change. */
export async function changesSince(
  snapshot: Snapshot,
  change: Change,
  issues: Issue[],
  exact: boolean,
): Promise<ChangesSince> {
  const which = exact ? 0 : 1;
  const listed = new Map(snapshot.files);
  const digestsOf = digester(change.head, change.files);
  const current = await Promise.all([...listed.keys()].map((path) => digestsOf(path)));
  const files = [...listed].flatMap(([path, then], at) => (then[which] === current[at]?.[which] ? [] : [path]));

  const edits = await editsOf(
    changedPaths(change).filter((path) => !listed.has(path)),
    change,
  );
  const [now, base] = [bucketDigests(edits), await treeDigests(change.base)];
  const then = snapshot.unlisted.length > 0 ? snapshot.unlisted : bucketDigests([]);
  const editedBuckets = now.map((digests, bucket) => digests[which] !== then[bucket]?.[which]);
  const baseBuckets = base.map((value, bucket) => value !== snapshot.base[bucket]);
  for (const { path, digests } of edits) if (digests[which] && editedBuckets[bucketOf(path)]) files.push(path);

  const issue = snapshot.issues !== issuesDigest(issues);
  const mayHaveChanged = (bucket: number) =>
    baseBuckets[bucket] === true || (snapshot.unlisted.length > 0 && editedBuckets[bucket] === true);
  return {
    issue,
    base: baseBuckets.includes(true),
    files,
    includes: (path) => files.includes(path) || (!listed.has(path) && mayHaveChanged(bucketOf(path))),
    any: issue || files.length > 0 || baseBuckets.includes(true) || editedBuckets.includes(true),
  };
}

/** A digest of what the change does, which ignores whitespace without meaning. */
export async function codeDigest(change: Change): Promise<string> {
  const edits = await editsOf(changedPaths(change), change);
  return shortDigest(edits.flatMap(({ path, digests: [, code] }) => (code ? [path, code] : [])));
}

function changedPaths({ files }: Change): string[] {
  return [...new Set(files.flatMap(({ path, oldPath }) => [path, oldPath]))];
}

function issuesDigest(issues: Issue[]): string {
  return shortDigest(issues.map((issue) => issueKey(issue) + (issue.background ?? '')).toSorted());
}

/** Gives the digests of a tree's files. A change of mode in `files` counts too. */
function digester(tree: Tree, files: FileDiff[] = []) {
  const modesOf = new Map(files.flatMap(({ path, modes }) => (modes ? [[path, modes]] : [])));
  return async (path: string, { read = true } = {}): Promise<FileDigests> => {
    const [content, id] = [read ? await tree.read(path) : null, await tree.idOf(path)];
    const code = content?.kind === 'text' ? withoutLayout(path, content.text) : id;
    const modes = modesOf.get(path) ?? null;
    return [shortDigest([id, modes]), shortDigest([code, modes])];
  };
}

interface Edit {
  path: string;
  /** A digest is empty where it equals that of the base. */
  digests: FileDigests;
}

function editsOf(paths: string[], { base, head, files }: Change): Promise<Edit[]> {
  const [onBase, onHead] = [digester(base), digester(head, files)];
  return pLimit(READ_TOGETHER).map(paths, async (path, index): Promise<Edit> => {
    const options = { read: index < MAX_READ_FILES };
    const [before, after] = await Promise.all([onBase(path, options), onHead(path, options)]);
    return { path, digests: [before[0] === after[0] ? '' : after[0], before[1] === after[1] ? '' : after[1]] };
  });
}

function bucketDigests(edits: Edit[]): FileDigests[] {
  const digestOf = (bucket: Edit[], which: 0 | 1) =>
    shortDigest(bucket.flatMap(({ path, digests }) => (digests[which] ? [path, digests[which]] : [])));
  return inBuckets(edits).map((bucket) => [digestOf(bucket, 0), digestOf(bucket, 1)]);
}

async function treeDigests(tree: Tree): Promise<string[]> {
  const files: { path: string; id: string | null }[] = [];
  for (const path of await tree.paths()) files.push({ path, id: await tree.idOf(path) });
  return inBuckets(files).map((bucket) => shortDigest(bucket.map(({ path, id }) => `${path} ${id}`)));
}

function inBuckets<T extends { path: string }>(items: T[]): T[][] {
  const buckets = Array.from({ length: BUCKETS }, (): T[] => []);
  for (const item of items) buckets[bucketOf(item.path)]?.push(item);
  return buckets;
}

function bucketOf(path: string): number {
  let hash = 0;
  for (let at = 0; at < path.length; at++) hash = (hash * 31 + path.charCodeAt(at)) % 1_000_003;
  return hash % BUCKETS;
}

function shortDigest(value: unknown): string {
  return digest(value).slice(0, 8);
}
