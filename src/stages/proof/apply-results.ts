// Turns what the probes showed into each requirement's final status.
import type { Proof } from '../../core/result/proof.js';
import {
  type Counterexample,
  type Evidence,
  fingerprint,
  fullId,
  type Requirement,
} from '../../core/result/requirement.js';
import { askMaintainer, nextStepFor, notExamined, withEdgeCase } from '../audit/requirement.js';
import { type FailingInput, failingInputsOf, isFailingInputOf, testsSameInput } from './failing-inputs.js';
import type { ProbeResult } from './write-probes.js';

interface Applied extends Pick<Proof, 'unproven' | 'withdrawn'> {
  requirement: Requirement;
}

/** `overruled` is this audit's own reading, if an earlier finding replaced it. */
export function applyProbeResults(read: Requirement, results: ProbeResult[], overruled?: Requirement): Applied {
  const own = results.find((result) => result.fingerprint === fingerprint(read));
  const inputs = sortInputs(read, results, own);
  const ofInputs = results.filter((result) => isFailingInputOf(result.fingerprint, read));
  const requirement = finalStatus(read, inputs, own, ofInputs, overruled);
  const undecided = inputs.open[0]?.result ?? own;
  return {
    requirement,
    unproven: requirement.basis !== 'ran' && undecided ? [{ requirement: fullId(read), reason: undecided.detail }] : [],
    withdrawn: inputs.refuted.map(({ example }) => ({
      requirement: fullId(read),
      accusation: `${example.input} was read as giving ${example.actual}, but when run it gives the expected result.`,
    })),
  };
}

type TestedInput = FailingInput & { result: ProbeResult | undefined };

interface SortedInputs {
  /** The requirement's evidence, with the real result of each confirmed input and without the refuted ones. */
  evidence: Evidence[];
  confirmed: boolean;
  /** The inputs that no run decided. */
  open: TestedInput[];
  refuted: TestedInput[];
}

function sortInputs(requirement: Requirement, results: ProbeResult[], own: ProbeResult | undefined): SortedInputs {
  const sorted: SortedInputs = { evidence: requirement.evidence, confirmed: false, open: [], refuted: [] };
  for (const input of failingInputsOf(requirement)) {
    const result =
      results.find(({ fingerprint }) => fingerprint === input.fingerprint) ??
      (own && testsSameInput(own.claim, input.example) ? own : undefined);
    const others = sorted.evidence.filter((item) => item !== input.example);
    if (!result || result.kind === 'undecided') sorted.open.push({ ...input, result });
    else if (result.kind === 'fails') {
      sorted.evidence = [{ ...input.example, actual: result.detail, ran: true }, ...cite(result), ...others];
      sorted.confirmed = true;
    } else {
      sorted.evidence = others;
      sorted.refuted.push({ ...input, result });
    }
  }
  return sorted;
}

function finalStatus(
  read: Requirement,
  inputs: SortedInputs,
  own: ProbeResult | undefined,
  ofInputs: ProbeResult[],
  overruled: Requirement | undefined,
): Requirement {
  const { evidence, confirmed, open, refuted } = inputs;
  const failures = [own, ...(confirmed && read.status === 'unmet' ? [] : ofInputs)].filter(
    (result) => result?.kind === 'fails',
  );
  // The requirement's own probe runs the example, which is no edge case.
  const ordinary = failures.find((result) => result === own || !result?.claim?.edge_case);
  const failing = ordinary ?? failures[0];
  const isReadAsGap = read.status === 'unmet' && !read.edge_case && refuted.length === 0;
  if (failing) return withEdgeCase(provenUnmet(read, failing, inputs), !ordinary && !isReadAsGap);
  if (confirmed) return { ...read, basis: 'ran', evidence };
  // The requirement's own probe runs the example, which says nothing about another input.
  if (open.length > 0) return { ...read, evidence };

  // A probe failed and only a fault kept that from being confirmed, so the requirement must not pass.
  const fault = [own, ...ofInputs].find((result) => result?.fault)?.fault;
  if (fault) return read.status === 'unmet' && refuted.length === 0 ? read : notExamined(read, fault);

  const fixed = [own, ...refuted.map(({ result }) => result)].find((result) => result?.kind === 'fixed');
  if (fixed) return provenMet(read, fixed);
  if (refuted.length === 0) return read;
  return (
    overruled ??
    notExamined(read, {
      cause: 'unconfirmed',
      reason: 'The input that was read as failing works when it is run, and no run shows the requirement either way.',
      remedy: `Run again. ${askMaintainer(read, 'Or')}`,
    })
  );
}

function provenUnmet(read: Requirement, result: ProbeResult, { evidence, refuted }: SortedInputs): Requirement {
  const { input = '', expected = '' } = result.claim ?? {};
  const example: Counterexample = { kind: 'counterexample', input, expected, actual: result.detail, ran: true };
  if (read.status === 'unmet' && refuted.length === 0) {
    // The judge often picks the issue's own example, as the probe does.
    const isShown = evidence.some((item) => item.kind === 'counterexample' && item.ran && item.input === input);
    const isCited = evidence.some((item) => item.kind === 'probe' && item.path === result.probe?.path);
    return {
      ...read,
      basis: 'ran',
      evidence: [...(isShown ? [] : [example]), ...(isCited ? [] : cite(result)), ...evidence],
    };
  }
  return {
    ...read,
    status: 'unmet',
    basis: 'ran',
    cause: null,
    explanation: 'Running the code showed this; reading it did not.',
    evidence: [example, ...cite(result)],
    follow_up: nextStepFor(read, [example, ...read.evidence]),
  };
}

function provenMet(read: Requirement, result: ProbeResult): Requirement {
  if (read.status === 'met') return { ...read, basis: 'ran', evidence: [...cite(result), ...read.evidence] };
  return {
    ...withEdgeCase(read, false),
    status: 'met',
    basis: 'ran',
    cause: null,
    explanation: `${result.claim?.input} goes wrong before the change and is right after it.`,
    evidence: cite(result),
    follow_up: null,
  };
}

function cite({ probe }: ProbeResult): Evidence[] {
  return probe ? [{ kind: 'probe', path: probe.path, passes: probe.outcome === 'passes' }] : [];
}
