import type { Ruling } from '../review/decisions.js';
import type { Fault } from '../../core/result/causes.js';
import type { Services } from '../review/request.js';
import type { Settings } from '../../core/settings/settings.js';
import type { State } from '../review/state.js';
import type { Subject } from '../../adapters/trackers/subject.js';
import type { Linked } from '../../adapters/trackers/tracker.js';
import type { Change } from '../../adapters/workspace/tree.js';

/** A change that is put before the gate: a pull request, open or merged, or local work. */
export interface Submission {
  description: string;
  change(): Promise<Change>;
  issues(): Promise<Linked>;
  /** Local work has none, and is never skipped. */
  pull?: PullFacts;
  /** Only an open pull request has it. */
  oversight?: Oversight;
}

export interface PullFacts {
  author: string | null;
  draft: boolean;
  labels: string[];
}

/** What people and earlier runs have done to a pull request, by its host's own records. */
export interface Oversight extends Pick<Subject, 'recall' | 'editorsSince'> {
  /** When the pull request was read. */
  readAt: string;
  /** When its description was last edited. */
  editedAt: string | null;
  /** The id of its latest comment. */
  lastComment: number;
  /** The config file's text on the default branch and on head. It is `named` if a setting gave its path. */
  config: { path: string; named: boolean; current: string | null; proposed: string | null };
  /** Those by people with write permission. */
  commands(): Promise<CommandComment[]>;
  canWrite(login: string | null): Promise<boolean>;
  /** Who last set a label. It is `fresh` if that started this run. */
  labelling(label: string): Promise<(Labelling & { fresh: boolean }) | null>;
  precedent(): Promise<Precedent>;
}

export interface Labelling {
  by: string | null;
  at: string;
  /** When the branch was last force-pushed. */
  forcedAt: string | null;
}

export interface CommandComment {
  id: number;
  url: string;
  body: string;
  author: string | null;
  createdAt: string;
  edited: boolean;
}

/** What the commit statuses of other runs tell, which nobody can delete. */
export interface Precedent {
  ruling: Ruling | null;
  /** Those on the head commit, newest first. */
  statuses: { at: string; state: string; overridden: boolean }[];
}

/** What a submission is assessed with. */
export interface Terms {
  settings: Settings;
  /** Opens on first use, since most skips need none. */
  services(): Services;
  state?: State;
  /** Found before the assessment began, such as a broken config. Only the override gets past it. */
  fault?: Fault | null;
  /** The host keeps the secrets from this run. It is `keyless` if no model can be reached without them. */
  withheld?: 'keyless' | 'may-reach-a-model' | null;
  /** This run has the checkout, so it measures by itself. */
  measures?: boolean;
  /** A recheck up to this comment has already made this run forget. */
  rechecked?: number;
  /** Files that configure the gate, besides the usual ones. */
  gatePaths?: string[];
}
