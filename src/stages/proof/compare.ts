// Finds side effects by running the same inputs before and after the change. Only this confirms a regression.
import { type Behaviour, type Difference, outcomeText } from '../../core/result/behaviour.js';
import type { Checks } from '../../core/result/checks.js';
import { counterexamplesIn, type Evidence, type Finding } from '../../core/result/requirement.js';
import { workingDirectoryPrefix } from '../../core/stacks/folder.js';
import { changedDefinitions } from '../context/for-comparing.js';
import type { Meter } from '../measure/meter.js';
import { classifyDifferences } from './classify.js';
import { type Tally, tallyOf } from './compare-runs.js';
import { clearedLoadInputs } from './load-failure.js';
import { observe, reproduction, sourceOf } from './observe.js';
import {
  clearedInputsOf,
  fingerprintOfRegression,
  isMissingFrom,
  shortKey,
  stillRegressed,
} from './open-regressions.js';
import { measureReach, unreachedLines } from './reach.js';
import type { SavedComparison } from './saved.js';
import type { TestFileContext } from './test-file-driver.js';
import { describeFault } from './write-run-rewrite.js';
import { runSavedScript, type ScriptResult, writeScript } from './write-script.js';

const MAX_SUSPECTED = 10;

interface CompareInput {
  /** The regressions that the judge suspects from reading. */
  suspected: Finding[];
  openRegressions: Finding[];
  saved: SavedComparison | null;
  checks: Checks | null;
  meter: Meter | null;
}

export interface Compared extends SavedComparison {
  /** The suspected regressions that a run decided: why each is withdrawn, or null if the run bore it out. */
  decided: Map<Finding, string | null>;
  clearedInputs: string[];
}

export async function compareBehaviour(given: CompareInput, context: TestFileContext): Promise<Compared> {
  const { change, settings } = context;
  const { saved, meter, checks } = given;
  const suspected = given.suspected.slice(0, MAX_SUSPECTED);
  const open = given.openRegressions.filter((finding) => counterexamplesIn(finding).length > 0);
  const definitions = await changedDefinitions(change, workingDirectoryPrefix(settings));
  if (definitions.length === 0 && open.length === 0) return notCompared('skipped', null, saved);

  const wanted = [...definitions.map(shortKey), ...suspected.map(fingerprintOfRegression)];
  const { result, aims, interruption } = await obtainScript(
    wanted,
    { ...given, suspected, openRegressions: open },
    context,
  );
  if ('reason' in result) return notCompared(result.kind, result.reason, saved);
  const { script } = result;
  context.takenPaths.add(script.path);
  const file = { path: script.path, source: sourceOf(script) };
  if (result.kind !== 'ran') {
    const { differences } = result;
    const behaviour: Behaviour = {
      status: result.interruption ? 'interrupted' : 'compared',
      reason: result.interruption,
      compared: 1,
      same: 0,
      reach: 'some',
      differences,
      script: file,
    };
    return { behaviour, script, aims, decided: new Map(), clearedInputs: [] };
  }

  const runs = [result.base, result.head];
  for (const tree of [change.base, change.head]) {
    const run = await observe(script, tree, context);
    if (run.kind !== 'observed') {
      const reason =
        run.kind === 'not-run' ? run.cause : 'The script ran once, but did not load the second time. Run again.';
      return { ...notCompared('interrupted', reason, saved), script, aims };
    }
    runs.push(run.outcomes);
  }

  const tally = tallyOf(script, runs, (label) => reproduction(script, label, context));
  const repeated = await stillRegressed(
    open,
    tally.changed.map(({ contrast }) => contrast),
    change,
  );
  const fresh = tally.changed.filter(
    ({ contrast }) => !repeated.some(({ observations }) => observations.includes(contrast)),
  );
  const unchanged = tally.same.flatMap(({ label, input }) => {
    const outcome = result.head.get(label);
    return outcome ? { input, result: outcomeText(outcome) } : [];
  });
  const classified = await classifyDifferences(
    fresh,
    { frame: script.frame, language: context.stack.language },
    context,
    unchanged,
  );
  const differences = [...repeated, ...classified.differences];

  const compared = tally.same.length + tally.changed.length;
  const problem = classified.fault ? describeFault(classified.fault) : interruption;
  const behaviour: Behaviour = {
    status: problem ? 'interrupted' : compared > 0 ? 'compared' : 'skipped',
    reason: problem ?? (compared > 0 ? null : 'No observation worked.'),
    compared,
    same: tally.same.length,
    differences,
    script: file,
  };
  if (tally.changed.length > 0) behaviour.reach = 'some';
  else if (compared > 0)
    behaviour.reach =
      meter && checks?.coverage?.command ? await measureReach(script, result.head, change, meter) : 'unknown';
  return {
    behaviour,
    script,
    aims,
    decided: decideSuspected(suspected, tally, differences),
    clearedInputs: [
      ...clearedInputsOf(tally, differences, script, open),
      ...clearedLoadInputs(script, saved?.script ?? null, open, context),
    ],
  };
}

