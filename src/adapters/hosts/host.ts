// All that the gate knows of a code host. A method that cannot answer rejects with an error that carries a `Fault`.
import type { FileLinkForm } from '../../core/render/markdown.js';
import type { CommandLog, FailureRecord } from '../../core/result/records.js';
import type { Env } from '../../core/settings/env.js';
import type { Settings } from '../../core/settings/settings.js';
import type { IssueSources } from '../trackers/sources.js';
import type { LinkedIssues } from '../trackers/tracker.js';
import type { OpenChange } from '../workspace/change.js';
import type { Change } from '../workspace/tree.js';
import type { HostAddress } from './address.js';

/** One repository on a code host. */
export interface Host {
  readonly repositoryUrl: string;
  readonly fileLinks: FileLinkForm;
  readonly maxCommentBytes: number;
  /** Whether a line comment can hold a suggestion that is applied with one click. */
  readonly hasSuggestions: boolean;
  /** The page of a workflow's run. */
  runUrl(run: { id: number; number: number }): string;

  /** The pull request as it is now. An event's payload may be older. */
  loadPull(number: number, configPath: string): Promise<PullRequest>;
  /** The head commit of an open pull request; null if it is closed or does not exist. */
  headOf(number: number): Promise<string | null>;
  /** The pull request's commits, oldest first. */
  commitsOf(number: number): Promise<string[]>;
  /** The change from the merge base. */
  loadChange(pull: { base: string; head: string }, timeoutSeconds: number): Promise<OpenChange>;
  /** The config file's text on the default branch; null if there is none. */
  loadConfig(path: string): Promise<string | null>;
  /** The issues that a pull request links, on this host and in the other trackers. */
  openIssues(pull: PullSummary, access: IssueAccess): IssueSources;
  /** One issue of this repository. `named` by a user, it comes with its open sub-issues and nothing is confidential. */
  loadIssue(number: number, settings: Settings, link?: 'part' | 'named'): Promise<LinkedIssues>;
  /** The open pull requests that are audited against this issue, directly or through one of its ancestors. */
  pullsLinkedTo(issue: number, settings: Pick<Settings, 'issue'>): Promise<number[]>;
  /** The open and the merged pull requests that come from this branch and are at this commit. */
  pullsAt(head: BranchHead): Promise<number[]>;

  canWrite(login: string | null): Promise<boolean>;
  /** The comments that people with write permission wrote, in the same order. */
  byWriters(comments: Comment[]): Promise<Comment[]>;
  /** Who last added this label; null if nobody did. */
  lastLabelEvent(number: number, label: string): Promise<LabelEvent | null>;
  /** What a maintainer should know about the limits of this token. */
  notices(): string[];

  setStatus(commit: string, context: string, status: CommitStatus): Promise<void>;
  /** The statuses with this name on a commit, from any pull request, newest first. */
  statusesOf(commit: string, context: string): Promise<PastStatus[]>;

  /** Of a pull request or an issue. */
  commentsOf(number: number): Promise<Comment[]>;
  /** Posts the comment once, even if the request has to be repeated, and gives its id. */
  createComment(number: number, body: string): Promise<number>;
  /** False if the comment no longer exists. */
  updateComment(id: number, body: string): Promise<boolean>;
  deleteComment(id: number): Promise<void>;
  /** Replaces the evidence page that is attached to a comment. Null on a host that shows it with the run instead. */
  readonly attachEvidence: ((comment: number, page: string) => Promise<void>) | null;

  /** The line comments that were written with this run's identity. */
  ownLineComments(pull: PullRequest): Promise<PostedLineComment[]>;
  /** Posts the comments as one review, once. */
  postLineComments(pull: PullRequest, intro: string, comments: LineComment[]): Promise<void>;
  editLineComments(edits: PostedLineComment[]): Promise<void>;
}

/** A host with what the CLI needs besides. */
export interface Repository extends Host {
  readonly kind: 'GitHub' | 'Gitea';
  /** `owner/repo`. */
  readonly name: string;
  readonly hasToken: boolean;
  loadPublicPull(number: number): Promise<PullSummary>;
  /** Newest first. */
  listMergedPulls(range: MergedRange): Promise<{ pulls: MergedPull[]; notices: string[] }>;
  loadMergedChange(pull: MergedPull, timeoutSeconds: number): Promise<OpenChange>;
  /** Rejects unless the token can read the pull requests and the issues. */
  checkReading(): Promise<void>;
}

