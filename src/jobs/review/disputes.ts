// Examines a disputed finding again. It is withdrawn by a run, or when a fresh judge finds the requirement met. A
// finding that a run showed is withdrawn only by a run. Anything else upholds it.
import { type Fault, haltsWork } from '../../core/result/causes.js';
import type { Checks } from '../../core/result/checks.js';
import type { DisputeResult } from '../../core/result/dispute.js';
import {
  counterexamplesIn,
  type Finding,
  fingerprint,
  fullId,
  isFromExistingTest,
  type Requirement,
} from '../../core/result/requirement.js';
import { readAgain, type SecondReading } from '../../stages/audit/dispute.js';
import { whyNotExamined } from '../../stages/audit/requirement.js';
import { selectMainProject } from '../../stages/measure/projects.js';
import type { SavedProbes } from '../../stages/proof/saved.js';
import { withholdFault, withholdRequirements } from './confidential.js';
import { inputDigest, numberRegressions } from './regressions.js';
import type { Dispute, Judgement, ReviewRequest } from './request.js';
import { proofServices } from './steps.js';

type Result = Omit<DisputeResult, 'comment' | 'name'>;

interface Examined {
  judgement: Judgement;
  result: Result;
}

export async function examineDisputes(
  request: ReviewRequest,
  checks: Checks | null,
  given: Judgement,
): Promise<{ judgement: Judgement; results: DisputeResult[] }> {
  let judgement = given;
  const results: DisputeResult[] = [];
  for (const dispute of request.disputes ?? []) {
    request.services.progress(`Examining ${dispute.name} again`);
    const examined = await examine(dispute, request, checks, judgement);
    judgement = examined.judgement;
    results.push({ comment: dispute.comment, name: dispute.name, ...examined.result });
  }
  return { judgement, results };
}

function examine(dispute: Dispute, request: ReviewRequest, checks: Checks | null, judgement: Judgement) {
  const requirement = judgement.requirements.find((each) => fullId(each) === dispute.name);
  if (requirement?.status === 'unmet') return examineRequirement(requirement, dispute, request, checks, judgement);
  const numbered = numberRegressions(judgement.findings, request.state.decisions.regressionNumbers, []).findings;
  const regression = judgement.findings[numbered.findIndex(({ id }) => id === dispute.name)];
  if (regression) return examineRegression(regression, request, judgement);
  return Promise.resolve<Examined>({ judgement, result: { outcome: 'refused', why: 'not-failing' } });
}

async function examineRequirement(
  finding: Requirement,
  { argument }: Dispute,
  request: ReviewRequest,
  checks: Checks | null,
  judgement: Judgement,
): Promise<Examined> {
  const { issues, change, settings, services } = request;
  const shown = (requirement: Requirement) => withholdRequirements([requirement], issues)[0];
  const upheld = (why: Result['why'], requirement = finding): Examined => ({
    judgement,
    result: { outcome: 'upheld', why, requirement: shown(requirement) },
  });
  const undecided = (fault: Fault): Examined => ({
    judgement,
    result: haltsWork(fault.cause)
      ? { outcome: 'postponed', why: 'fault', fault: withholdFault(fault, issues) }
      : { outcome: 'upheld', why: 'undecided' },
  });
  if (finding.basis === 'measured') return upheld('check');

  const input = { issues, change, checks, tokenBudget: settings['token-budget'] };
  const reading = await readAgain(finding, argument, input, services.models.asker);
  if ('cause' in reading) return undecided(reading);
  const run = settings.prove ? await runAgain(finding, reading, request, judgement) : null;
  if (run?.requirement.status === 'unmet' && run.requirement.basis === 'ran') return upheld('ran', run.requirement);
  if (run && haltsWork(run.requirement.cause)) return undecided(whyNotExamined(run.requirement));

  const isMetByRun = run?.requirement.status === 'met' && run.clearedFinding;
  const isMetByReading = reading.requirement.status === 'met';
  if (!isMetByRun && !isMetByReading)
    return reading.requirement.status === 'unmet' ? upheld('read', reading.requirement) : upheld('undecided');
  if (!isMetByRun && finding.basis === 'ran') return upheld('needs-run');

  const found = isMetByRun ? run.requirement : reading.requirement;
  const met = { ...found, evidence: found.evidence.filter(({ kind }) => kind !== 'counterexample') };
  const requirements = judgement.requirements.map((each) => (each === finding ? met : each));
  const ran = judgement.ran && run ? { ...judgement.ran, proved: run.proved } : judgement.ran;
  return {
    judgement: { ...judgement, requirements, ran },
    result: { outcome: 'withdrawn', why: isMetByRun ? 'ran' : 'read', requirement: shown(met) },
  };
}

