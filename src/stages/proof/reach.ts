// Whether the observation script runs the changed lines. If it does not, equal results say nothing about the change.
import type { Change } from '../../adapters/workspace/tree.js';
import type { Behaviour } from '../../core/result/behaviour.js';
import type { CoverageCheck } from '../../core/result/checks.js';
import { isKind } from '../../core/stacks/file-kind.js';
import type { Meter } from '../measure/meter.js';
import { type Outcomes, sourceOf } from './observe.js';
import type { Script } from './saved.js';

/** The changed lines that neither the project's tests nor the script run. */
export async function unreachedLines(
  script: Script,
  head: Outcomes,
  change: Change,
  meter: Meter,
): Promise<CoverageCheck['uncovered']> {
  const tree = await change.head.withFiles({ [script.path]: safeSource(script, head) });
  const { coverage } = await meter.compare(change.base, tree);
  return coverage?.uncovered.filter(({ path }) => path !== script.path) ?? [];
}

/** Runs the coverage command with the script as the only test. */
export async function measureReach(
  script: Script,
  head: Outcomes,
  change: Change,
  meter: Meter,
): Promise<NonNullable<Behaviour['reach']>> {
  const suites = (await change.head.paths()).filter((path) => isKind(path, 'test-suite'));
  const files = { ...Object.fromEntries(suites.map((path) => [path, null])), [script.path]: safeSource(script, head) };
  const { coverage } = await meter.compare(change.base, await change.head.withFiles(files));
  // If the command failed, the script may not have run at all.
  if (typeof coverage?.percent !== 'number' || coverage.exit_code !== 0) return 'unknown';
  return coverage.percent > 0 ? 'some' : 'none';
}

/** The coverage command cannot restart after a crash or a hang, so such observations are left out. */
function safeSource(script: Script, head: Outcomes): string {
  const observations = script.observations.filter(({ label }) =>
    ['value', 'error'].includes(head.get(label)?.kind ?? ''),
  );
  return sourceOf({ ...script, observations });
}
