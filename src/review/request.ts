import type { Cache } from '../state/cache.js';
import type { Waiver } from '../gate/waivers.js';
import type { Issue } from '../issue/issue.js';
import type { Services } from '../entry/services.js';
import type { Settings } from '../settings/settings.js';
import type { Change } from '../workspace/tree.js';

export interface ReviewRequest {
  issues: Issue[];
  change: Change;
  description: string;
  settings: Settings;
  services: Services;
  /** From an earlier run on the same pull request. */
  memory?: Cache;
  waivers?: Waiver[];
  /** What the caller has to say; shown first. */
  notices?: string[];
  /** Files that configure the gate, besides the usual ones. */
  gatePaths?: string[];
}

export type Context = Required<ReviewRequest>;
