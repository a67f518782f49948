import { readFile, realpath, stat } from 'node:fs/promises';
import { isAbsolute, join, posix } from 'node:path';
import type { FileDiff } from '../diff/parse.js';
import { decodeText, notUtf8, SetupError } from '../settings/setup-error.js';
import { clipEnd } from '../text/clip.js';
import type { Change } from '../workspace/tree.js';
import { issueFromFile } from './issue.js';
import { type Linked, type Tracker, type TrackerAccess, united } from './tracker.js';

const MAX_FILE_BYTES = 1_000_000;

/** Owns any name, so it comes last. */
export function issueFiles({ change, directory }: TrackerAccess): Tracker {
  return {
    owns: () => true,
    linked: () => Promise.resolve(united()),
    named: async (name) => loadIssueFile(name, await change(), directory),
  };
}

/**
 * From the base commit; else from `directory`, for a file that an earlier step wrote.
 * `directory` is null when the name came from a config file.
 */
export async function loadIssueFile(name: string, change: Change, directory: string | null): Promise<Linked> {
  const tracked = await trackedIssue(posix.normalize(name), name, change);
  if (tracked) return tracked;
  const bytes = directory === null ? null : await readPlainFile(name, directory).catch(() => null);
  if (bytes) return united({ issues: [issueFromFile(name, decodeText(name, bytes))] });
  throw new SetupError(`Setting issue: "${name}" is no issue and no text file under 1 MB. Give #N, a URL or a file.`);
}

/** As it is in the base, where the change cannot have weakened it. An edit is shown. Null if it is not there. */
export async function trackedIssue(path: string, name: string, { base, files }: Change): Promise<Linked | null> {
  const file = isAbsolute(path) || path.startsWith('../') ? null : await base.read(path);
  if (file?.kind === 'binary' || (file?.kind === 'text' && file.lossy)) throw notUtf8(`${name}, in the base commit,`);
  if (file?.kind !== 'text') return null;
  const edit = files.find(({ oldPath }) => oldPath === path);
  return united({ issues: [issueFromFile(name, file.text)], notices: edit ? [describeEdit(name, edit)] : [] });
}

function describeEdit(name: string, { hunks }: FileDiff): string {
  const lines = hunks.flatMap((hunk) => hunk.lines);
  const told = (verb: string, sign: string) => {
    const texts = lines
      .filter((line) => line.startsWith(sign) && line.slice(1).trim())
      .map((line) => line.slice(1).trim());
    return texts.length > 0 ? [` It ${verb} "${clipEnd(texts.join(' / '), 300)}".`] : [];
  };
  const edits = [...told('removes', '-'), ...told('adds', '+')].join('');
  return `The change edits ${name}, and is judged against the base's version.${edits}`;
}

async function readPlainFile(name: string, directory: string): Promise<Buffer | null> {
  const path = isAbsolute(name) ? await realpath(name) : join(await realpath(directory), name);
  // A checked-out pull request could have put a symbolic link there.
  if ((await realpath(path)) !== path || (isAbsolute(name) && name.startsWith(directory) && path !== name)) return null;
  const stats = await stat(path);
  return stats.isFile() && stats.size <= MAX_FILE_BYTES ? readFile(path) : null;
}
