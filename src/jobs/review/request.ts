import type { App } from '../../adapters/browser/app.js';
import type { Models } from '../../adapters/model/open.js';
import type { Runner } from '../../adapters/workspace/runner.js';
import type { Change } from '../../adapters/workspace/tree.js';
import type { Fault } from '../../core/result/causes.js';
import type { Issue, IssuePictures } from '../../core/result/issue.js';
import type { Finding, Requirement } from '../../core/result/requirement.js';
import type { NotRead } from '../../core/result/review.js';
import type { Screenshots } from '../../core/result/scenario.js';
import type { Settings } from '../../core/settings/settings.js';
import type { Redact } from '../../core/text/redact.js';
import type { Meter } from '../../stages/measure/meter.js';
import type { SavedComparison, SavedProbes } from '../../stages/proof/saved.js';
import type { SpecList } from './decisions.js';
import type { State } from './state.js';
import type { Waiver } from './waivers.js';

/** Everything outside the process that the stages use, behind small interfaces. */
export interface Services {
  models: Models;
  runner: Runner;
  app: App;
  meter: Meter | null;
  /** Fires when the run's `timeout` is up, or its caller cancels it. */
  signal: AbortSignal;
  redact: Redact;
  progress: (message: string) => void;
  notices(): string[];
  close(): void;
}

export interface Dispute {
  /** The id of the comment that holds the command. */
  comment: number;
  /** `#42/R2` or `B1`. */
  name: string;
  argument: string;
}

export interface ReviewRequest {
  issues: Issue[];
  change: Change;
  description: string;
  settings: Settings;
  services: Services;
  /** From an earlier run on the same work. */
  state: State;
  waivers: Waiver[];
  disputes?: Dispute[];
  /** Whether the description may defer the requirement with this full id. */
  mayDefer: (id: string) => boolean;
  /**
   * What to do with checks that an earlier run measured on the same trees: measure without them, take them, or
   * measure and fall back on them for a check that cannot run now.
   */
  earlierChecks: 'ignore' | 'take' | 'fall-back';
  /** Files that configure the gate, besides the usual ones. */
  gatePaths: string[];
}

export interface Listed {
  specLists: SpecList[];
  /** By ref, the issues whose requirements could not be listed. */
  faults: Map<string, Fault>;
  /** By ref. */
  pictures: Map<string, IssuePictures>;
}

/** What reading and running found, before waivers and deferrals are applied. */
export interface Judgement {
  /** Too large for the state, so a judgement that is reused has none. */
  screenshots?: Screenshots;
  requirements: Requirement[];
  findings: Finding[];
  notRead: NotRead[];
  /** Digests of the inputs that ran on both sides and showed no regression. */
  clearedInputs: string[];
  /** The generated tests and their results; null if `prove` did not run. */
  ran: { proved: SavedProbes | null; compared: SavedComparison } | null;
}
