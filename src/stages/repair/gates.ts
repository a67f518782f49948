import { posix } from 'node:path';
import { decideByMeasurement } from '../audit/measured.js';
import { type FileDiff, removedLines } from '../../core/diff/parse.js';
import { findGaming } from '../../core/guards/gaming.js';
import type { Gate } from '../../core/loop/attempt.js';
import type { Verification } from '../../core/loop/loop.js';
import { haltsWork } from '../../core/result/causes.js';
import { CHECK_NAMES, type Checks } from '../../core/result/checks.js';
import { type Requirement, fullId } from '../../core/result/requirement.js';
import { isTestFile } from '../../core/stacks/file-kind.js';
import { clipEnd, count } from '../../core/text/clip.js';
import type { Patch } from './draft.js';
import { describeUnmet, type RepairContext } from './goal.js';

/** Passes, with `summary`, when there are no problems. */
export function gate(name: string, summary: string, problems: string[], output = ''): Gate {
  const [first, ...others] = problems;
  if (first === undefined) return { name, passed: true, summary };
  const firstLine = clipEnd(first.split('\n', 1).join(''), 300);
  return {
    name,
    passed: false,
    summary: others.length > 0 ? `${firstLine} (and ${others.length} more)` : firstLine,
    detail: [...problems, output].join('\n').trim(),
    distance: problems.length,
  };
}

/** The rules that can be checked without running anything. */
export function rulesGate(
  { change, settings, issues, probes, goal, redact }: RepairContext,
  { diff, text }: Patch,
): Gate {
  const projects = [settings, ...(settings.projects ?? [])];
  const reports = projects.flatMap((project) =>
    CHECK_NAMES.flatMap((name) => project[`${name}-report`] ?? [])
      .filter((glob) => !glob.startsWith('!'))
      .map((glob) => posix.join(project['working-directory'], glob)),
  );
  const violations = findGaming({
    patch: diff,
    pullRequest: change.files,
    protectedPaths: [
      ...[settings.config, settings.issue].filter((path) => path !== undefined),
      ...issues.map(({ ref }) => ref),
      ...probes.map(({ path }) => path),
      ...reports,
    ],
    commands: (['setup', 'test', 'lint', 'coverage', 'probe'] as const).flatMap((name) =>
      projects.flatMap((project) => project[`${name}-command`] ?? []),
    ),
  });
  const beyondTests = goal.onlyCoverage ? diff.filter((file) => !onlyAddsTests(file)) : [];
  return gate('rules', 'No rule is broken.', [
    ...violations.map(({ path, line, message }) => `${path}${line === null ? '' : `:${line}`}: ${message}`),
    ...beyondTests.map(({ path }) => `${path}: Only coverage is lacking, so add tests and leave the code as it is.`),
    // If a secret were masked, the patch would no longer be the one that was verified.
    ...(redact(text) === text ? [] : ['The patch, or a line beside it, holds what looks like a secret.']),
  ]);
}

/** Rust keeps its unit tests in the source file. */
function onlyAddsTests(file: FileDiff): boolean {
  return isTestFile(file.path) || (file.path.endsWith('.rs') && removedLines(file).length === 0);
}

/** Audits the patched tree against the frozen requirements. Its probes have passed by now. */
export async function requirementsGate(
  context: RepairContext,
  patch: Patch,
  checks: Checks | null,
): Promise<Verification> {
  const { unmet, met } = context.goal;
  // A requirement that its probe showed to be met is not judged again by reading, because the probe still passes.
  const probed = new Set(context.probes.map(({ requirement }) => requirement));
  const mustHold = [...unmet, ...met.filter((before) => !(before.basis === 'ran' && probed.has(fullId(before))))];
  if (mustHold.length === 0) return { gates: [] };

  // What measurement decides costs nothing, so a model is asked only when all of that holds.
  const measured = mustHold.flatMap((before) => decideByMeasurement(before, checks) ?? []);
  const isDecidedByChecks = measured.length === mustHold.length || measured.some(({ status }) => status !== 'met');
  const now = isDecidedByChecks ? measured : await context.reaudit(patch.tree, checks);
  const judged = new Map(now.map((after) => [fullId(after), after]));
  const notMet = mustHold
    .map((before) => ({ before, after: judged.get(fullId(before)) }))
    .filter(({ after }) => (after ? after.status !== 'met' : !isDecidedByChecks));
  const summary =
    unmet.length > 0 ? `${count(unmet.length, 'more requirement')} met, none lost.` : 'None that was met is lost.';
  const gates = [
    gate(
      'requirements',
      summary,
      notMet.map(({ before, after }) => describeNotMet(before, after)),
    ),
  ];

  const faulted = notMet.find(({ after }) => after && haltsWork(after.cause))?.after;
  if (!faulted?.cause) return { gates };
  return { gates, fault: { cause: faulted.cause, reason: faulted.explanation, remedy: faulted.follow_up ?? '' } };
}

function describeNotMet(before: Requirement, after: Requirement | undefined): string {
  if (after?.status !== 'unmet') return `${fullId(before)} could not be shown to be met.\n${after?.explanation ?? ''}`;
  return `${fullId(before)} is ${before.status === 'met' ? 'no longer met' : 'still unmet'}.\n${describeUnmet(after)}`;
}
