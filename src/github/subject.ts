import { type Issue, plainIssue } from '../issue/issue.js';
import type { Settings } from '../settings/settings.js';
import type { Change } from '../workspace/tree.js';
import type { GitHub } from './client.js';
import { loadIssueFile } from './issue-file.js';
import { issueNamed, linksOf, loadLinkedIssues, type UnreadIssue } from './linked-issues.js';
import type { Permissions } from './permissions.js';
import type { PullRequest } from './pull-request.js';

export interface SubjectSources {
  settings: Settings;
  permissions: Permissions;
  change: () => Promise<Change>;
  /** Where a file that `issue` names may lie, besides the base commit. */
  directory: string | null;
}

/** What a pull request is audited against: `issue`, else its links, else what `no-issue` says. */
export async function loadSubject(
  github: GitHub,
  pull: Pick<PullRequest, 'title' | 'body' | 'closing' | 'inPrivate'>,
  { settings, permissions, change, directory }: SubjectSources,
): Promise<{ issues: Issue[]; unread: UnreadIssue[] }> {
  if (settings.issue !== undefined && !issueNamed(github, settings.issue)) {
    return { issues: [await loadIssueFile(settings.issue, (await change()).base, directory)], unread: [] };
  }
  const links = linksOf(github, pull, settings.issue);
  const loaded = await loadLinkedIssues(github, links, { settings, permissions, inPrivate: pull.inPrivate });
  const linksNone = loaded.issues.length === 0 && loaded.unread.every(({ kind }) => kind === 'pull-request');
  if (!linksNone || settings['no-issue'] !== 'use-description') return loaded;
  return { ...loaded, issues: [plainIssue('description', pull.title, pull.body)] };
}
