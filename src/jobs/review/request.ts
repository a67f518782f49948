import type { Described } from '../../stages/audit/description.js';
import type { Meter } from '../../stages/measure/meter.js';
import type { Models } from '../../adapters/model/open.js';
import type { Behaviour } from '../../core/result/behaviour.js';
import type { Fault } from '../../core/result/causes.js';
import type { Checks } from '../../core/result/checks.js';
import type { Proof } from '../../core/result/proof.js';
import type { Settings } from '../../core/settings/settings.js';
import type { Cache } from './cache.js';
import type { SpecList, Waiver } from './decisions.js';
import type { State } from './state.js';
import type { Redact } from '../../core/text/redact.js';
import type { Issue } from '../../core/result/issue.js';
import type { Runner } from '../../adapters/workspace/runner.js';
import type { Change } from '../../adapters/workspace/tree.js';

/** Everything outside the process that the stages use, behind small interfaces. */
export interface Services {
  models: Models;
  runner: Runner;
  meter: Meter | null;
  /** Fires when the run's `timeout` is up, or its caller cancels it. */
  signal: AbortSignal;
  redact: Redact;
  progress: (message: string) => void;
  notices(): string[];
  close(): void;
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
  /** Whether the description may defer the requirement with this full id. */
  mayDefer: (id: string) => boolean;
  /** What to do with checks that an earlier run measured on the same trees. */
  earlierChecks: 'ignore' | 'take' | 'fall-back';
  /** Files that configure the gate, besides the usual ones. */
  gatePaths: string[];
}

/** All that was costly to find out. No decision of a person has touched it. */
export interface Examined {
  listed: Listed;
  measured: Measured;
  judged: Judged;
  described: Described & { key: string; revision: string };
}

export interface Listed {
  specLists: SpecList[];
  /** By ref, the issues whose requirements could not be listed. */
  faults: Map<string, Fault>;
}

export interface Measured {
  checks: Checks | null;
  kept: Cache['measured'];
  onBase: Cache['onBase'];
  notices: string[];
}

export interface Judged extends NonNullable<Cache['judged']> {
  /** Null when nothing was proved on this content, although `proved` may hold probes for later. */
  proof: Proof | null;
  proved: Cache['proved'];
  /** Likewise. */
  behaviour: Behaviour | null;
  compared: Cache['compared'];
  reused: boolean;
  /** The change may do less than when it was last judged. */
  receded: boolean;
}