/** The saved script is passed on for the next run. `reason` is null if the change holds nothing to run. */
export function notCompared(
  status: 'skipped' | 'interrupted',
  reason: string | null,
  saved: SavedComparison | null,
): Compared {
  return {
    behaviour: { status, reason, compared: 0, same: 0, differences: [], script: null },
    script: saved?.script ?? null,
    aims: saved?.aims ?? [],
    decided: new Map(),
    clearedInputs: [],
  };
}

/**
 * Uses the saved script while it loads, and has it extended if it was not written for all of `wanted`. Otherwise a new
 * one is written. `interruption` says why an extension that was needed could not be written.
 */
async function obtainScript(
  wanted: string[],
  { suspected, openRegressions: open, saved, checks, meter }: CompareInput,
  context: TestFileContext,
): Promise<{ result: ScriptResult; aims: string[]; interruption: string | null }> {
  const unreached = checks?.coverage?.uncovered ?? [];
  if (saved?.script) {
    const missing = open.filter((regression) => isMissingFrom(saved.script, regression));
    let interruption: string | null = null;
    if (missing.length > 0 || wanted.some((aim) => !saved.aims.includes(aim))) {
      const result = await writeScript(
        { suspected: [...suspected, ...missing], open, earlier: saved.script, unreached },
        context,
      );
      if ('script' in result) return { result, aims: [...new Set([...saved.aims, ...wanted])], interruption };
      if (result.kind === 'interrupted') interruption = result.reason;
    }
    const result = await runSavedScript(saved.script, open, context);
    if (result) return { result, aims: saved.aims, interruption };
  }

  let result = await writeScript({ suspected: [...suspected, ...open], open, earlier: null, unreached }, context);
  if (result.kind === 'ran' && unreached.length > 0 && meter && checks?.coverage?.command) {
    const left = await unreachedLines(result.script, result.head, context.change, meter);
    const extended =
      left.length > 0
        ? await writeScript({ suspected: [], open, earlier: result.script, unreached: left }, context)
        : result;
    if ('script' in extended) result = extended;
  }
  return { result, aims: wanted, interruption: null };
}

const WITHDRAWAL_REASONS: Partial<Record<Difference['ruling'], string>> = {
  asked: 'it changed as the issue asks',
  harmless: 'the difference is harmless',
  'still-wrong': 'it went wrong before the change too',
};

function decideSuspected(
  suspected: Finding[],
  { same, changed }: Tally,
  differences: Difference[],
): Compared['decided'] {
  const decided: Compared['decided'] = new Map();
  for (const finding of suspected) {
    const fingerprint = fingerprintOfRegression(finding);
    const own = changed.filter(({ observation }) => observation.tries.includes(fingerprint));
    const classes = differences
      .filter(({ observations }) => own.some(({ contrast }) => observations.includes(contrast)))
      .map(({ ruling }) => ruling);
    if (classes.includes('regression') || classes.includes('doubtful')) decided.set(finding, null);
    else if (classes.includes('unsorted')) continue;
    else if (classes[0]) decided.set(finding, WITHDRAWAL_REASONS[classes[0]] ?? null);
    else if (same.some(({ tries }) => tries.includes(fingerprint)))
      decided.set(finding, 'it gives the same result before and after the change');
  }
  return decided;
}

/** The differences that can block, as findings. The result before the change serves as the expected one. */
export function regressionsIn({ differences }: Pick<Behaviour, 'differences'>): Finding[] {
  return differences
    .filter(({ ruling }) => ruling === 'regression')
    .map(({ summary, follow_up, observations, lines }) => ({
      kind: 'regression',
      summary,
      basis: 'ran',
      evidence: [
        ...observations.map(({ input, before, after }): Evidence => {
          return {
            kind: 'counterexample',
            input,
            expected: outcomeText(before),
            actual: outcomeText(after),
            ran: true,
          };
        }),
        ...lines,
      ],
      ...(follow_up && { follow_up }),
    }));
}
