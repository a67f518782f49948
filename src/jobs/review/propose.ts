import type { Tree } from '../../adapters/workspace/tree.js';
import type { Checks } from '../../core/result/checks.js';
import type { Repair } from '../../core/result/repair.js';
import { counterexamplesIn } from '../../core/result/requirement.js';
import { audit } from '../../stages/audit/audit.js';
import { selectMainProject } from '../../stages/measure/projects.js';
import { regressionCheck } from '../../stages/proof/regression-check.js';
import { runProbe } from '../../stages/proof/run.js';
import { repair } from '../../stages/repair/repair.js';
import type { Decided } from './decide.js';
import { isFromGeneratedTest } from './regressions.js';
import type { Judgement, ReviewRequest } from './request.js';

/** Runs the repair stage, with the audit and the generated tests as its checks. Null when nothing needs repair. */
export function proposeRepair(
  { issues, change, settings, services }: ReviewRequest,
  checks: Checks | null,
  { ran }: Judgement,
  { requirements, findings }: Decided,
): Promise<Repair | null> {
  // A patch can be verified only against the regressions that this run was able to reproduce.
  const reproduced = (ran?.compared.behaviour.differences ?? []).flatMap(({ observations }) => observations);
  const regressions = findings
    .filter(isFromGeneratedTest)
    .filter((finding) =>
      counterexamplesIn(finding).every(({ input }) => reproduced.some((each) => each.input === input)),
    );
  const reaudit = async (head: Tree, measured: Checks | null) => {
    const patched = { ...change, head, headCommit: null, files: await head.diffFrom(change.base) };
    const specs = requirements.filter(({ status }) => status !== 'waived' && status !== 'deferred');
    const input = { issues, specs, change: patched, checks: measured, tokenBudget: settings['token-budget'] };
    return (await audit(input, services.models.asker)).requirements;
  };
  const probes = (ran?.proved?.proof.probes ?? []).filter(({ outcome }) => outcome === 'passes' || outcome === 'fails');
  const means = { change, ...selectMainProject(change.files, settings, services.runner) };
  return repair(
    { issues, requirements, regressions, change, checks, settings, probes },
    {
      ...services,
      reaudit,
      runProbe: (probe, tree) => runProbe(probe, tree, means),
      stillRegressed: regressionCheck(ran?.compared.script ?? null, regressions, means),
    },
  );
}
