import type { TestStatus } from '../../core/formats/report.js';
import type { TestCheck, LintCheck, Check, Checks, CheckName, CoverageCheck } from '../../core/result/checks.js';
import { shellPath } from '../../core/stacks/stack.js';
import { type CountedCoverage, percentOf } from './coverage.js';
import type { TestDifference } from './test-cases.js';

/** One project's results. `label` is its folder, or empty for the top-level settings. */
export interface ProjectChecks {
  label: string;
  test: TestCheck | null;
  lint: LintCheck | null;
  coverage: CountedCoverage | null;
}

const WORST_FIRST: Check['status'][] = ['failed', 'not-measured', 'already-failing', 'passed'];

/** Combines the projects' results. The worst status wins, and each name gets its project's folder as a prefix. */
export function mergeProjectChecks(parts: ProjectChecks[]): Checks {
  const all = <Name extends CheckName>(name: Name) =>
    parts.flatMap((part) => {
      const check = part[name];
      return check ? [{ label: part.label, check }] : [];
    });
  return { test: mergeTests(all('test')), lint: mergeLint(all('lint')), coverage: mergeCoverage(all('coverage')) };
}

type Labelled<C> = { label: string; check: C }[];

function mergeCommon(parts: Labelled<Check>) {
  const ordered = parts.toSorted((a, b) => WORST_FIRST.indexOf(a.check.status) - WORST_FIRST.indexOf(b.check.status));
  const [worst] = ordered;
  if (!worst) return null;
  const { status, basis, exit_code } = worst.check;
  const collect = (
    text: (check: Check) => string | null,
    withLabel: (label: string, text: string) => string,
    some = ordered,
  ) =>
    some.flatMap(({ label, check }) => {
      const own = text(check);
      return own ? [label ? withLabel(label, own) : own] : [];
    });
  // A missing sandbox or a failed shared setup gives every project the same message, so show it once.
  const isOneCause =
    status === 'not-measured' && parts.length > 1 && parts.every(({ check }) => check.summary === worst.check.summary);
  const shown = isOneCause ? [worst] : ordered.filter(({ check }) => status === 'passed' || check.status !== 'passed');
  return {
    status,
    basis: basis && parts.some(({ check }) => check.basis === 'exit-code') && status === 'passed' ? 'exit-code' : basis,
    summary: isOneCause
      ? worst.check.summary
      : collect(
          ({ summary }) => summary,
          (label, text) => `${label}: ${text}`,
        ).join(' · '),
    command:
      collect(
        ({ command }) => command,
        (label, text) => `(cd ${shellPath(label)} && ${text})`,
        parts,
      ).join('; ') || null,
    exit_code,
    output: collect(
      ({ output }) => output,
      (label, text) => `In ${label}:\n${text}`,
      shown,
    ).join('\n\n'),
    ...(parts.some(({ check }) => check.broken) && { broken: true as const }),
    ...(status === 'not-measured' &&
      parts.every(({ check }) => check.status !== 'not-measured' || check.not_allowed) && {
        not_allowed: true as const,
      }),
  };
}

const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);

function mergeTests(parts: Labelled<TestCheck>): TestCheck | null {
  const common = mergeCommon(parts);
  const named = (label: string, name: string) => (label ? `${label} > ${name}` : name);
  const names = (list: Exclude<keyof TestDifference, 'newly_failing'>) =>
    parts.flatMap(({ label, check }) => (check[list] ?? []).map((name) => named(label, name)));
  const totals = parts.flatMap(({ check }) => check.totals ?? []);
  const total = (outcome: TestStatus) => sum(totals.map((collect) => collect[outcome]));
  return (
    common && {
      ...common,
      totals:
        totals.length > 0 ? { passed: total('passed'), failed: total('failed'), skipped: total('skipped') } : null,
      newly_failing: parts.flatMap(({ label, check }) =>
        check.newly_failing.map(({ name, message }) => ({ name: named(label, name), message })),
      ),
      already_failing: names('already_failing'),
      fixed: names('fixed'),
      added: names('added'),
      ...(names('did_not_run').length > 0 && { did_not_run: names('did_not_run') }),
      vanished: names('vanished'),
      newly_skipped: names('newly_skipped'),
      flaky: names('flaky'),
    }
  );
}

function mergeLint(parts: Labelled<LintCheck>): LintCheck | null {
  const common = mergeCommon(parts);
  const [findings, suppressed] = [
    parts.flatMap(({ check }) => check.new_findings),
    sum(parts.map(({ check }) => check.newly_suppressed)),
  ];
  return common && { ...common, new_findings: findings, newly_suppressed: suppressed };
}

function mergeCoverage(parts: Labelled<CountedCoverage>): CoverageCheck | null {
  const common = mergeCommon(parts);
  const percent = (which: 'changed' | 'all') => {
    const counts = parts.flatMap(({ check }) => check.counts?.[which] ?? []);
    return percentOf({
      linesFound: sum(counts.map(({ linesFound }) => linesFound)),
      linesHit: sum(counts.map(({ linesHit }) => linesHit)),
    });
  };
  return (
    common && {
      ...common,
      percent: percent('changed'),
      minimum: parts.find(({ check }) => check.status === common.status)?.check.minimum ?? null,
      total_percent: percent('all'),
      uncovered: parts.flatMap(({ check }) => check.uncovered),
    }
  );
}
