// A cache key is the digest of its stage's input, less what two runs on the same content may differ in.
import { type Checks, type LintCheck, CHECK_NAMES } from '../../core/result/checks.js';
import { digest } from '../../core/text/digest.js';
import { VERSION } from '../../core/version.js';
import type { Change } from '../../adapters/workspace/tree.js';

const INCIDENTAL_TO_CHECKS = [
  'output',
  'summary',
  'message',
  'line',
  'exit_code',
  'totals',
  'flaky',
  'already_failing',
  'fixed',
];

/** Content alone: commit ids and messages are absent, so an empty or reworded commit changes no key. */
export function keyOf({
  change,
  checks,
  ...input
}: {
  change: Change;
  checks: Checks | null;
  [name: string]: unknown;
}): string {
  const facts = JSON.stringify(checks, (name, value: unknown) => {
    if (INCIDENTAL_TO_CHECKS.includes(name)) return undefined;
    return Array.isArray(value) && name === 'new_findings' ? value.toSorted(byPlace) : value;
  });
  return digest([VERSION, change.base.id, change.head.id, JSON.parse(facts), input]);
}

function byPlace(a: LintCheck['new_findings'][number], b: LintCheck['new_findings'][number]): number {
  return `${a.path} ${a.rule}`.localeCompare(`${b.path} ${b.rule}`);
}

/** What a reader would make of the checks. Their figures matter only to requirements that measurement decides. */
export function standingOfChecks(checks: Checks | null): unknown {
  return [
    CHECK_NAMES.map((name) => checks?.[name]?.status),
    checks?.test?.newly_failing.map(({ name }) => name).toSorted(),
  ];
}
