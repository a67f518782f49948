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
import { type Naming, type Linked, type Tracker, type TrackerAccess, united } from './tracker.js';

const MAX_FILE_BYTES = 1_000_000;

/** Spec files, and any file that `issue` names. It owns every name, so it comes last. */
export function issueFiles({ change, directory, settings, pull }: TrackerAccess): Tracker {
  const globs = settings['spec-paths'];
  return {
    owns: () => true,
    dated: false,
    linked: async () => (globs.length > 0 ? linkedSpecs(globs, pull, await change()) : united()),
    named: async (name) => loadIssueFile(name, await change(), directory, pull),
  };
}

type Said = Pick<Naming, 'title' | 'body'>;
const NOTHING_SAID = { title: '', body: '' };

/**
 * From the base commit; else from `directory`, for a file that an earlier step wrote.
 * `directory` is null when the name came from a config file.
 */
export async function loadIssueFile(
  name: string,
  change: Change,
  directory: string | null,
  said?: Said,
): Promise<Linked> {
  const tracked = await trackedIssue(posix.normalize(name), name, change, said);
  if (tracked) return tracked;
  const bytes = directory === null ? null : await readPlainFile(name, directory).catch(() => null);
  if (bytes) return fileAsIssue(name, decodeText(name, bytes), said);
  throw new SetupError(
    `Setting issue: "${name}" is no issue and no text file under 1 MB. Give #N, a URL or a file.${ticketHint(name)}`,
  );
}

export function ticketHint(name: string): string {
  return KEY.test(name) || /^https?:.*\/(?:browse|issue)\//.test(name)
    ? " For a ticket, set its tracker's address and credentials, and list its prefix."
    : '';
}

/** As it is in the base, where the change cannot have weakened it. An edit is shown. Null if it is not there. */
export async function trackedIssue(
  path: string,
  name: string,
  { base, files }: Change,
  said?: Said,
): Promise<Linked | null> {
  const file = isAbsolute(path) || path.startsWith('../') ? null : await base.read(path);
  if (file?.kind === 'binary' || (file?.kind === 'text' && file.lossy)) throw notUtf8(`${name}, in the base commit,`);
  if (file?.kind !== 'text') return null;
  const edit = files.find(({ oldPath }) => oldPath === path);
  return united({ notices: edit ? [describeEdit(name, edit)] : [] }, await fileAsIssue(name, file.text, said));
}

// Any other file may ask for more than it numbers.
const SPEC_NAME = /(?:^|\/)(?:spec|requirements|bugfix)\.md$|\.feature$/;

/** A spec keeps its own ids, and counts whole unless the description names some of them. */
export async function fileAsIssue(name: string, text: string, said: Said = NOTHING_SAID): Promise<Linked> {
  const spec = SPEC_NAME.test(name) ? await readSpec(name, checkedText(name, text)).catch(() => null) : null;
  return spec?.items.length
    ? specIssue(name, spec, claimsIn(said, name), 'named')
    : united({ issues: [issueFromFile(name, text)] });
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
