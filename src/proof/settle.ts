import { fingerprint } from '../gate/waivers.js';
import { type Counterexample, type Evidence, type Finding, fullId, type Requirement } from '../result/requirement.js';
import type { Proof } from '../result.js';
import { type Accusation, accusationsOn, accuses } from './accusations.js';
import type { Trial } from './trial.js';

/** By fingerprint. */
export type Trials = ReadonlyMap<string, Trial>;

interface Hearing {
  /** The accusations' evidence as it now stands: confirmed ones with their real result, refuted ones gone. */
  evidence: Evidence[];
  confirmed: boolean;
  /** Those that could not be run. */
  open: Accusation[];
  refuted: Accusation[];
}

function hear(accused: Requirement | Finding, trials: Trials): Hearing {
  const hearing: Hearing = { evidence: accused.evidence, confirmed: false, open: [], refuted: [] };
  for (const accusation of accusationsOn(accused)) {
    const trial = trials.get(accusation.fingerprint);
    const others = hearing.evidence.filter((evidence) => evidence !== accusation.example);
    if (!trial || trial.record.ending === 'unsettled') hearing.open.push(accusation);
    else if (trial.record.ending === 'fails') {
      hearing.evidence = [{ ...accusation.example, actual: trial.record.detail, ran: true }, ...cite(trial), ...others];
      hearing.confirmed = true;
    } else {
      hearing.evidence = others;
      hearing.refuted.push(accusation);
    }
  }
  return hearing;
}

export function settleRequirement(requirement: Requirement, trials: Trials): Requirement {
  const hearing = hear(requirement, trials);
  const { evidence, confirmed, open, refuted } = hearing;
  const own = trials.get(fingerprint(requirement));
  const earlier = confirmed
    ? []
    : [...trials.values()].filter(({ record }) => accuses(record.fingerprint, requirement));
  const failing = [own, ...earlier].find((trial) => trial?.record.ending === 'fails');
  if (failing) return provenUnmet(requirement, failing, hearing);
  if (confirmed) return { ...requirement, basis: 'ran', evidence };
  // A probe tries the example. It says nothing of another input that could not be run.
  if (open.length > 0) return { ...requirement, evidence };

  const cleared = refuted.map((accusation) => trials.get(accusation.fingerprint));
  const fixed = [own, ...cleared].find((trial) => trial?.record.ending === 'fixed');
  if (fixed) return provenMet(requirement, fixed);
  if (refuted.length === 0) return requirement;
  return {
    ...requirement,
    status: 'not-examined',
    basis: null,
    cause: 'unconfirmed',
    explanation:
      'The input that was read as failing works when it is run, and no run shows the requirement either way.',
    evidence: [],
    follow_up: `Check ${requirement.id} by hand.`,
  };
}

function provenUnmet(requirement: Requirement, trial: Trial, { evidence, refuted }: Hearing): Requirement {
  const { input = '', expected = '' } = trial.record.probe ?? {};
  const example: Counterexample = { kind: 'counterexample', input, expected, actual: trial.record.detail, ran: true };
  const proof = [example, ...cite(trial)];
  if (requirement.status === 'unmet' && refuted.length === 0) {
    // The accusation often uses the issue's own example, as the probe does.
    const shown = evidence.some((item) => item.kind === 'counterexample' && item.ran && item.input === input);
    return { ...requirement, basis: 'ran', evidence: [...(shown ? cite(trial) : proof), ...evidence] };
  }
  return {
    ...requirement,
    status: 'unmet',
    basis: 'ran',
    cause: null,
    explanation: `When run after the change, ${input} gives the wrong result.`,
    evidence: proof,
    follow_up: `Make ${input} give ${expected}.`,
  };
}

function provenMet(requirement: Requirement, trial: Trial): Requirement {
  if (requirement.status === 'met')
    return { ...requirement, basis: 'ran', evidence: [...cite(trial), ...requirement.evidence] };
  return {
    ...requirement,
    status: 'met',
    basis: 'ran',
    cause: null,
    explanation: `${trial.record.probe?.input} goes wrong before the change and is right after it.`,
    evidence: cite(trial),
    follow_up: null,
  };
}

/** Nothing, when all that the finding rested on was refuted. */
export function settleFinding(finding: Finding, trials: Trials): Finding[] {
  const { evidence, confirmed, open, refuted } = hear(finding, trials);
  if (confirmed) return [{ ...finding, basis: 'ran', evidence }];
  return refuted.length > 0 && open.length === 0 ? [] : [{ ...finding, evidence }];
}

export function withdrawn(accused: Requirement | Finding, trials: Trials): Proof['withdrawn'] {
  return hear(accused, trials).refuted.map(({ fingerprint, requirement, example }) => {
    const why =
      trials.get(fingerprint)?.probe?.outcome === 'passes'
        ? 'it gives the expected result'
        : 'it went wrong before the change too';
    return { requirement, accusation: `${example.input} was read as giving ${example.actual}, but when run ${why}.` };
  });
}

/** Why running left a requirement as it was read; nothing if it did not, or if it was never meant to run. */
export function unproven(requirement: Requirement, trials: Trials): Proof['unproven'] {
  if (settleRequirement(requirement, trials).basis === 'ran') return [];
  const trial = trials.get(hear(requirement, trials).open[0]?.fingerprint ?? fingerprint(requirement));
  return trial ? [{ requirement: fullId(requirement), reason: trial.record.detail }] : [];
}

function cite({ probe }: Trial): Evidence[] {
  return probe ? [{ kind: 'probe', path: probe.path, passes: probe.outcome === 'passes' }] : [];
}
