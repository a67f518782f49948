// Chooses what to probe in this run, and with which driver.
import { type Finding, fingerprint, fullId, type Requirement } from '../../core/result/requirement.js';
import type { ProofContext } from './context.js';
import type { ProbeDriver } from './driver.js';
import {
  type FailingInput,
  failingInputsOf,
  MAX_FAILING_INPUTS,
  probeFailingInputs,
  savedFailingInputs,
  testsSameInput,
} from './failing-inputs.js';
import { probeRequirements } from './requirement-probes.js';
import { type ProbeResult, withoutProbe } from './write-probes.js';

const MAX_REQUIREMENTS = 8;
const OVER_LIMIT = `One run probes at most ${MAX_REQUIREMENTS} requirements and ${MAX_FAILING_INPUTS} failing inputs.`;

export interface Drivers {
  available: ProbeDriver[];
  /** Why there is none, if there is none. */
  whyNone: string | null;
}

/** `suspected` is passed on to `probeFailingInputs`. */
export async function runProbes(
  requirements: Requirement[],
  suspected: Finding[],
  { available, whyNone }: Drivers,
  context: ProofContext,
): Promise<ProbeResult[]> {
  const driverFor = (requirement: Requirement) => available.find((driver) => driver.canTest(requirement));
  const open = requirements
    .filter(({ status }) => status === 'met' || status === 'unmet' || status === 'not-examined')
    .toSorted((a, b) => Number(b.core) - Number(a.core));
  const testable = open.filter((requirement) => requirement.kind === 'behaviour' || driverFor(requirement));
  const inputs = inputsToRun(open, context);

  const results: ProbeResult[] = [];
  // Failing inputs can block a merge, so they get the budget first. One can be run whatever its requirement's kind.
  for (const driver of available) {
    const own = inputs
      .slice(0, MAX_FAILING_INPUTS)
      .filter(({ requirement }) => (driverFor(requirement) ?? available[0]) === driver);
    results.push(...(await probeFailingInputs(own, suspected, { ...context, driver })));
  }
  for (const driver of available) {
    for (const issue of context.issues) {
      const own = testable
        .slice(0, MAX_REQUIREMENTS)
        .filter((each) => each.issue === issue.ref && driverFor(each) === driver);
      results.push(...(await probeRequirements(issue, own, { ...context, driver })));
    }
  }

  const left = [
    ...testable.map((requirement) => ({ fingerprint: fingerprint(requirement), requirement })),
    ...inputs,
  ].filter((target) => !results.some((result) => result.fingerprint === target.fingerprint));
  return [...results, ...left.map((target) => notRun(target, whyNone ?? OVER_LIMIT, context))];
}

/** Without duplicates, and without an input that the requirement's own saved probe already runs. */
function inputsToRun(requirements: Requirement[], { savedProbes }: ProofContext): FailingInput[] {
  const isOwnExample = ({ requirement, example }: FailingInput) =>
    savedProbes.some((saved) => saved.fingerprint === fingerprint(requirement) && testsSameInput(saved.claim, example));
  const inputs = [
    ...requirements.flatMap(failingInputsOf).filter((input) => !isOwnExample(input)),
    ...requirements.flatMap((requirement) => savedFailingInputs(requirement, savedProbes)),
  ];
  return inputs.filter(
    (input, index) => inputs.findIndex((other) => other.fingerprint === input.fingerprint) === index,
  );
}

/** A saved probe stays in the result, marked as not run, so that the next run need not write it again. */
function notRun(
  target: { fingerprint: string; requirement: Requirement },
  reason: string,
  { savedProbes }: ProofContext,
): ProbeResult {
  const result = withoutProbe(target.fingerprint, reason);
  const saved = savedProbes.find((each) => each.fingerprint === target.fingerprint);
  if (!saved) return result;
  const requirement = fullId(target.requirement);
  return { ...result, claim: saved.claim, probe: { ...saved.probe, requirement, outcome: 'not-run', output: '' } };
}
