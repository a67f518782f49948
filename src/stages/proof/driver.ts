import type { Tree } from '../../adapters/workspace/tree.js';
import type { Spec } from '../../core/result/requirement.js';
import type { ProbeDraft } from './probe-format.js';
import type { PublicName } from './public-names.js';
import type { ProbeRun } from './run.js';

/** A draft with the command that reproduces it from the repository's root. */
export type RunnableProbe = ProbeDraft & { command: string };

/**
 * One way to write and run a generated test. Each requirement goes to the first driver that can test it. The rules
 * for what a run proves are the same for all drivers, and live outside them.
 */
export interface ProbeDriver {
  canTest(spec: Spec): boolean;
  /** What the change adds that a probe may use. A saved probe is rewritten when a name that it uses is gone. */
  newNames: PublicName[];
  /** The writer's system prompt. `failsOn` says on which code the claim should fail, and `label` is an example. */
  instructions(task: string, failsOn: string, label: string): string;
  /** What the writer needs to see of `tree`, given the text to test and the files of interest. */
  showProject(tree: Tree, text: string, paths: string[]): Promise<string>;
  /** Why a new draft cannot be used, in words for its writer. Null if it can. */
  problemWith(draft: ProbeDraft): Promise<string | null>;
  /** Whether a saved probe still fits the project's layout. */
  canReuse(draft: ProbeDraft): boolean;
  commandFor(draft: ProbeDraft): string;
  run(probe: RunnableProbe, tree: Tree): Promise<ProbeRun>;
  /** Whether a run on the base broke only because the probe uses something that the change adds. */
  lacksOnlyNewNames(probe: RunnableProbe, run: ProbeRun): boolean;
}
