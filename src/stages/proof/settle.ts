import { nextStepFor } from '../audit/requirement.js';
import type { Proof } from '../../core/result/proof.js';
import {
  type Counterexample,
  type Evidence,
  type Finding,
  fullId,
  type Requirement,
  fingerprint,
} from '../../core/result/requirement.js';
import { type Accusation, accusationsOn, accuses } from './accusations.js';
import type { Probed } from './write-probes.js';

/** By fingerprint. */
export type ProbedByFingerprint = ReadonlyMap<string, Probed>;

interface Hearing {
  /** The accusations' evidence as it now stands: confirmed ones with their real result, refuted ones gone. */
  evidence: Evidence[];
  confirmed: boolean;
  /** Those that could not be run. */
  open: Accusation[];
  refuted: Accusation[];
}

function hear(accused: Requirement | Finding, probed: ProbedByFingerprint): Hearing {
  const hearing: Hearing = { evidence: accused.evidence, confirmed: false, open: [], refuted: [] };
  for (const accusation of accusationsOn(accused)) {
    const tried = probed.get(accusation.fingerprint);
    const others = hearing.evidence.filter((evidence) => evidence !== accusation.example);
    if (!tried || tried.record.ending === 'unsettled') hearing.open.push(accusation);
    else if (tried.record.ending === 'fails') {
      hearing.evidence = [{ ...accusation.example, actual: tried.record.detail, ran: true }, ...cite(tried), ...others];
      hearing.confirmed = true;
    } else {
      hearing.evidence = others;
      hearing.refuted.push(accusation);
    }
  }
  return hearing;
}

export function settleRequirement(requirement: Requirement, probed: ProbedByFingerprint): Requirement {
  const hearing = hear(requirement, probed);
  const { evidence, confirmed, open, refuted } = hearing;
  const own = probed.get(fingerprint(requirement));
  const earlier = confirmed
    ? []
    : [...probed.values()].filter(({ record }) => accuses(record.fingerprint, requirement));
  const failing = [own, ...earlier].find((tried) => tried?.record.ending === 'fails');
  if (failing) return provenUnmet(requirement, failing, hearing);
  if (confirmed) return { ...requirement, basis: 'ran', evidence };
  // A probe tries the example. It says nothing of another input that could not be run.
  if (open.length > 0) return { ...requirement, evidence };

  const cleared = refuted.map((accusation) => probed.get(accusation.fingerprint));
  const fixed = [own, ...cleared].find((tried) => tried?.record.ending === 'fixed');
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

function provenUnmet(requirement: Requirement, tried: Probed, { evidence, refuted }: Hearing): Requirement {
  const { input = '', expected = '' } = tried.record.probe ?? {};
  const example: Counterexample = { kind: 'counterexample', input, expected, actual: tried.record.detail, ran: true };
  const proof = [example, ...cite(tried)];
  if (requirement.status === 'unmet' && refuted.length === 0) {
    // The accusation often uses the issue's own example, as the probe does.
    const shown = evidence.some((item) => item.kind === 'counterexample' && item.ran && item.input === input);
    return { ...requirement, basis: 'ran', evidence: [...(shown ? cite(tried) : proof), ...evidence] };
  }
  return {
    ...requirement,
    status: 'unmet',
    basis: 'ran',
    cause: null,
    explanation: 'Reading did not find this.',
    evidence: proof,
    follow_up: nextStepFor(requirement, [example, ...requirement.evidence]),
  };
}

function provenMet(requirement: Requirement, tried: Probed): Requirement {
  if (requirement.status === 'met')
    return { ...requirement, basis: 'ran', evidence: [...cite(tried), ...requirement.evidence] };
  return {
    ...requirement,
    status: 'met',
    basis: 'ran',
    cause: null,
    explanation: `${tried.record.probe?.input} goes wrong before the change and is right after it.`,
    evidence: cite(tried),
    follow_up: null,
  };
}

/** Nothing, when all that the finding rested on was refuted. */
export function settleFinding(finding: Finding, probed: ProbedByFingerprint): Finding[] {
  const { evidence, confirmed, open, refuted } = hear(finding, probed);
  if (confirmed) return [{ ...finding, basis: 'ran', evidence }];
  return refuted.length > 0 && open.length === 0 ? [] : [{ ...finding, evidence }];
}

export function withdrawn(accused: Requirement | Finding, probed: ProbedByFingerprint): Proof['withdrawn'] {
  return hear(accused, probed).refuted.map(({ fingerprint, requirement, example }) => {
    const why =
      probed.get(fingerprint)?.probe?.outcome === 'passes'
        ? 'it gives the expected result'
        : 'it went wrong before the change too';
    return { requirement, accusation: `${example.input} was read as giving ${example.actual}, but when run ${why}.` };
  });
}

/** Why running left a requirement as it was read; nothing if it did not, or if it was never meant to run. */
export function unproven(requirement: Requirement, probed: ProbedByFingerprint): Proof['unproven'] {
  if (settleRequirement(requirement, probed).basis === 'ran') return [];
  const tried = probed.get(hear(requirement, probed).open[0]?.fingerprint ?? fingerprint(requirement));
  return tried ? [{ requirement: fullId(requirement), reason: tried.record.detail }] : [];
}

function cite({ probe }: Probed): Evidence[] {
  return probe ? [{ kind: 'probe', path: probe.path, passes: probe.outcome === 'passes' }] : [];
}