/** The `last` pull requests with a linked issue that were merged up to `until`. */
export interface MergedRange {
  last: number;
  until: string | null;
  /** How many issues a pull request links in other trackers. */
  otherLinks: (pull: MergedPull) => number;
}

/** One entry of the registry. */
export interface HostKind {
  /** The API's address, if the given address already shows that the host is of this kind. */
  knownApi(address: HostAddress): string | null;
  /** A request to `<server><api><path>`, which only this kind of host answers in this way. */
  probe: { api: string; path: string; isAnswer: (response: Response, text: string) => boolean };
  open(address: HostAddress & { apiUrl: string }, env: Env): Repository;
}

export interface IssueAccess {
  settings: Settings;
  change: () => Promise<Change>;
  /** Where a file that the `issue` setting names may be, besides the base commit. */
  directory: string | null;
}

/** What can be read of a pull request without a token. */
export interface PullSummary {
  title: string;
  body: string;
  author: string | null;
  draft: boolean;
  labels: string[];
  fork: boolean;
  inPrivate: boolean;
  head: string;
  branch: string;
  /** The tip of the base branch, not the merge base. */
  base: string;
  /** The issues that the host itself shows as linked. */
  closing: { owner: string; repo: string; number: number }[];
  /** Merging will close the issues that the description names, whatever else the description says. */
  intoDefault?: boolean;
}

export interface PullRequest extends PullSummary {
  number: number;
  /** Stays the same when the repository is renamed. */
  repositoryId: string;
  open: boolean;
  merged: boolean;
  /** Its code comes from a fork or a dependency bot, so it must not run in a job that has secrets. */
  untrusted: boolean;
  /** When the description was last edited, or may have been. */
  editedAt: string | null;
  /** The heads that force-pushes replaced, the latest first. */
  replaced: string[];
  baseBranch: string;
  comments: Comment[];
  /** The login that this run has. */
  viewer: string;
  /** The config file's text on the default branch and on head; null where there is none. */
  config: { current: string | null; proposed: string | null };
}

/** A pull request as it was when it was merged, for a back-test. */
export interface MergedPull {
  number: number;
  title: string;
  url: string;
  mergedAt: string;
  author: string | null;
  labels: string[];
  inPrivate: boolean;
  changedLines: number;
  /** As it stood at the merge; null if that revision is lost. */
  description: string | null;
  closing: PullSummary['closing'];
  /** How many issues it linked then. */
  links: number;
  head: string;
  branch: string;
  fork: boolean;
  /** Commits of the base branch from before the merge, the most reliable first. */
  bases: string[];
}

export interface Comment {
  /** A later comment has a higher id. */
  id: number;
  url: string;
  body: string;
  author: string | null;
  /** The host's hint at the author's role, if it gives one. It grants nothing. */
  association: string;
  createdAt: string;
  edited: boolean;
  /** It was posted with the identity that this run has. */
  ours: boolean;
  /** The host vouches that nobody but its author has written any of it. */
  authentic: boolean;
}

export interface BranchHead {
  commit: string;
  branch: string;
  owner: string;
  repositoryId: number;
}

export interface LabelEvent {
  by: string | null;
  at: string;
  /** When the branch was last force-pushed. */
  forcedAt: string | null;
}

export interface CommitStatus {
  state: 'pending' | 'success' | 'failure' | 'error';
  description: string;
  /** The page of the run that set it. */
  runUrl: string;
  notes: StatusNotes;
}

/** What a status carries for later runs. Each host decides how to store it, in a place that nobody can delete. */
export interface StatusNotes {
  /** Null in the merge queue. */
  pull: number | null;
  /** Identifies the run that set the status. */
  run: string | null;
  failure?: FailureRecord | undefined;
  commands?: CommandLog | undefined;
  /** A digest of the pull request's title, description and labels. */
  inputs?: string | undefined;
  overridden?: boolean | undefined;
  /** The status is not green only because another pull request on the same commit is not. */
  blockedByOtherPull?: boolean | undefined;
}

export interface PastStatus extends CommitStatus {
  at: string;
}

export interface LineComment {
  path: string;
  side: 'head' | 'base';
  start: number;
  end: number;
  body: string;
}

export interface PostedLineComment {
  id: number;
  body: string;
}
