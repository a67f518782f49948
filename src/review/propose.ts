import { audit } from '../audit/audit.js';
import { isConfidential } from '../gate/confidential.js';
import { recall, repairKey } from '../gate/reuse.js';
import { runProbe } from '../proof/run.js';
import { repair } from '../repair/repair.js';
import type { Checks } from '../result/checks.js';
import type { Requirement } from '../result/requirement.js';
import type { Cache } from '../state/cache.js';
import type { Tree } from '../workspace/tree.js';
import type { Examined } from './examine.js';
import type { Context } from './request.js';

/** The repair loop's result for this content: remembered, or run now. Null when no repair is wanted or needed. */
export async function proposeRepair(
  { issues, change, settings, services, memory }: Context,
  { judged, proof }: Examined,
  requirements: Requirement[],
  checks: Checks | null,
): Promise<Cache['repaired']> {
  if (!settings.repair || isConfidential(issues)) return null;
  const key = repairKey(judged.key, requirements, settings);
  const remembered = recall(memory.repaired, key);
  // An outage or a slow machine says nothing about the content, so a loop that they cut short runs again.
  const cutShort = remembered?.repair.patch === null && ['model-fault', 'time-spent'].includes(remembered.repair.stop);
  if (remembered && !cutShort) return remembered;

  const reaudit = async (head: Tree, measured: Checks | null) => {
    const patched = { ...change, head, headCommit: null, files: await head.diffFrom(change.base) };
    const specs = requirements.filter(({ status }) => status !== 'waived' && status !== 'deferred');
    const input = { issues, specs, change: patched, checks: measured, tokenBudget: settings['token-budget'] };
    return (await audit(input, services.models.asker)).requirements;
  };
  const confirmed = (proof?.probes ?? []).filter(({ outcome }) => outcome === 'passes' || outcome === 'fails');
  const result = await repair(
    { issues, requirements, change, checks, settings, probes: confirmed },
    { ...services, reaudit, runProbe: (probe, tree) => runProbe(probe, tree, { runner: services.runner, settings }) },
  );
  return result && { key, repair: result };
}
