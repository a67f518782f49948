import { z } from 'zod';
import type { Round } from '../result/repair.js';
import type { Criterion } from '../settings/settings.js';

export const DEFAULT_CRITERIA: Criterion[] = [
  { name: 'correctness', weight: 10, description: 'Does all that was asked, for every input, edge cases included.' },
  { name: 'efficiency', weight: 5, description: 'Takes no more time, memory or length than the job needs.' },
  { name: 'style', weight: 2, description: 'Is clear, and follows the conventions around it.' },
];

export interface Critique {
  defects: string[];
  scores: Round['scores'];
  /** Why the draft must not be used, whatever it scores. */
  veto: string | null;
  /** Points that code takes off the total. */
  penalty?: number;
}

const isNamed = (name: string) => (entry: { criterion: string }) =>
  entry.criterion.trim().toLowerCase() === name.toLowerCase();

/** Defects come first, so that a model has looked for them before it scores. */
export function critiqueSchema(criteria: Criterion[]): z.ZodType<Critique> {
  const names = criteria.map(({ name }) => name);
  return z.object({
    defects: z.array(z.string()),
    veto: z.string().nullable(),
    scores: z
      .array(z.object({ criterion: z.string(), score: z.number().min(0).max(10) }))
      .refine(
        (scores) => names.every((name) => scores.filter(isNamed(name)).length === 1),
        `expected one score for each of: ${names.join(', ')}`,
      ),
  });
}

export function describeCriteria(criteria: Criterion[]): string {
  return criteria
    .map(({ name, weight, description }) => `- ${name} (weight ${weight}) ${description}`.trim())
    .join('\n');
}

/** The part of a critic's instructions that goes with `critiqueSchema`. */
export function scoringInstructions(criteria: Criterion[]): string {
  return `Reply with JSON:
- "defects": what is wrong, worst first. Each names the place and what to change. Leave out praise and matters of taste; the list may be empty.
- "veto": one sentence if a reason to veto applies, otherwise null.
- "scores": one {"criterion", "score"} for each criterion below, from 0 to 10. 10 is nothing to improve, 8 is fit to use as it is, 5 needs real work. A score under 8 needs a defect that explains it.

${describeCriteria(criteria)}`;
}

/** The weighted total, from the criteria that were asked for and no others. */
export function weigh(critique: Critique, criteria: Criterion[]): { score: number; scores: Round['scores'] } {
  const scoreOf = (name: string) => critique.scores.find(isNamed(name))?.score ?? 0;
  const points = criteria.reduce((sum, { name, weight }) => sum + weight * scoreOf(name), 0);
  const weights = criteria.reduce((sum, { weight }) => sum + weight, 0);
  return {
    score: Math.max(0, Math.round((points / weights - (critique.penalty ?? 0)) * 100) / 100),
    scores: criteria.map(({ name }) => ({ criterion: name, score: scoreOf(name) })),
  };
}

const NO_VETO =
  /^(?:none|null|nil|n\/a|not applicable|none appl(?:y|ies)|nothing to veto|not vetoed|(?:i )?do not veto(?: \w+){0,2}|(?:there (?:is|are) |i (?:see|found|have) )?(?:no|none of the) (?:veto(?: (?:reason|condition)s?| criteria)?|(?:reasons?|grounds?|need) (?:to|for|for a) veto)(?: (?:is|was|are|appl(?:y|ies)|applicable|needed|required|necessary|warranted|found|met|here|to|this|the|it|draft|patch|change))*)$/;

/** Models write "No veto applies." where the schema says null. "No test covers it" is a veto. */
export function vetoOf({ veto }: Critique): string | null {
  const words = (veto ?? '').toLowerCase().replace(/^[\W_]+|[\W_]+$/g, '');
  const [opening = ''] = words.split(/[.;:,(–—]| - | because | since | as /);
  const denies = NO_VETO.test(opening.trim()) && !/\b(?:but|however|except|although|yet)\b/.test(words);
  return denies || !/\p{L}/u.test(veto ?? '') || words === 'no' || words === 'false' ? null : veto;
}
