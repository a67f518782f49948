import type { Issue } from '../issue/issue.js';
import { findLinks, parseIssueRef } from '../issue/links.js';
import type { Settings } from '../settings/settings.js';
import type { GitHub } from './client.js';
import type { IssueName } from './graph.js';
import { type Link, type LoadedIssue, loadIssue, refOf } from './issue.js';
import type { Permissions } from './permissions.js';

const MAX_LINKS = 20;

export type UnreadIssue = Exclude<LoadedIssue, { kind: 'issue' }>;

export function issueNamed(github: GitHub, ref: string): IssueName | null {
  return parseIssueRef(ref, { ...github.home, serverUrl: github.host.serverUrl });
}

/** GitHub's list lags, and is empty off the default branch, so it is united with our own reading. */
export function linksOf(github: GitHub, pull: { body: string; closing: IssueName[] }, named?: string): Link[] {
  const written = findLinks(pull.body, { ...github.home, serverUrl: github.host.serverUrl });
  const key = (name: IssueName) => refOf(github, name).toLowerCase();
  const links = new Map<string, Link>(written.map((link) => [key(link), link]));
  for (const name of pull.closing) links.set(key(name), { ...name, link: 'closes' });
  if (named === undefined) return [...links.values()];
  const name = issueNamed(github, named);
  return name ? [links.get(key(name)) ?? { ...name, link: 'named' }] : [];
}

export async function loadLinkedIssues(
  github: GitHub,
  links: Link[],
  { settings, permissions, inPrivate }: { settings: Settings; permissions: Permissions; inPrivate: boolean },
): Promise<{ issues: Issue[]; unread: UnreadIssue[] }> {
  const access = {
    permissions,
    allowed: settings['allow-repos'],
    quote: inPrivate || settings['quote-private-issues'],
  };
  const issues = new Map<string, Issue>();
  const unread: UnreadIssue[] = [];
  for (const link of links.slice(0, MAX_LINKS)) {
    const loaded = await loadIssue(github, link, access);
    if (loaded.kind !== 'issue') unread.push(loaded);
    // A transferred issue can be linked under both of its names.
    else if (issues.get(loaded.issue.ref)?.link !== 'closes') issues.set(loaded.issue.ref, loaded.issue);
  }
  if (links.length > MAX_LINKS) {
    const reason = `The pull request links ${links.length} issues; only the first ${MAX_LINKS} were read.`;
    const fault = { cause: 'too-large', reason, remedy: 'Split the pull request.' } as const;
    unread.push({ kind: 'unreadable', ref: `${links.length - MAX_LINKS} more`, closes: false, fault });
  }
  return { issues: [...issues.values()], unread };
}
