import { audit } from '../../stages/audit/audit.js';
import { pathsInPatch } from '../../core/diff/parse.js';
import { focusOn } from '../../stages/measure/projects.js';
import { regressionCheck } from '../../stages/proof/regression-check.js';
import { runProbe } from '../../stages/proof/run.js';
import { repair } from '../../stages/repair/repair.js';
import type { Checks } from '../../core/result/checks.js';
import {
  type Requirement,
  type Finding,
  isConfirmedRegression,
  isOfTests,
  fullId,
} from '../../core/result/requirement.js';
import { valuesIn } from '../../core/settings/settings.js';
import { type Cache, recall } from './cache.js';
import { digest } from '../../core/text/digest.js';
import type { Tree } from '../../adapters/workspace/tree.js';
import { isConfidential } from './confidential.js';
import type { ReviewRequest, Examined } from './request.js';

/** Null when no repair is needed. */
export async function proposeRepair(
  { issues, change, settings, services, state }: ReviewRequest,
  { judged, measured: { checks } }: Examined,
  { requirements, findings }: { requirements: Requirement[]; findings: Finding[] },
): Promise<Cache['repaired']> {
  if (isConfidential(issues)) return null;
  const regressions = findings.filter((finding) => isConfirmedRegression(finding) && !isOfTests(finding));
  const statuses = Object.fromEntries([
    ...requirements.map((requirement) => [fullId(requirement), requirement.status] as const),
    ...regressions.map(({ id = '' }) => [id, 'unmet'] as const),
  ]);
  // A patch holds while the files that it edits are as they were.
  const keyFor = async (patch: string | null | undefined) => {
    const edited = await Promise.all(pathsInPatch(patch ?? '').map((path) => change.head.idOf(path)));
    return digest([judged.footing?.revision ?? judged.key, statuses, edited, valuesIn(settings, 'Critic', 'Loop')]);
  };
  const remembered = recall(state.cache.repaired, await keyFor(state.cache.repaired?.repair.patch));
  // An outage or a slow machine says nothing about the content, so a loop that they cut short runs again.
  const cutShort = remembered?.repair.patch === null && ['model-fault', 'time-spent'].includes(remembered.repair.stop);
  if (remembered && !cutShort) return remembered;

  const reaudit = async (head: Tree, measured: Checks | null) => {
    const patched = { ...change, head, headCommit: null, files: await head.diffFrom(change.base) };
    const specs = requirements.filter(({ status }) => status !== 'waived' && status !== 'deferred');
    const input = { issues, specs, change: patched, checks: measured, tokenBudget: settings['token-budget'] };
    return (await audit(input, services.models.asker)).requirements;
  };
  const waived = findings.flatMap(({ waiver, evidence }) => (waiver ? evidence : []));
  const probes = (judged.proof?.probes ?? [])
    .filter(({ outcome }) => outcome === 'passes' || outcome === 'fails')
    .filter(({ path }) => !waived.some((item) => item.kind === 'probe' && item.path === path));
  const means = { change, ...focusOn(change.files, settings, services.runner) };
  const result = await repair(
    { issues, requirements, regressions, change, checks, settings, probes },
    {
      ...services,
      reaudit,
      runProbe: (probe, tree) => runProbe(probe, tree, means),
      stillRegressed: regressionCheck(judged.compared?.script ?? null, regressions, means),
    },
  );
  return result && { key: await keyFor(result.patch), repair: result };
}
