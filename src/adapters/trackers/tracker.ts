import type { Env } from '../../core/settings/env.js';
import type { Cause, Fault } from '../../core/result/causes.js';
import type { Settings } from '../../core/settings/settings.js';
import type { Change } from '../workspace/tree.js';
import type { Issue } from '../../core/result/issue.js';

/** A link whose issue could not be read. */
export interface UnreadIssue {
  kind: 'pull-request' | 'unreadable';
  ref: string;
  closes: boolean;
  fault: Fault;
}

export interface LinkedIssues {
  issues: Issue[];
  unread: UnreadIssue[];
  notices: string[];
}

/** One place where requirements are kept, as one pull request sees it. */
export interface Tracker {
  /** Whether this ref, URL or path names something here. */
  owns(name: string): boolean;
  /**
   * The issues here that the pull request links. With `moment`, a `dated` tracker gives their text at that time.
   * If that text is lost, the issue is unread. Later text is never used instead.
   */
  linked(moment?: string): Promise<LinkedIssues>;
  named(name: string, moment?: string): Promise<LinkedIssues>;
  /** The tracker can give an issue's earlier text. */
  dated: boolean;
  /** The host's logins of those who changed the title or body since `moment`, once for each edit. */
  editorsSince?(ref: string, moment: string): Promise<(string | null)[]>;
}

/** The parts of a pull request that can link an issue. */
export interface PullText {
  title: string;
  body: string;
  branch: string;
}

/** What the trackers need in order to find one pull request's issues. The first two come from the code host. */
export interface TrackerAccess {
  /** The host's own issues. */
  hostIssues: Tracker;
  canWrite: (login: string | null) => Promise<boolean>;
  settings: Settings;
  env: Env;
  pull: PullText & { inPrivate: boolean; author: string | null; fork: boolean };
  change: () => Promise<Change>;
  /** Where a file that `issue` names may be, besides the base commit. */
  directory: string | null;
}

export function unreadable(
  ref: string,
  reason: string,
  remedy: string,
  cause: Cause = 'issue-unreadable',
): UnreadIssue {
  return { kind: 'unreadable', ref, closes: false, fault: { cause, reason, remedy } };
}

export function mergeLinkedIssues(...parts: Partial<LinkedIssues>[]): LinkedIssues {
  return {
    issues: parts.flatMap(({ issues = [] }) => issues),
    unread: parts.flatMap(({ unread = [] }) => unread),
    notices: parts.flatMap(({ notices = [] }) => notices),
  };
}

/** Two names can lead to one issue, such as `#1` and its URL, or a parent and its child. */
export function withoutRepeats(linked: LinkedIssues): LinkedIssues {
  const issues = linked.issues.filter(({ ref }, index, all) => all.findIndex((other) => other.ref === ref) === index);
  return { ...linked, issues };
}
