import type { Asker } from '../../adapters/model/asker.js';
import type { Runner } from '../../adapters/workspace/runner.js';
import type { Change } from '../../adapters/workspace/tree.js';
import type { Issue } from '../../core/result/issue.js';
import type { Spec } from '../../core/result/requirement.js';
import type { Settings } from '../../core/settings/settings.js';
import type { SavedProbe } from './saved.js';

const MAX_TIMEOUTS = 3;

/** What every step of the proof stage works with. */
export interface ProofContext {
  issues: Issue[];
  /** What the issues require. */
  specs: Spec[];
  change: Change;
  settings: Settings;
  /** Probes from an earlier push. They run again without being rewritten. */
  savedProbes: SavedProbe[];
  /** The paths of this run's generated tests so far. */
  takenPaths: Set<string>;
  asker: Asker;
  runner: Runner;
  progress(message: string): void;
}

/** Refuses further commands once several have timed out, so that generated tests cannot use up the run's time. */
export function stopAfterTimeouts(runner: Runner): Runner {
  let timeouts = 0;
  const cause = `Probing stopped after ${MAX_TIMEOUTS} runs timed out. If the build is slow, run it in setup-command.`;
  return {
    async run(request) {
      if (timeouts >= MAX_TIMEOUTS) return { kind: 'not-run', cause };
      const run = await runner.run(request);
      if (run.kind === 'timed-out') timeouts++;
      return run;
    },
  };
}
