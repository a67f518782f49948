import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import type { Env } from '../core/settings/env.js';
import { type Fault, faultFrom } from '../core/result/causes.js';
import type { Settings } from '../core/settings/settings.js';
import { SetupError } from '../core/settings/setup-error.js';
import { ticketHint, trackedIssue, fileAsIssue } from '../adapters/trackers/files.js';
import { loadNamedTicket } from '../adapters/trackers/tickets.js';
import type { Linked } from '../adapters/trackers/tracker.js';
import type { Change } from '../adapters/workspace/tree.js';
import { readTextFile } from './text-file.js';

const ISSUE_ON_GITHUB = /^(?:https?:\/\/|(?:[\w.-]+\/[\w.-]+)?#\d+$|(?:GH-)?\d+$)/i;

/** An issue that someone names at their own machine. */
export interface NamedIssue {
  /** A ticket's key, `#N`, a URL or a file. */
  name: string;
  /** Where it lies, if it is a file. */
  path: string;
  root: string;
  settings: Settings;
  env: Env;
}

/** From a tracker. Null if it is a file. Whoever names an issue may read and quote it. */
export async function fetchNamedIssue({ name, path, root, settings, env }: NamedIssue): Promise<Linked | Fault | null> {
  if (existsSync(path)) return null;
  const fromGitHub = async () => (await import('./cli/remote.js')).loadIssueForAudit(name, root, settings, env);
  const ticket = await loadNamedTicket(name, settings, env).catch(faultFrom);
  const onGitHub = ISSUE_ON_GITHUB.test(name) && (!ticketHint(name) || /^GH-/i.test(name));
  if (!ticket && !onGitHub && ticketHint(name))
    throw new SetupError(`${name} is no file, and no tracker has it.${ticketHint(name)}`);
  const loaded = ticket ?? (onGitHub ? await fromGitHub() : null);

  const fault = loaded && 'issues' in loaded && loaded.issues.length === 0 ? loaded.unread[0]?.fault : undefined;
  if (fault?.cause !== 'issue-unreadable') return fault ?? loaded;
  // Unlike a link in someone's description, this is the caller's own slip, and passing would hide it.
  const remedy =
    'Correct --issue. For a private repository, set GITHUB_TOKEN; for one other than origin, --allow-repos too.';
  return { cause: 'setup', reason: fault.reason, remedy: ticket ? fault.remedy : remedy };
}

/** With a change, a tracked file is read from its base, so that the change cannot ask less of itself. */
export async function readIssueFile({ path, root }: NamedIssue, change?: Change, description = ''): Promise<Linked> {
  const name = path === '-' ? 'the issue' : basename(path);
  const folder = resolve(dirname(path));
  const inTree = relative(root, join(existsSync(folder) ? realpathSync(folder) : folder, name));
  const said = { title: '', body: description };
  const tracked = change && path !== '-' ? await trackedIssue(inTree, name, change, said) : null;
  if (tracked) return tracked;
  const text = readTextFile(path, '--issue');
  // What a failed command leaves in a pipe must not pass as an issue that asks nothing.
  if (!text.trim()) throw new SetupError('The issue is empty. Check what was given to --issue.');
  return fileAsIssue(name, text, said);
}
