import { allPassed, type Gate, roundOf } from '../../core/loop/attempt.js';
import { runLoop } from '../../core/loop/loop.js';
import { DEFAULT_CRITERIA } from '../../core/loop/scoring.js';
import type { Cause, Usage } from '../../core/result/review.js';
import type { Stop, Round } from '../../core/result/repair.js';
import { SetupError } from '../../core/settings/setup-error.js';
import { count } from '../../core/text/clip.js';
import { criticiseDraft, generateDraft, type RefineContext, type RefineInput, type RefineServices } from './drafts.js';
import { citationsGate, SOURCED_CRITERIA } from './sources.js';

const MAX_CHARACTERS = 2_000_000;
const MAX_SOURCES = 999;

export interface Refinement {
  version: 1;
  /** The best draft, not the last; null if none was written. */
  draft: string | null;
  /** Null if the critic never scored it. */
  score: number | null;
  /** Whether it passed every gate and the critic did not veto it. */
  verified: boolean;
  stop: Stop;
  reason: string;
  /** Set when a fault ended the loop. */
  cause: Cause | null;
  /** The number of the round that `draft` comes from. */
  best: number | null;
  rounds: (Round & { draft: string })[];
  notices: string[];
  usage: Usage;
}

export async function refineText(input: RefineInput, services: RefineServices): Promise<Refinement> {
  validateInput(input, services);
  const criteria = input.settings.criteria ?? (input.sources.length > 0 ? SOURCED_CRITERIA : DEFAULT_CRITERIA);
  const context: RefineContext = { ...input, ...services, criteria };
  const { stop, reason, cause, history, best } = await runLoop<string>({
    criteria,
    maxIterations: context.settings['max-iterations'],
    targetScore: context.settings['target-score'],
    signal: context.signal,
    identity: (draft) => draft,
    // Indentation stays, since in some languages it is the logic.
    essence: (draft) =>
      draft
        .split('\n')
        .map((line) => line.trimEnd().replace(/(?<=\S)\s+/g, ' '))
        .filter(Boolean)
        .join('\n'),
    generate: (attempts) => generateDraft(context, attempts),
    verify: async (draft) => ({ gates: await gatesOf(context, draft) }),
    criticise: (draft, gates, attempts) => criticiseDraft(context, draft, gates, attempts),
    onRound: (attempt) => context.onRound(roundOf(attempt)),
  });
  return {
    version: 1,
    draft: best?.draft ?? null,
    score: best?.score ?? null,
    verified: best !== null && allPassed(best.gates),
    stop,
    reason,
    cause: cause ?? null,
    best: best?.number ?? null,
    rounds: history.map((attempt) => ({ ...roundOf(attempt), draft: attempt.draft })),
    notices: context.notices(),
    usage: context.models.usage(),
  };
}

function validateInput({ task, draft = '', sources }: RefineInput, { models }: RefineServices): void {
  if (!task.trim()) throw new SetupError('The task is empty. Say what to write.');
  if (sources.length > MAX_SOURCES) throw new SetupError(`There are over ${MAX_SOURCES} sources. Give fewer.`);
  const texts = [{ name: 'The task', text: task }, { name: 'The draft', text: draft }, ...sources];
  const binary = texts.find(({ text }) => text.includes('\0'));
  if (binary) throw new SetupError(`${binary.name} is not UTF-8 text. Save it as plain UTF-8 text and run again.`);
  const empty = sources.find(({ text }) => !text.trim());
  if (empty) throw new SetupError(`The source ${empty.name} is empty. Leave it out.`);

  const size = texts.reduce((sum, { text }) => sum + text.length, 0);
  const room = Math.floor(Math.min(models.asker.room, models.critic.room, MAX_CHARACTERS));
  if (size > room)
    throw new SetupError(
      `The task, draft and sources hold ${count(size, 'character')}, and the models take ${count(room, 'character')}. Shorten them, or use models with a larger context.`,
    );
}

async function gatesOf({ sources, task, check }: RefineContext, draft: string): Promise<Gate[]> {
  if (!draft.trim()) return [{ name: 'draft', passed: false, summary: 'It is empty.' }];
  const gates = sources.length > 0 ? [citationsGate(draft, sources, task)] : [];
  if (!check || !allPassed(gates)) return gates;
  const { passed, output = '' } = await check(draft);
  return [
    ...gates,
    { name: 'check', passed, summary: passed ? 'It accepts the draft.' : 'It rejects the draft.', detail: output },
  ];
}
