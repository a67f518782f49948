import type { Asker } from '../../adapters/model/asker.js';
import { inParallel } from '../../stages/audit/in-parallel.js';
import { findWeakenedChecks } from '../../core/guards/weakened-checks.js';
import type { DisputeResult } from '../../core/result/dispute.js';
import { proofNotices } from '../../core/result/proof.js';
import type { Repair } from '../../core/result/repair.js';
import { isConfirmedRegression } from '../../core/result/requirement.js';
import { redactAll } from '../../core/text/redact.js';
import { withControlQuestion } from '../../stages/audit/control.js';
import { recordFindings } from '../../stages/audit/earlier-findings.js';
import { outageIn } from '../../stages/audit/requirement.js';
import { CONFIDENTIAL_NOTICE, isConfidential } from './confidential.js';
import { type Decided, decide, type Found, type Ungated } from './decide.js';
import type { Decisions } from './decisions.js';
import { examineDisputes } from './disputes.js';
import { withInstructions } from './instructions.js';
import type { ReviewRequest } from './request.js';
import {
  judgementEntries,
  judgementKey,
  modelKey,
  reuseOrDescribe,
  reuseOrJudge,
  reuseOrMeasure,
  reuseOrRepair,
} from './reuse.js';
import type { State } from './state.js';
import { auditAndProve, checkDescription, listRequirements, measure } from './steps.js';
import { updateBindings, type Waiver, waivableRequirements } from './waivers.js';

const EARLIER_CHECKS = 'The checks were measured by an earlier run on the same content.';

export interface Reviewed extends Pick<Decided, 'shown' | 'regressions' | 'deferralRefused' | 'scopeFault'> {
  /** The gate decides whether it passes. */
  review: Ungated;
  /** For the next run. It may hold a private issue's text, which `review` never does. */
  state: State;
  /** Each points at the requirement that it means now. */
  waivers: Waiver[];
  /** Digests of the inputs that ran on both sides and showed no regression. */
  clearedInputs: string[];
  disputes: DisputeResult[];
}

/** Lists the requirements, measures, audits, proves and repairs. */
export async function review(given: ReviewRequest): Promise<Reviewed> {
  const { models, redact } = given.services;
  const control = { passed: given.state.cache.passedControl === modelKey(given) };
  const asker = withControlQuestion(withInstructions(models.asker, given.settings.instructions), control);

  // This comes before the checks, so that a wrong key shows in seconds and not after the test suite.
  const listed = await listRequirements(withAsker(given, asker));
  const waivers = updateBindings(given.waivers, waivableRequirements(listed.specLists));
  const request = { ...withAsker(given, asker), waivers };

  const measured = await reuseOrMeasure(request, (baseRuns) => measure(request, listed, baseRuns));
  const checks = measured.result;
  const key = judgementKey(request, listed, checks);
  const [judged, described] = await inParallel(
    asker,
    (first) => reuseOrJudge(request, key, (kept) => auditAndProve(withAsker(request, first), listed, checks, kept)),
    () => reuseOrDescribe(request, key, () => checkDescription(request, listed, checks)),
  );
  const { judgement, results: disputes } = await examineDisputes(request, checks, judged.result);
  const found = { listed, checks, judgement, described: described.result };
  const decided = decide(request, found);
  const repaired = await reuseOrRepair(request, key, decided, () => repair(request, found, decided));

  const review = buildReview(request, found, decided, repaired.result);
  const state: State = {
    decisions: await nextDecisions(request, found, decided, judged.reused && judgement === judged.result),
    cache: {
      ...measured.entries,
      ...judgementEntries(request, key, judgement),
      ...described.entries,
      ...repaired.entries,
      passedControl: control.passed ? modelKey(request) : null,
      history: decided.history,
    },
  };
  const notices = [...(measured.reused ? [EARLIER_CHECKS] : []), ...review.notices];
  const { shown, regressions, deferralRefused, scopeFault } = decided;
  return {
    ...redactAll({ review: { ...review, notices, reused: judged.reused }, state, scopeFault, disputes }, redact),
    waivers,
    shown,
    regressions,
    clearedInputs: judgement.clearedInputs,
    deferralRefused,
  };
}

function withAsker(request: ReviewRequest, asker: Asker): ReviewRequest {
  const { services } = request;
  return { ...request, services: { ...services, models: { ...services.models, asker } } };
}

async function repair(request: ReviewRequest, { checks, judgement }: Found, decided: Decided): Promise<Repair | null> {
  // A patch for a private issue could repeat its text.
  if (!request.settings.repair || decided.answer.cause === 'setup' || isConfidential(request.issues)) return null;
  const { proposeRepair } = await import('./propose.js');
  return proposeRepair(request, checks, judgement, decided);
}

function buildReview(
  { issues, change, services, gatePaths }: ReviewRequest,
  { listed, checks, judgement, described }: Found,
  { answer, findings, behaviour }: Decided,
  repair: Repair | null,
): Ungated {
  const confidential = isConfidential(issues);
  const claims = described.ok && !confidential ? described.claims : [];
  const proof = (!confidential && judgement.ran?.proved?.proof) || null;
  return {
    ...answer,
    findings: [...findings, ...claims, ...findWeakenedChecks(change.files, gatePaths)],
    checks,
    proof,
    ...(proof && judgement.screenshots && { screenshots: judgement.screenshots }),
    behaviour,
    repair,
    change: {
      base: change.baseCommit,
      head: change.headCommit,
      files: change.files.length,
      not_read: judgement.notRead,
    },
    notices: [
      ...listed.specLists.flatMap(({ notices }) => notices),
      ...(confidential ? [CONFIDENTIAL_NOTICE] : []),
      ...proofNotices(proof, behaviour),
      ...(described.ok || outageIn(judgement.requirements)
        ? []
        : [`The description was not checked.${confidential ? '' : ` ${described.fault.reason}`}`]),
      ...services.notices(),
    ],
    reused: false,
    usage: services.models.usage(),
  };
}

async function nextDecisions(
  { issues, change, state: { decisions } }: ReviewRequest,
  { listed, judgement: { requirements, findings } }: Found,
  { answer, regressionNumbers }: Decided,
  reused: boolean,
): Promise<Decisions> {
  const earlier = decisions.earlierFindings;
  return {
    ...decisions,
    specLists: [
      // An empty list is asked for again, unless another issue gave the review a verdict.
      ...listed.specLists.filter(({ specs }) => specs.length > 0 || answer.verdict !== 'unknown'),
      // After a fault, keep the earlier list so that its ids stay the same.
      ...decisions.specLists.filter(({ issue }) => listed.faults.has(issue)),
    ],
    earlierFindings: reused ? earlier : await recordFindings({ requirements, change, issues, earlier }),
    openRegressions: findings.filter(isConfirmedRegression),
    regressionNumbers,
  };
}
