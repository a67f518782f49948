// Finds the issues that a user names for local work: on the code host, in a tracker, or in a file.
import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { fileAsIssue, ticketHint, trackedIssue } from '../adapters/trackers/files.js';
import { loadNamedTicket } from '../adapters/trackers/tickets.js';
import { type LinkedIssues, mergeLinkedIssues, withoutRepeats } from '../adapters/trackers/tracker.js';
import type { Change } from '../adapters/workspace/tree.js';
import { type Fault, faultFrom } from '../core/result/causes.js';
import type { Issue } from '../core/result/issue.js';
import type { Env } from '../core/settings/env.js';
import type { Settings } from '../core/settings/settings.js';
import { SetupError } from '../core/settings/setup-error.js';
import { declaresPart } from '../core/text/links.js';
import { readTextFile } from './text-file.js';

const HOST_ISSUE = /^(?:https?:\/\/|(?:[\w.-]+\/[\w.-]+)?#\d+$|(?:GH-)?\d+$)/i;

export interface NamedIssue {
  /** A ticket's key, `#N`, a URL or a file. */
  name: string;
  /** Where it is, if it is a file. `-` is standard input. */
  path: string;
}

export interface FoundIssues {
  /** Identifies these issues in local memory. */
  key: string;
  /** The issue files, which are not part of the change. */
  paths: string[];
  /** Given a change, a tracked file is read from its base, so that the change cannot weaken its own requirements. */
  read(change?: Change, description?: string): Promise<LinkedIssues>;
}

interface Checkout {
  root: string;
  settings: Settings;
  env: Env;
}

/** An issue that the caller already has, such as a user's request to an agent. */
export function givenIssue(key: string, issue: Issue): FoundIssues {
  return { key, paths: [], read: () => Promise.resolve(mergeLinkedIssues({ issues: [issue] })) };
}

/** Fetches the issues that are not files. One that cannot be fetched fails them all. */
export async function findIssues(names: NamedIssue[], checkout: Checkout): Promise<FoundIssues | Fault> {
  const sources: (NamedIssue | { key: string; linked: LinkedIssues })[] = [];
  for (const named of names) {
    const fetched = await fetchIssue(named, checkout);
    if (fetched && 'cause' in fetched) return fetched;
    sources.push(fetched ? { key: named.name, linked: fetched } : named);
  }
  const paths = sources.flatMap((source) => ('path' in source ? [source.path] : []));
  return {
    key: sources.map((source) => ('path' in source ? resolve(source.path) : source.key)).join('\n'),
    paths,
    async read(change, description = '') {
      const read = (path: string) => readIssueFile(path, paths, checkout.root, change, description);
      const parts = sources.map(async (source) =>
        'path' in source ? read(source.path) : withDeclaredParts(source.linked, description),
      );
      return withoutRepeats(mergeLinkedIssues(...(await Promise.all(parts))));
    },
  };
}

/** `Part of #30` in the description means here what it means in a pull request. */
function withDeclaredParts(linked: LinkedIssues, description: string): LinkedIssues {
  const issues = linked.issues.map(
    (issue): Issue => (declaresPart(description, issue.ref) ? { ...issue, link: 'part' } : issue),
  );
  return { ...linked, issues };
}

/** Null for a file. A user who names an issue may read it, so it is never treated as confidential. */
async function fetchIssue(
  { name, path }: NamedIssue,
  { root, settings, env }: Checkout,
): Promise<LinkedIssues | Fault | null> {
  if (existsSync(path)) return null;
  const fromHost = async () => (await import('./cli/remote.js')).loadIssueForAudit(name, root, settings, env);
  const ticket = await loadNamedTicket(name, settings, env).catch(faultFrom);
  const isOnHost = HOST_ISSUE.test(name) && (!ticketHint(name) || /^GH-/i.test(name));
  if (!ticket && !isOnHost && ticketHint(name))
    throw new SetupError(`${name} is not a file, and no tracker has it.${ticketHint(name)}`);
  const loaded = ticket ?? (isOnHost ? await fromHost() : null);

  const fault = loaded && 'issues' in loaded && loaded.issues.length === 0 ? loaded.unread[0]?.fault : undefined;
  if (fault?.cause !== 'issue-unreadable') return fault ?? loaded;
  // The user typed this name, so a missing issue is wrong usage and not just a broken link.
  const remedy =
    'Correct --issue. For a private repository, set GITHUB_TOKEN; for one other than origin, --allow-repos too.';
  return { cause: 'setup', reason: fault.reason, remedy: ticket ? fault.remedy : remedy };
}

async function readIssueFile(
  path: string,
  allPaths: string[],
  root: string,
  change: Change | undefined,
  description: string,
): Promise<LinkedIssues> {
  const folder = resolve(dirname(path));
  const inTree = relative(root, join(existsSync(folder) ? realpathSync(folder) : folder, basename(path)));
  // Specs are usually all called spec.md, so their folders have to tell them apart.
  const isAmbiguous = allPaths.some((other) => basename(other) === basename(path) && resolve(other) !== resolve(path));
  const ref = path === '-' ? 'the issue' : isAmbiguous ? inTree : basename(path);
  const pullText = { title: '', body: description };
  const tracked = change && path !== '-' ? await trackedIssue(inTree, ref, change, pullText) : null;
  const withPath = (linked: LinkedIssues) =>
    path === '-' || ref === inTree
      ? linked
      : { ...linked, issues: linked.issues.map((each) => ({ ...each, path: inTree })) };
  if (tracked) return withPath(tracked);
  const text = readTextFile(path, '--issue');
  // A failed command in a pipe gives empty input, which must not pass as an issue with no requirements.
  if (!text.trim()) throw new SetupError('The issue is empty. Check what was given to --issue.');
  return withPath(await fileAsIssue(ref, text, pullText));
}
