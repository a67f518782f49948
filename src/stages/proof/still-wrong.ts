// The comparison may show that the issue's own kind of input still gives a wrong result. That is then tried as a failing
// input of the requirement, so that it can change the verdict.
import { type Behaviour, outcomeText, stillWrongIn } from '../../core/result/behaviour.js';
import { fullId, type Requirement } from '../../core/result/requirement.js';
import { type FailingInput, failingInput, probeFailingInputs } from './failing-inputs.js';
import { checkAgainstIssue } from './requirement-probes.js';
import type { DriverContext, ProbeResult } from './write-probes.js';

const MAX_INPUTS = 3;

/** `tried` are this run's probes so far. Their inputs are not probed again. */
export async function probeStillWrong(
  behaviour: Behaviour,
  requirements: Requirement[],
  tried: ProbeResult[],
  context: DriverContext,
): Promise<ProbeResult[]> {
  const inputs = stillWrongIn(behaviour).flatMap(({ contradicts, observations: [first] }): FailingInput[] => {
    const requirement = requirements.find((each) => fullId(each) === contradicts?.requirement);
    if (!contradicts || !first || !requirement || requirement.status === 'unmet') return [];
    const example = { input: first.input, expected: contradicts.expected, actual: outcomeText(first.after) };
    return [failingInput(requirement, { kind: 'counterexample', ...example, ran: false })];
  });
  const fresh = inputs.filter(({ fingerprint }) => !tried.some((result) => result.fingerprint === fingerprint));
  return probeFailingInputs(fresh.slice(0, MAX_INPUTS), [], context, {
    helpers: behaviour.script?.source,
    // The judge did not find this fault, so a second look must agree that the issue rules the result out.
    confirm: ({ requirement: spec }, probe, after) => checkAgainstIssue({ spec, probe }, after, context),
  });
}
