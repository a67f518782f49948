import { decideByMeasurement } from '../../audit/measured.js';
import type { Verification } from '../../loop/loop.js';
import type { Checks, Requirement } from '../../result.js';
import { haltsWork } from '../../result/causes.js';
import { fullId } from '../../result/requirement.js';
import { count } from '../../text/clip.js';
import { describeUnmet } from '../brief.js';
import type { Patch } from '../draft.js';
import type { Job } from '../job.js';
import { gate } from './gate.js';

/** Audits the patched tree against the frozen requirements. Its probes have passed by now. */
export async function requirementsGate(job: Job, patch: Patch, checks: Checks | null): Promise<Verification> {
  const { unmet, met } = job.goal;
  // Where a probe overruled the reading, a second reading does not overrule the probe.
  const probed = new Set(job.probes.map(({ requirement }) => requirement));
  const mustHold = [...unmet, ...met.filter((before) => !(before.basis === 'ran' && probed.has(fullId(before))))];
  if (mustHold.length === 0) return { gates: [] };

  // What measurement decides costs nothing, so a model is asked only when all of that holds.
  const measured = mustHold.flatMap((before) => decideByMeasurement(before, checks) ?? []);
  const isSettled = measured.length === mustHold.length || measured.some(({ status }) => status !== 'met');
  const now = isSettled ? measured : await job.reaudit(patch.tree, checks);
  const judged = new Map(now.map((after) => [fullId(after), after]));
  const short = mustHold
    .map((before) => ({ before, after: judged.get(fullId(before)) }))
    .filter(({ after }) => (after ? after.status !== 'met' : !isSettled));
  const summary =
    unmet.length > 0 ? `${count(unmet.length, 'more requirement')} met, none lost.` : 'None that was met is lost.';
  const gates = [
    gate(
      'requirements',
      summary,
      short.map(({ before, after }) => describeShortfall(before, after)),
    ),
  ];

  const faulted = short.find(({ after }) => after && haltsWork(after.cause))?.after;
  if (!faulted?.cause) return { gates };
  return { gates, fault: { cause: faulted.cause, reason: faulted.explanation, remedy: faulted.follow_up ?? '' } };
}

function describeShortfall(before: Requirement, after: Requirement | undefined): string {
  if (after?.status !== 'unmet') return `${fullId(before)} could not be shown to be met.\n${after?.explanation ?? ''}`;
  return `${fullId(before)} is ${before.status === 'met' ? 'no longer met' : 'still unmet'}.\n${describeUnmet(after)}`;
}
