import { CHECK_FOR } from '../audit/measured.js';
import { isSetAside } from '../audit/requirement.js';
import type { Meter } from '../measure/meter.js';
import type { Models } from '../../adapters/model/open.js';
import { type Checks, CHECK_NAMES, type CheckName, isMeasured } from '../../core/result/checks.js';
import type { Probe } from '../../core/result/proof.js';
import { type Finding, type Evidence, type Requirement, fullId } from '../../core/result/requirement.js';
import type { Settings } from '../../core/settings/settings.js';
import { clipMiddle } from '../../core/text/clip.js';
import { section } from '../../core/text/prompt.js';
import type { Redact } from '../../core/text/redact.js';
import { type Issue, issueText } from '../../core/result/issue.js';
import type { Change, Tree } from '../../adapters/workspace/tree.js';

export interface RepairInput {
  issues: Issue[];
  /** As judged on head, with waivers and deferrals applied. */
  requirements: Requirement[];
  /** Those that a run confirmed and nobody waived, besides failing tests. */
  regressions: Finding[];
  change: Change;
  checks: Checks | null;
  settings: Settings;
  /** The probes that passed or failed on head. */
  probes: Probe[];
}

export interface RepairServices {
  models: Pick<Models, 'asker' | 'critic' | 'usage'>;
  meter: Meter | null;
  runProbe(probe: Probe, tree: Tree): Promise<{ passed: boolean; output: string }>;
  /** What is still wrong with the regressions' inputs. */
  stillRegressed(tree: Tree): Promise<string[]>;
  /** Judges the change from base to `tree` against the same frozen requirements. */
  reaudit(tree: Tree, checks: Checks | null): Promise<Requirement[]>;
  signal: AbortSignal;
  redact: Redact;
  progress(message: string): void;
}

export type RepairContext = RepairInput & RepairServices & { goal: Goal };

/** What a patch must achieve, and what it must leave as it is. */
export interface Goal {
  unmet: Requirement[];
  met: Requirement[];
  failingChecks: CheckName[];
  failingProbes: Probe[];
  regressions: Finding[];
  /** The checks on head that can be run again. */
  baseline: Checks;
  /** More coverage is wanted, so a new test need not fail on the present code. */
  wantsCoverage: boolean;
  /** Coverage is all that is lacking, so the product code must not change. */
  onlyCoverage: boolean;
}

/** Reports that CI wrote beforehand have no command, and say nothing about a patched tree. */
export function runnable(checks: Checks | null): Checks {
  const ran = <C extends Checks[CheckName]>(check: C | undefined) => (check?.command ? check : null);
  return { test: ran(checks?.test), lint: ran(checks?.lint), coverage: ran(checks?.coverage) };
}

/**
 * Whether the command ran, even without a usable result, as when it fails on base too. A patch can still make it worse.
 */
export function hasRun(check: Checks[CheckName]): boolean {
  return check !== null && (check.exit_code !== null || isMeasured(check));
}

/** Null when there is nothing that a patch could be shown to fix. */
export function goalOf({ requirements, checks, probes, regressions }: RepairInput): Goal | null {
  const baseline = runnable(checks);
  const decidable = requirements.filter(({ kind }) => !CHECK_FOR[kind] || isMeasured(baseline[CHECK_FOR[kind]]));
  const unmet = decidable.filter(({ status }) => status === 'unmet');
  const failingChecks = CHECK_NAMES.filter((name) => baseline[name]?.status === 'failed');
  const failingProbes = requiredProbes(probes, requirements).filter(({ outcome }) => outcome === 'fails');

  const wanted = [
    ...unmet.map(({ kind }) => CHECK_FOR[kind] ?? kind),
    ...failingChecks,
    ...[...failingProbes, ...regressions].map(({ kind }) => kind),
  ];
  if (wanted.length === 0) return null;
  return {
    unmet,
    met: decidable.filter(({ status }) => status === 'met'),
    failingChecks,
    failingProbes,
    regressions,
    baseline,
    wantsCoverage: wanted.includes('coverage'),
    onlyCoverage: wanted.every((kind) => kind === 'coverage'),
  };
}

/** The probes that a patch must pass: all but those of waived or deferred requirements. */
export function requiredProbes(probes: Probe[], requirements: Requirement[]): Probe[] {
  const setAside = new Set(requirements.filter(isSetAside).map(fullId));
  return probes.filter(({ requirement }) => requirement === null || !setAside.has(requirement));
}

/** The issues and requirements, as both the generator and the critic see them, in about `room` characters. */
export function describeGoal({ issues, goal, requirements }: RepairContext, room: number): string {
  const list = (all: Requirement[]) =>
    all.map((requirement) => `${fullId(requirement)}: ${requirement.text}`).join('\n');
  const toFix = [
    ...goal.unmet.map(describeUnmet),
    ...goal.regressions.map(({ id, summary, evidence, follow_up }) =>
      [
        `Regression ${id}, which must give its old results again: ${summary}`,
        ...evidence.map(describeEvidence),
        follow_up,
      ]
        .filter(Boolean)
        .join('\n'),
    ),
    ...goal.failingChecks.map((name) => `The ${name} check fails: ${goal.baseline[name]?.summary}`),
    ...goal.failingProbes.map(
      ({ path, requirement }) => `The probe ${path} fails: it shows that ${requirement} is unmet.`,
    ),
  ];
  const setAside = requirements.filter(isSetAside);
  return [
    section('issues', clipMiddle(issues.map((issue) => issueText(issue)).join('\n\n'), room / 2)),
    section('to-fix', clipMiddle(toFix.join('\n\n'), room / 2)),
    goal.met.length > 0 && section('already-met-and-must-stay-so', list(goal.met)),
    setAside.length > 0 && section('not-wanted-here', list(setAside)),
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function describeUnmet(requirement: Requirement): string {
  const { text, explanation, evidence, follow_up } = requirement;
  return [`${fullId(requirement)}: ${text}`, explanation, ...evidence.map(describeEvidence), follow_up]
    .filter(Boolean)
    .join('\n');
}

function describeEvidence(evidence: Evidence): string {
  switch (evidence.kind) {
    case 'counterexample':
      return `Input: ${evidence.input}\nExpected: ${evidence.expected}\nActual: ${evidence.actual}`;
    case 'lines':
      return `See ${evidence.path}:${evidence.start}-${evidence.end}${evidence.side === 'base' ? ' before the change' : ''}`;
    case 'search':
      return `A search for "${evidence.text}" in ${evidence.glob ?? 'the repository'} found nothing.`;
    case 'check':
      return evidence.summary;
    default:
      return '';
  }
}

/** The key of a repair question in a recording. It is the same on every machine. */
export function repairSubject({ change, goal }: RepairContext): unknown {
  return [change.base.id, change.head.id, fixedBy(goal), goal.failingChecks];
}

/** The ids of the requirements and regressions that a patch fixes if it passes every gate. */
export function fixedBy({ unmet, regressions }: Goal): string[] {
  return [...unmet.map(fullId), ...regressions.flatMap(({ id }) => id ?? [])];
}
