import { readFile, realpath, stat } from 'node:fs/promises';
import { isAbsolute, join, posix } from 'node:path';
import type { FileDiff } from '../../core/diff/parse.js';
import { decodeText, notUtf8, SetupError } from '../../core/settings/setup-error.js';
import { clipEnd } from '../../core/text/clip.js';
import type { Change } from '../workspace/tree.js';
import { checkedText, issueFromFile } from '../../core/result/issue.js';
import { KEY } from './keys.js';
import { readSpec } from './specs/formats.js';
import { claimsIn } from './specs/scope.js';
import { linkedSpecs, specIssue } from './specs/specs.js';
import { type PullText, type LinkedIssues, type Tracker, type TrackerAccess, mergeLinkedIssues } from './tracker.js';

const MAX_FILE_BYTES = 1_000_000;

/** Spec files, and any file that `issue` names. It accepts every name, so it must be the last tracker. */
export function issueFiles({ change, directory, settings, pull }: TrackerAccess): Tracker {
  const globs = settings['spec-paths'];
  return {
    owns: () => true,
    dated: false,
    linked: async () => (globs.length > 0 ? linkedSpecs(globs, pull, await change()) : mergeLinkedIssues()),
    named: async (name) => loadIssueFile(name, await change(), directory, pull),
  };
}

type TitleAndBody = Pick<PullText, 'title' | 'body'>;
const NO_PULL_TEXT = { title: '', body: '' };

/**
 * From the base commit; else from `directory`, for a file that an earlier step wrote.
 * `directory` is null when the name came from a config file.
 */
export async function loadIssueFile(
  name: string,
  change: Change,
  directory: string | null,
  pullText?: TitleAndBody,
): Promise<LinkedIssues> {
  const tracked = await trackedIssue(posix.normalize(name), name, change, pullText);
  if (tracked) return tracked;
  const bytes = directory === null ? null : await readPlainFile(name, directory).catch(() => null);
  if (bytes) return fileAsIssue(name, decodeText(name, bytes), pullText);
  throw new SetupError(
    `Setting issue: "${name}" is neither an issue nor a text file under 1 MB. Give #N, a URL or a file.${ticketHint(name)}`,
  );
}

export function ticketHint(name: string): string {
  return KEY.test(name) || /^https?:.*\/(?:browse|issue)\//.test(name)
    ? " For a ticket, set its tracker's address and credentials, and list its prefix."
    : '';
}

/** Reads the file from the base, so that the change cannot weaken it. A notice shows any edit. Null if the base lacks it. */
export async function trackedIssue(
  path: string,
  name: string,
  { base, files }: Change,
  pullText?: TitleAndBody,
): Promise<LinkedIssues | null> {
  const file = isAbsolute(path) || path.startsWith('../') ? null : await base.read(path);
  if (file?.kind === 'binary' || (file?.kind === 'text' && file.lossy)) throw notUtf8(`${name}, in the base commit,`);
  if (file?.kind !== 'text') return null;
  const edit = files.find(({ oldPath }) => oldPath === path);
  return mergeLinkedIssues(
    { notices: edit ? [describeEdit(name, edit)] : [] },
    await fileAsIssue(name, file.text, pullText),
  );
}

// Only these are read as specs. Another file may have requirements outside its numbered items.
const SPEC_NAME = /(?:^|\/)(?:spec|requirements|bugfix)\.md$|\.feature$/i;

/** A spec keeps its own ids, and all its items count unless the description names only some. */
export async function fileAsIssue(
  name: string,
  text: string,
  pullText: TitleAndBody = NO_PULL_TEXT,
): Promise<LinkedIssues> {
  const spec = SPEC_NAME.test(name) ? await readSpec(name, checkedText(name, text)).catch(() => null) : null;
  return spec?.items.length
    ? specIssue(name, spec, claimsIn(pullText, name), 'named')
    : mergeLinkedIssues({ issues: [issueFromFile(name, text)] });
}

function describeEdit(name: string, { hunks }: FileDiff): string {
  const lines = hunks.flatMap((hunk) => hunk.lines);
  const describe = (verb: string, sign: string) => {
    const texts = lines
      .filter((line) => line.startsWith(sign) && line.slice(1).trim())
      .map((line) => line.slice(1).trim());
    return texts.length > 0 ? [` It ${verb} "${clipEnd(texts.join(' / '), 300)}".`] : [];
  };
  const edits = [...describe('removes', '-'), ...describe('adds', '+')].join('');
  return `The change edits ${name}, and is judged against the base's version.${edits}`;
}

async function readPlainFile(name: string, directory: string): Promise<Buffer | null> {
  const path = isAbsolute(name) ? await realpath(name) : join(await realpath(directory), name);
  // A checked-out pull request could have put a symbolic link there.
  if ((await realpath(path)) !== path || (isAbsolute(name) && name.startsWith(directory) && path !== name)) return null;
  const stats = await stat(path);
  return stats.isFile() && stats.size <= MAX_FILE_BYTES ? readFile(path) : null;
}
