import { toSuggestions } from '../../core/diff/suggestions.js';
import { allPassed, describeRound, roundOf } from '../../core/loop/attempt.js';
import { runLoop } from '../../core/loop/loop.js';
import { DEFAULT_CRITERIA } from '../../core/loop/scoring.js';
import { CHECK_NAMES } from '../../core/result/checks.js';
import type { Repair } from '../../core/result/repair.js';
import { isTestFile } from '../../core/stacks/file-kind.js';
import { criticisePatch } from './criticise.js';
import type { Draft } from './draft.js';
import { generatePatch } from './generate.js';
import { fixedBy, requiredProbes, goalOf, type RepairContext, type RepairInput, type RepairServices } from './goal.js';
import { openVerifier } from './verify.js';

const NO_PATCH = { best: null, patch: null, assurance: null, fixes: [], pinned_tests: [], suggestions: [] };
const PINNED = /^\W{0,4}PINNED:(.*)$/gm;

/** Looks for a patch on top of head that passes every gate. Null when nothing is unmet or failing. */
export async function repair(input: RepairInput, services: RepairServices): Promise<Repair | null> {
  const goal = goalOf(input);
  if (!goal) return unverifiable(input);
  const context: RepairContext = {
    ...input,
    ...services,
    goal,
    probes: requiredProbes(input.probes, input.requirements),
  };
  const verifier = openVerifier(context);
  const costBefore = context.models.usage().cost;

  const { stop, reason, history, best } = await runLoop<Draft>({
    criteria: context.settings.criteria ?? DEFAULT_CRITERIA,
    maxIterations: context.settings['max-iterations'],
    targetScore: context.settings['target-score'],
    signal: context.signal,
    identity: (draft) => draft.text,
    essence: (draft) => (draft.kind === 'patch' ? draft.codeChanges : draft.text),
    generate: (attempts) => generatePatch(context, attempts),
    verify: (draft) => verifier.verify(draft),
    criticise: (draft, gates, attempts) => criticisePatch(context, draft, gates, attempts),
    onRound: (round) => context.progress(describeRound(round)),
  });

  const costAfter = context.models.usage().cost;
  const result: Repair = {
    stop,
    reason:
      reason.replace(PINNED, '').trim() || 'An existing test asserts the old behaviour. Update it, then run again.',
    rounds: history.map(roundOf),
    ...NO_PATCH,
    pinned_tests: stop === 'gave-up' ? await pinnedTests(reason, verifier.failedTests, context) : [],
    cost: costAfter === null ? null : costAfter - (costBefore ?? 0),
  };
  if (best?.draft.kind !== 'patch' || !allPassed(best.gates) || best.score === null) return result;
  return {
    ...result,
    best: best.number,
    patch: best.draft.text,
    assurance: verifier.assuranceOf(best.draft),
    fixes: fixedBy(goal),
    suggestions: toSuggestions(best.draft.diff, context.change.files),
  };
}

function unverifiable({ checks, requirements }: RepairInput): Repair | null {
  const isFailing = CHECK_NAMES.some((name) => checks?.[name]?.status === 'failed');
  if (!isFailing && !requirements.some(({ status }) => status === 'unmet')) return null;
  const reason =
    'The failures come from reports written before this run, so a patch cannot be verified. Set the command that writes them.';
  return { stop: 'gave-up', reason, rounds: [], ...NO_PATCH, cost: 0 };
}

/** Keeps the tests named by the generator that were seen to fail, or that are in an existing test file. */
async function pinnedTests(reason: string, failed: Set<string>, { change }: RepairContext): Promise<string[]> {
  const files = (await change.head.paths()).filter(isTestFile);
  const named = [...reason.matchAll(PINNED)].map(([, name = '']) => name.replaceAll('`', '').trim()).filter(Boolean);
  const confirmed = named.flatMap((name) => {
    const seen = [...failed].filter((test) => test.endsWith(` > ${name.split('::').at(-1)}`) || name.endsWith(test));
    return seen.length === 0 && files.some((path) => name.includes(path)) ? [name] : seen;
  });
  return [...new Set(confirmed)];
}
