import type { Issue } from '../issue/issue.js';
import type { Meter } from '../measure/meter.js';
import type { Models } from '../model/open.js';
import type { Checks, Probe, Requirement } from '../result.js';
import type { Settings } from '../settings/settings.js';
import type { Redact } from '../text/redact.js';
import type { Change, Tree } from '../workspace/tree.js';
import type { Goal } from './goal.js';

export interface RepairInput {
  issues: Issue[];
  /** As judged on head, with waivers and deferrals applied. */
  requirements: Requirement[];
  change: Change;
  checks: Checks | null;
  settings: Settings;
  /** The confirmed ones. */
  probes: Probe[];
}

export interface RepairServices {
  models: Pick<Models, 'asker' | 'critic' | 'usage'>;
  meter: Meter | null;
  runProbe(probe: Probe, tree: Tree): Promise<{ passed: boolean; output: string }>;
  /** Judges the change from base to `tree` against the same frozen requirements. */
  reaudit(tree: Tree, checks: Checks | null): Promise<Requirement[]>;
  signal: AbortSignal;
  redact: Redact;
  progress(message: string): void;
}

export type Job = RepairInput & RepairServices & { goal: Goal };
