import { hasRealAssertion } from '../../core/guards/test-code.js';
import { isKind, isTestFile } from '../../core/stacks/file-kind.js';
import type { SourceFile } from '../../core/stacks/stack.js';
import { stackOf } from '../../core/stacks/stacks.js';
import type { Change, Tree } from '../../adapters/workspace/tree.js';

const SOURCE_LIMIT = 8000;
const PLAIN_PATH = /^(?:\w[\w.-]{0,99}\/){0,20}\w[\w.-]{0,99}$/;

export interface Place {
  prefix: string;
  taken: ReadonlySet<string>;
}

/** Why this file cannot be a probe, in words for its writer; null when it can. */
export async function problemWithProbe(
  { path, source }: SourceFile,
  change: Change,
  place: Place,
): Promise<string | null> {
  const problem = await problemWithPath(path, change, place);
  if (problem) return problem;
  if (source.length > SOURCE_LIMIT) return `it is longer than ${SOURCE_LIMIT} characters`;
  if (!source.includes('control passed') || !source.includes('claim passed'))
    return 'it does not record "control passed" and "claim passed"';
  return hasRealAssertion(path, source) ? null : 'it asserts nothing';
}

export async function problemWithPath(path: string, { base, head }: Change, place: Place): Promise<string | null> {
  if (!PLAIN_PATH.test(path)) return 'its path is not a plain relative path of letters, digits and . _ -';
  if (!path.startsWith(place.prefix)) return `its path is not under ${place.prefix}`;
  if (
    isKind(path, 'self-loading', 'check-settings', 'installed', 'workflow', 'shadowing') ||
    /(?:^|\/)__\w+__\.py$/.test(path)
  )
    return 'its path has a special meaning to a tool';
  if (!isTestFile(path) || stackOf(path)?.probes.isNamedRight?.(path) === false)
    return 'it is not named like a test file';
  if (place.taken.has(path) || (await isOccupied(path, base)) || (await isOccupied(path, head)))
    return 'its path is already in use';
  return null;
}

/**
 * Whether a link, submodule or file blocks the path. A text file at the path itself does not: it may be an adopted
 * probe.
 */
export async function isObstructed(path: string, tree: Tree): Promise<boolean> {
  const folders = [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
  const [file, ...parents] = await Promise.all([path, ...folders].map((name) => tree.read(name)));
  return (file?.kind !== 'absent' && file?.kind !== 'text') || parents.some(({ kind }) => kind !== 'absent');
}

async function isOccupied(path: string, tree: Tree): Promise<boolean> {
  // Some file systems ignore letter case.
  const folder = `${path.toLowerCase()}/`;
  return (await tree.paths()).some((other) => `${other.toLowerCase()}/`.startsWith(folder)) || isObstructed(path, tree);
}
