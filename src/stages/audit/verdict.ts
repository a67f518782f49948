import { type Fault, VERDICTS, type Verdict } from '../../core/result/review.js';
import { isCoreGap, type Requirement, type Status } from '../../core/result/requirement.js';
import { whyNotExamined } from './requirement.js';

export type DerivedVerdict =
  { verdict: Exclude<Verdict, 'unknown'>; fault: null } | { verdict: 'unknown'; fault: Fault };

const ASKS_NOTHING: Fault = {
  cause: 'nothing-checkable',
  reason: 'The issue asks for nothing that can be checked.',
  remedy: 'State in the issue what should happen, with an example.',
};

const NOTHING_DECIDED: Fault = {
  cause: 'nothing-checkable',
  reason: 'Every requirement needs a person or is deferred.',
  remedy: 'Have a person check the change against the issue.',
};

/** One issue's verdict from its requirements. The first rule that fits wins. */
export function deriveVerdict(requirements: Requirement[]): DerivedVerdict {
  const having = (status: Status) => requirements.filter((requirement) => requirement.status === status);
  const [unmet, unexamined] = [having('unmet'), having('not-examined')];
  const accepted = having('met').length + having('waived').length;
  const misconfigured = unexamined.find(({ cause }) => cause === 'setup');
  const unexaminedCore = mostRelevant(unexamined.filter(({ core }) => core));
  const unexaminedOther = mostRelevant(unexamined);

  if (misconfigured) return { verdict: 'unknown', fault: whyNotExamined(misconfigured) };
  if (unmet.some(isCoreGap)) return { verdict: 'missing', fault: null };
  if (unexaminedCore) return { verdict: 'unknown', fault: whyNotExamined(unexaminedCore) };
  if (unmet.length > 0) return { verdict: 'partial', fault: null };
  if (unexaminedOther) return { verdict: 'unknown', fault: whyNotExamined(unexaminedOther) };
  if (accepted === 0) return { verdict: 'unknown', fault: requirements.length === 0 ? ASKS_NOTHING : NOTHING_DECIDED };
  return { verdict: accepted < requirements.length ? 'partial' : 'satisfied', fault: null };
}

export function worstFirst<T extends { verdict: Verdict }>(items: T[]): T[] {
  return items.toSorted((a, b) => VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict));
}

/** Prefers `too-large`, because `fail-on` can name that cause. */
function mostRelevant(unexamined: Requirement[]): Requirement | undefined {
  return unexamined.find(({ cause }) => cause === 'too-large') ?? unexamined[0];
}
