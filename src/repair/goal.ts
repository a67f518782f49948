import { CHECK_FOR } from '../audit/measured.js';
import { CHECK_NAMES, type CheckName, isMeasured } from '../result/checks.js';
import { fullId } from '../result/requirement.js';
import type { Checks, Probe, Requirement } from '../result.js';

/** What a patch must achieve, and what it must leave as it is. */
export interface Goal {
  unmet: Requirement[];
  met: Requirement[];
  failingChecks: CheckName[];
  failingProbes: Probe[];
  /** The checks on head that can be run again. */
  baseline: Checks;
  /** More coverage is wanted, so a new test need not fail on the present code. */
  wantsCoverage: boolean;
  /** Nothing else is wanted, so the product's code stays as it is. */
  onlyCoverage: boolean;
}

/** Reports that CI wrote beforehand have no command, and say nothing about a patched tree. */
export function runnable(checks: Checks | null): Checks {
  const ran = <C extends Checks[CheckName]>(check: C | undefined) => (check?.command ? check : null);
  return { test: ran(checks?.test), lint: ran(checks?.lint), coverage: ran(checks?.coverage) };
}

/** It may have run without a verdict, as when it fails on base too. A patch can still make it worse. */
export function hasRun(check: Checks[CheckName]): boolean {
  return check !== null && (check.exit_code !== null || isMeasured(check));
}

/** Null when there is nothing that a patch could be shown to fix. */
export function goalOf(requirements: Requirement[], checks: Checks | null, probes: Probe[]): Goal | null {
  const baseline = runnable(checks);
  const decidable = requirements.filter(({ kind }) => !CHECK_FOR[kind] || isMeasured(baseline[CHECK_FOR[kind]]));
  const unmet = decidable.filter(({ status }) => status === 'unmet');
  const failingChecks = CHECK_NAMES.filter((name) => baseline[name]?.status === 'failed');
  const failingProbes = binding(probes, requirements).filter(({ outcome }) => outcome === 'fails');

  const wanted = [
    ...unmet.map(({ kind }) => CHECK_FOR[kind] ?? kind),
    ...failingChecks,
    ...failingProbes.map(({ kind }) => kind),
  ];
  if (wanted.length === 0) return null;
  return {
    unmet,
    met: decidable.filter(({ status }) => status === 'met'),
    failingChecks,
    failingProbes,
    baseline,
    wantsCoverage: wanted.includes('coverage'),
    onlyCoverage: wanted.every((kind) => kind === 'coverage'),
  };
}

/** Without the probes of requirements that were waived or deferred. */
export function binding(probes: Probe[], requirements: Requirement[]): Probe[] {
  const setAside = new Set(
    requirements.filter(({ status }) => status === 'waived' || status === 'deferred').map(fullId),
  );
  return probes.filter(({ requirement }) => requirement === null || !setAside.has(requirement));
}
