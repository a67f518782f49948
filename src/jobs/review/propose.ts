import type { Tree } from '../../adapters/workspace/tree.js';
import type { Checks } from '../../core/result/checks.js';
import type { Repair } from '../../core/result/repair.js';
import { counterexamplesIn, fullId, type Requirement } from '../../core/result/requirement.js';
import { audit } from '../../stages/audit/audit.js';
import { selectMainProject } from '../../stages/measure/projects.js';
import { asProbes, playOnPatch, stillRegressedInApp } from '../../stages/proof/app/patch-checks.js';
import { isFromApp } from '../../stages/proof/app/tour.js';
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
  const scenarios = ran?.proved?.proof.scenarios ?? [];
  const played = asProbes(scenarios);
  // A patch is audited only after its scenarios have passed, and that settles what reading leaves to a person.
  const withScenarios = (read: Requirement): Requirement =>
    read.status === 'needs-human' && played.some(({ requirement }) => requirement === fullId(read))
      ? { ...read, status: 'met', basis: 'ran' }
      : read;
  const reaudit = async (head: Tree, measured: Checks | null) => {
    const patched = { ...change, head, headCommit: null, files: await head.diffFrom(change.base) };
    const specs = requirements.filter(({ status }) => status !== 'waived' && status !== 'deferred');
    const input = { issues, specs, change: patched, checks: measured, tokenBudget: settings['token-budget'] };
    return (await audit(input, services.models.asker)).requirements.map(withScenarios);
  };
  const probes = (ran?.proved?.proof.probes ?? []).filter(({ outcome }) => outcome === 'passes' || outcome === 'fails');
  const means = { change, ...selectMainProject(change.files, settings, services.runner) };
  const inCode = regressionCheck(
    ran?.compared.script ?? null,
    regressions.filter((each) => !isFromApp(each)),
    means,
  );
  const tour = ran?.proved?.app?.tour ?? null;
  return repair(
    { issues, requirements, regressions, change, checks, settings, probes: [...probes, ...played] },
    {
      ...services,
      reaudit,
      runProbe(probe, tree) {
        const scenario = scenarios.find(({ path }) => path === probe.path)?.scenario;
        return scenario ? playOnPatch(scenario, tree, services.app) : runProbe(probe, tree, means);
      },
      stillRegressed: async (patched) => [
        ...(await inCode(patched)),
        ...(await stillRegressedInApp(
          regressions.filter(isFromApp),
          { tour, base: change.base, patched },
          services.app,
        )),
      ],
    },
  );
}
