import type { Checks, CoverageCheck } from '../../core/result/checks.js';
import type { Requirement, Spec } from '../../core/result/requirement.js';
import { askMaintainer, judged, notExamined } from './requirement.js';

/** The check that decides each kind of requirement; the other kinds are judged by reading. */
export const CHECK_FOR: Partial<Record<Spec['kind'], keyof Checks>> = {
  'tests-pass': 'test',
  'lint-clean': 'lint',
  coverage: 'coverage',
  'total-coverage': 'coverage',
};

/** Decides a requirement such as "tests pass" by measurement; null for one that is judged by reading. */
export function decideByMeasurement(spec: Spec, checks: Checks | null): Requirement | null {
  const name = CHECK_FOR[spec.kind];
  if (!name) return null;
  const check = checks?.[name];
  if (!check) return needsHuman(spec, `This needs a measurement. Set ${name}-command to run one.`);
  if (check.not_allowed) return needsHuman(spec, check.summary);
  if (check.status === 'not-measured') {
    return notExamined(spec, {
      cause: 'not-measured',
      reason: check.summary,
      remedy: `Fix what keeps the ${name} check from running, then run again. ${askMaintainer(spec, 'Or')}`,
    });
  }
  if ('percent' in check) return decideCoverage(spec, check);

  // Failures that the base already has are not this change's fault, unless the issue was opened to fix them.
  const inherited = check.status === 'already-failing';
  if (inherited && !spec.core && check.basis === 'exit-code') {
    return needsHuman(
      spec,
      `It fails on the base too, and an exit code does not show whether any failure is new. Set ${name}-report.`,
    );
  }
  return measured(spec, name, check.status === 'passed' || (inherited && !spec.core), check.summary);
}

function decideCoverage(spec: Spec, check: CoverageCheck): Requirement {
  const ofProject = spec.kind === 'total-coverage';
  const percent = ofProject ? check.total_percent : check.percent;
  const threshold = spec.threshold ?? check.minimum;
  if (threshold === null)
    return needsHuman(spec, `${check.summary}. Neither the issue nor min-coverage says how much is enough.`);
  if (percent === null) return needsHuman(spec, `There is no percentage to compare: ${check.summary}.`);
  return measured(
    spec,
    'coverage',
    percent >= threshold,
    `${percent}% of the ${ofProject ? 'project' : 'changed lines'} covered; ${threshold}% asked`,
  );
}

function measured(spec: Spec, check: keyof Checks, met: boolean, summary: string): Requirement {
  return judged(spec, {
    status: met ? 'met' : 'unmet',
    basis: 'measured',
    explanation: '',
    evidence: [{ kind: 'check', check, summary }],
  });
}

function needsHuman(spec: Spec, explanation: string): Requirement {
  return judged(spec, { status: 'needs-human', basis: null, explanation, evidence: [] });
}
