import { toSuggestions } from '../diff/suggestions.js';
import { allPassed, roundOf } from '../loop/attempt.js';
import { runLoop } from '../loop/loop.js';
import { describeRound } from '../loop/progress.js';
import { DEFAULT_CRITERIA } from '../loop/scoring.js';
import type { Repair } from '../result.js';
import { CHECK_NAMES } from '../result/checks.js';
import { fullId } from '../result/requirement.js';
import { isTestFile } from '../stacks/file-kind.js';
import { criticisePatch } from './criticise.js';
import type { Draft } from './draft.js';
import { generatePatch } from './generate.js';
import { binding, goalOf } from './goal.js';
import type { Job, RepairInput, RepairServices } from './job.js';
import { openVerifier } from './verify.js';

const NO_PATCH = { best: null, patch: null, assurance: null, fixes: [], pinned_tests: [], suggestions: [] };
const PINNED = /^\W{0,4}PINNED:(.*)$/gm;

/** Looks for a patch on top of head that passes every gate. Null when nothing is unmet or failing. */
export async function repair(input: RepairInput, services: RepairServices): Promise<Repair | null> {
  const goal = goalOf(input.requirements, input.checks, input.probes);
  if (!goal) return unverifiable(input);
  const job: Job = { ...input, ...services, goal, probes: binding(input.probes, input.requirements) };
  const verifier = openVerifier(job);
  const costBefore = job.models.usage().cost;

  const { stop, reason, history, best } = await runLoop<Draft>({
    criteria: job.settings.criteria ?? DEFAULT_CRITERIA,
    maxIterations: job.settings['max-iterations'],
    targetScore: job.settings['target-score'],
    signal: job.signal,
    identity: (draft) => draft.text,
    essence: (draft) => (draft.kind === 'patch' ? draft.essence : draft.text),
    generate: (attempts) => generatePatch(job, attempts),
    verify: (draft) => verifier.verify(draft),
    criticise: (draft, gates, attempts) => criticisePatch(job, draft, gates, attempts),
    onRound: (round) => job.progress(describeRound(round)),
  });

  const costAfter = job.models.usage().cost;
  const result: Repair = {
    stop,
    reason: reason.replace(PINNED, '').trim() || 'An existing test pins the old behaviour.',
    rounds: history.map(roundOf),
    ...NO_PATCH,
    pinned_tests: stop === 'gave-up' ? await pinnedTests(reason, verifier.failedTests, job) : [],
    cost: costAfter === null ? null : costAfter - (costBefore ?? 0),
  };
  if (best?.draft.kind !== 'patch' || !allPassed(best.gates) || best.score === null) return result;
  return {
    ...result,
    best: best.number,
    patch: best.draft.text,
    assurance: verifier.assuranceOf(best.draft),
    fixes: goal.unmet.map(fullId),
    suggestions: toSuggestions(best.draft.diff, job.change.files),
  };
}

function unverifiable({ checks, requirements }: RepairInput): Repair | null {
  const isFailing = CHECK_NAMES.some((name) => checks?.[name]?.status === 'failed');
  if (!isFailing && !requirements.some(({ status }) => status === 'unmet')) return null;
  const reason =
    'What fails comes from reports written before this run, which cannot verify a patch. Set the command that writes them.';
  return { stop: 'gave-up', reason, rounds: [], ...NO_PATCH, cost: 0 };
}

/** Of the tests that the generator names, those that were seen to fail or lie in an existing test file. */
async function pinnedTests(reason: string, failed: Set<string>, { change }: Job): Promise<string[]> {
  const files = (await change.head.paths()).filter(isTestFile);
  const named = [...reason.matchAll(PINNED)].map(([, name = '']) => name.replaceAll('`', '').trim()).filter(Boolean);
  const confirmed = named.flatMap((name) => {
    const seen = [...failed].filter((test) => test.endsWith(` > ${name.split('::').at(-1)}`) || name.endsWith(test));
    return seen.length === 0 && files.some((path) => name.includes(path)) ? [name] : seen;
  });
  return [...new Set(confirmed)];
}
