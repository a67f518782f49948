import { outcomeText } from '../../core/result/behaviour.js';
import { type Finding, counterexamplesIn } from '../../core/result/requirement.js';
import { findProber } from '../../core/stacks/prober.js';
import type { Script } from './saved.js';
import type { Tree } from '../../adapters/workspace/tree.js';
import { tallyOf } from './compare-runs.js';
import { moduleLoadedBy } from './open-regressions.js';
import { observe, type Outcomes } from './observe.js';
import type { TestFileContext } from './test-file-driver.js';

/**
 * Builds repair's check of a patched tree. It returns one problem per regression input that still differs from the
 * base.
 */
export function regressionCheck(
  script: Script | null,
  regressions: Finding[],
  context: Pick<TestFileContext, 'change' | 'runner' | 'settings'>,
): (tree: Tree) => Promise<string[]> {
  const examples = regressions.flatMap(counterexamplesIn);
  const wanted = script?.observations.filter(({ input }) => examples.some((example) => example.input === input)) ?? [];
  const unrunnable = examples
    .filter(({ input }) => !script || (moduleLoadedBy(input) === null && !wanted.some((each) => each.input === input)))
    .map(({ input }) => `${input} is in no script, so it cannot be run again.`);
  if (!script || examples.length === 0 || unrunnable.length > 0) return async () => unrunnable;
  const twice = async (tree: Tree) => {
    const stack = await findProber(context.change, context.settings);
    const once = async () => (stack ? observe(script, tree, { ...context, stack }) : null);
    return [await once(), await once()].flatMap((run) => (run?.kind === 'observed' ? [run.outcomes] : []));
  };
  let base: Promise<Outcomes[]> | undefined;
  return async (tree) => {
    const [[before, beforeAgain], [after, afterAgain]] = [
      await (base ??= twice(context.change.base)),
      await twice(tree),
    ];
    if (!before || !beforeAgain || !after || !afterAgain) return [`${script.path} does not run.`];
    const { same, failedOnBoth, changed } = tallyOf(
      { ...script, observations: wanted },
      [before, after, beforeAgain, afterAgain],
      String,
    );
    return wanted.flatMap((observation) => {
      const contrast = changed.find((each) => each.observation === observation)?.contrast;
      if (contrast)
        return `${contrast.input} gives ${outcomeText(contrast.after)}, and before the pull request ${outcomeText(contrast.before)}`;
      return [...same, ...failedOnBoth].includes(observation) ? [] : `${observation.input} gives no steady result.`;
    });
  };
}
