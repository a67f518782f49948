// Repair's checks of a patched tree in the running app.
import type { App } from '../../../adapters/browser/app.js';
import type { Tree } from '../../../adapters/workspace/tree.js';
import type { Probe } from '../../../core/result/proof.js';
import { counterexamplesIn, type Finding } from '../../../core/result/requirement.js';
import { type Scenario, type ScenarioResult, scenarioSource, type Tour } from '../../../core/result/scenario.js';
import { showFailure } from './context.js';
import { whyNotServed } from './settle.js';
import { START_INPUT, startProblem } from './start.js';
import { tourBoth } from './tour.js';

const MAX_PAGE = 3000;

/** The scenarios that decided a requirement, in the form that repair knows. */
export function asProbes(results: ScenarioResult[]): Probe[] {
  return results.flatMap(({ requirement, path, scenario, outcome, detail }) =>
    outcome === 'passes' || outcome === 'fails'
      ? {
          kind: 'requirement',
          requirement,
          path,
          source: scenarioSource(scenario),
          command: '',
          outcome,
          output: detail,
        }
      : [],
  );
}

export async function playOnPatch(
  scenario: Scenario,
  tree: Tree,
  app: App,
): Promise<{ passed: boolean; output: string }> {
  const served = await app.play(tree, scenario);
  if (served.kind !== 'served')
    return { passed: false, output: `${whyNotServed(served)}\n${served.kind === 'failed' ? served.log : ''}` };
  const passed = served.value.failures.length === 0;
  return { passed, output: passed ? '' : showFailure(scenario, served.value, MAX_PAGE) };
}

/** One problem for each of the regressions' inputs that still goes wrong. */
export async function stillRegressedInApp(
  regressions: Finding[],
  { tour, base, patched }: { tour: Tour | null; base: Tree; patched: Tree },
  app: App,
): Promise<string[]> {
  const inputs = regressions.flatMap(counterexamplesIn).map(({ input }) => input);
  if (inputs.includes(START_INPUT)) {
    const problem = await startProblem(app, patched);
    return problem ? [`${whyNotServed(problem)}\n${problem.kind === 'failed' ? problem.log : ''}`] : [];
  }
  if (inputs.length === 0) return [];
  const toured = tour
    ? await tourBoth(tour, base, patched, app)
    : { reason: "The app's pages cannot be requested again." };
  if ('reason' in toured) return [toured.reason];
  return toured.contrasts
    .filter(({ input }) => inputs.includes(input))
    .map(({ input, before, after }) => `${input} gives ${after.text}, and before the pull request ${before.text}`);
}
