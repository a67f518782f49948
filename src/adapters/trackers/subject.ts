import { githubIssues, type GitHubIssuesOptions } from '../hosts/github/issues.js';
import { type IssueSources, openIssueSources } from './sources.js';
import type { TrackerAccess } from './tracker.js';

export type Subject = IssueSources;

/** Replaced by `openIssueSources`. */
export function openSubject(access: Omit<TrackerAccess, 'hostIssues' | 'canWrite'> & GitHubIssuesOptions): Subject {
  const canWrite = (login: string | null) => access.permissions.canWrite(login);
  return openIssueSources({ ...access, hostIssues: githubIssues(access), canWrite });
}
