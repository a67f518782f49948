import { afterControl } from '../../stages/audit/control.js';
import { findWeakenedChecks } from '../../core/guards/weakened-checks.js';
import { proofNotices } from '../../core/result/proof.js';
import { CONFIDENTIAL_NOTICE, isConfidential } from './confidential.js';
import { decide, type Decided, type Ungated } from './decide.js';
import { listRequirements, measure, readScope } from './examine.js';
import { judgeAndProve } from './judge.js';
import type { ReviewRequest, Examined } from './request.js';
import { valuesIn } from '../../core/settings/settings.js';
import type { Cache } from './cache.js';
import { rebind, type Shown, shownIn, type Waiver } from './decisions.js';
import type { State } from './state.js';
import { digest } from '../../core/text/digest.js';
import { redactAll } from '../../core/text/redact.js';
import { VERSION } from '../../core/version.js';

export interface Reviewed {
  /** Whether it passes is for the gate to say. */
  review: Ungated;
  /** For the next run. It may hold a private issue's text, which `review` never does. */
  state: State;
  /** Each tied to the requirement that it means now. */
  waivers: Waiver[];
  shown: Shown[];
  /** The description tried to defer what had to stay in scope. */
  narrowed: boolean;
}

/** Requirements, measure, audit, prove, repair. */
export async function review(given: ReviewRequest): Promise<Reviewed> {
  const { models, redact } = given.services;
  const judge = digest([VERSION, models.name, valuesIn(given.settings, 'Model')]);
  const control = { passed: given.state.cache.controlled === judge };
  const services = { ...given.services, models: { ...models, asker: afterControl(models.asker, control) } };

  // Before the checks, so that a wrong key shows in seconds rather than after the test suite.
  const listed = await listRequirements({ ...given, services });
  const shown = shownIn(listed.specLists);
  const request = { ...given, services, waivers: rebind(given.waivers, shown) };

  const measured = await measure(request, listed);
  const judged = await judgeAndProve(request, listed, measured.checks);
  const described = await readScope(request, judged, measured.checks);
  const examined = { listed, measured, judged, described };

  const decided = decide(request, examined);
  const repairs = given.settings.repair && decided.answer.cause !== 'setup';
  const repaired = repairs ? await (await import('./propose.js')).proposeRepair(request, examined, decided) : null;

  const review = reviewOf(request, examined, decided, repaired);
  const state = stateOf(request, examined, decided, { repaired, controlled: control.passed ? judge : null });
  return {
    ...redactAll({ review, state }, redact),
    waivers: request.waivers,
    shown: [...shown, ...decided.shown],
    narrowed: decided.narrowed,
  };
}

function reviewOf(
  { issues, change, services, gatePaths }: ReviewRequest,
  { listed, measured, judged, described }: Examined,
  { answer, findings, behaviour }: Decided,
  repaired: Cache['repaired'],
): Ungated {
  const confidential = isConfidential(issues);
  const claims = described.ok && !confidential ? described.claims : [];
  const proof = confidential ? null : judged.proof;
  return {
    ...answer,
    findings: [...findings, ...claims, ...findWeakenedChecks(change.files, gatePaths)],
    checks: measured.checks,
    proof,
    behaviour,
    repair: repaired?.repair ?? null,
    change: { base: change.baseCommit, head: change.headCommit, files: change.files.length, not_read: judged.notRead },
    notices: [
      ...measured.notices,
      ...listed.specLists.flatMap(({ notices }) => notices),
      ...(confidential ? [CONFIDENTIAL_NOTICE] : []),
      ...proofNotices(proof, behaviour),
      ...(described.ok ? [] : [`The description was not checked.${confidential ? '' : ` ${described.fault.reason}`}`]),
      ...services.notices(),
    ],
    reused: judged.reused,
    usage: services.models.usage(),
  };
}

function stateOf(
  { state: { decisions, cache } }: ReviewRequest,
  { listed, measured, judged, described }: Examined,
  { answer, history, regressions }: Decided,
  later: Pick<Cache, 'repaired' | 'controlled'>,
): State {
  const { key, requirements, findings, notRead, footing, proved, compared } = judged;
  // A fault keeps the earlier list, for its ids. Finding no requirement is kept only if the verdict is not `unknown`.
  const specLists = [
    ...listed.specLists.filter(({ specs }) => specs.length > 0 || answer.verdict !== 'unknown'),
    ...decisions.specLists.filter(({ issue }) => listed.faults.has(issue)),
  ];
  return {
    decisions: { ...decisions, specLists, regressions },
    cache: {
      measured: measured.kept ?? cache.measured,
      onBase: measured.onBase,
      judged: { key, requirements, findings, notRead, footing },
      proved,
      compared,
      described: described.ok
        ? { key: described.key, revision: described.revision, deferred: described.deferred, claims: described.claims }
        : null,
      ...later,
      history,
    },
  };
}