/**
 * Runs the finding's own inputs with newly written tests, since the first ones may have been at fault. The input that
 * the argument chose can only count against the change: that it works says nothing about the finding.
 */
async function runAgain(finding: Requirement, reading: SecondReading, request: ReviewRequest, { ran }: Judgement) {
  const { issues, change, settings } = request;
  const fresh = reading.requirement;
  const outcomeIn = (proof: SavedProbes['proof'] | undefined) =>
    proof?.scenarios?.find(({ requirement }) => requirement === fullId(finding))?.outcome;
  // A scenario's steps are frozen, and no test file can stand in for them. So only that scenario can clear its finding.
  const isFromScenario = outcomeIn(ran?.proved?.proof) === 'fails';
  const own = (isFromScenario ? [] : counterexamplesIn(finding)).map((example) => ({ ...example, ran: false }));
  const more = fresh.status === 'met' && reading.chosen ? [reading.chosen] : [];
  const inputs = [...own, ...counterexamplesIn(fresh), ...more].filter(
    ({ input }, index, all) => all.findIndex((other) => other.input === input) === index,
  );
  const evidence = [...inputs, ...fresh.evidence.filter(({ kind }) => kind !== 'counterexample')];
  const others = ran?.proved ? withoutProbesOf(finding, ran.proved) : null;
  const { prove } = await import('../../stages/proof/prove.js');
  const input = {
    requirements: [{ ...fresh, evidence }],
    overruled: [fresh],
    findings: [],
    issues,
    change,
    checks: null,
    settings,
    known: others,
    compared: null,
    requirementsOnly: true,
  };
  const { requirements, proved, proof } = await prove(input, proofServices(request));
  const [requirement = fresh] = requirements;
  const works = (input: string) => proof.withdrawn.some(({ accusation }) => accusation.startsWith(`${input} `));
  return {
    requirement,
    clearedFinding: isFromScenario
      ? outcomeIn(proof) === 'passes'
      : own.length > 0 && own.every(({ input }) => works(input)),
    proved: others ? withProbes(others, proved) : proved,
  };
}

function withoutProbesOf(requirement: Requirement, saved: SavedProbes): SavedProbes {
  const isOther = (item: { requirement: string | null }) => item.requirement !== fullId(requirement);
  const { proof } = saved;
  return {
    ...saved,
    specs: saved.specs.filter((spec) => !spec.fingerprint.startsWith(fingerprint(requirement))),
    proof: { ...proof, probes: proof.probes.filter(isOther), unproven: proof.unproven.filter(isOther) },
  };
}

function withProbes(saved: SavedProbes, { specs, proof }: SavedProbes): SavedProbes {
  return {
    ...saved,
    specs: [...saved.specs, ...specs],
    proof: {
      ...saved.proof,
      probes: [...saved.proof.probes, ...proof.probes],
      ...(saved.proof.scenarios && {
        scenarios: saved.proof.scenarios.map((old) => proof.scenarios?.find(({ path }) => path === old.path) ?? old),
      }),
      withdrawn: [...saved.proof.withdrawn, ...proof.withdrawn],
    },
  };
}

/** No model is asked whether the difference matters, since that would only be a second throw of the dice. */
async function examineRegression(finding: Finding, request: ReviewRequest, judgement: Judgement): Promise<Examined> {
  const { change, settings, services } = request;
  const upheld = (why: Result['why']): Examined => ({ judgement, result: { outcome: 'upheld', why } });
  if (isFromExistingTest(finding)) return upheld('check');
  const { ran } = judgement;
  const inputs = counterexamplesIn(finding).map(({ input }) => input);
  const observed = ran?.compared.script?.observations.map(({ input }) => input) ?? [];
  if (!ran || inputs.length === 0 || !inputs.every((input) => observed.includes(input))) return upheld('not-run');

  const { regressionCheck } = await import('../../stages/proof/regression-check.js');
  const means = { change, ...selectMainProject(change.files, settings, services.runner) };
  const problems = await regressionCheck(ran.compared.script, [finding], means)(change.head);
  if (problems.length > 0)
    return upheld(problems.some((problem) => inputs.some((input) => problem.startsWith(input))) ? 'ran' : 'not-run');

  const { behaviour } = ran.compared;
  const differences = behaviour.differences.filter(
    ({ observations }) => !observations.some(({ input }) => inputs.includes(input)),
  );
  return {
    judgement: {
      ...judgement,
      findings: judgement.findings.filter((each) => each !== finding),
      clearedInputs: [...judgement.clearedInputs, ...inputs.map(inputDigest)],
      ran: { ...ran, compared: { ...ran.compared, behaviour: { ...behaviour, differences } } },
    },
    result: { outcome: 'withdrawn', why: 'ran' },
  };
}
