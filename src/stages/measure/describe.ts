import type { Check, Checks, CoverageCheck, TestCheck } from '../../core/result/checks.js';
import { clipEnd, clipOutput } from '../../core/text/clip.js';

const MAX_ITEMS = 30;
const MAX_ITEM_CHARACTERS = 800;
const MAX_OUTPUT_CHARACTERS = 4000;

/** The raw results as prompt text. It is untrusted: the caller wraps it. */
export function describeChecks({ test, lint, coverage }: Checks): string {
  const parts = [
    test && describe('Tests', test, testDetails(test)),
    lint &&
      describe(
        'Lint',
        lint,
        list(
          'New findings',
          lint.new_findings.map(
            ({ path, line, rule, message }) => `${path ?? 'project'}:${line ?? 0} ${rule} ${message}`,
          ),
        ),
      ),
    coverage && describe('Coverage', coverage, coverageDetails(coverage)),
  ];
  return parts.filter(Boolean).join('\n\n');
}

function describe(title: string, check: Check, details: string[]): string {
  // A passing run's output adds only timings, which would make every prompt differ.
  const showsOutput = check.status !== 'passed' && check.output !== '';
  return [
    `${title}: ${check.status}${check.basis === 'exit-code' ? ' (by exit code alone)' : ''}: ${check.summary}`,
    ...(check.command === null ? [] : [`Command: ${check.command}`, `Exit code: ${check.exit_code ?? 'none'}`]),
    ...details,
    ...(showsOutput ? ['Output:', clipOutput(check.output, MAX_OUTPUT_CHARACTERS)] : []),
  ].join('\n');
}

function testDetails(test: TestCheck): string[] {
  const { totals } = test;
  return [
    ...(totals ? [`Totals: ${totals.passed} passed, ${totals.failed} failed, ${totals.skipped} skipped`] : []),
    ...list(
      'Newly failing',
      test.newly_failing.map(({ name, message }) => `${name}: ${message}`),
    ),
    ...list('Failing before the change too', test.already_failing),
    ...list('Fixed', test.fixed),
    ...list('Added', test.added),
    ...list('Did not run (new tests that were skipped, so they prove nothing)', test.did_not_run ?? []),
    ...list('Vanished', test.vanished),
    ...list('Newly skipped', test.newly_skipped),
    ...list('Flaky', test.flaky),
  ];
}

function coverageDetails({ total_percent: total, uncovered }: CoverageCheck): string[] {
  return [
    ...(total === null ? [] : [`Whole project: ${total}% of lines`]),
    ...list(
      'Changed lines that no test runs',
      uncovered.map(({ path, lines }) => `${path}: ${lines.join(', ')}`),
    ),
  ];
}

function list(title: string, items: string[]): string[] {
  if (items.length === 0) return [];
  const more = items.length > MAX_ITEMS ? [`- and ${items.length - MAX_ITEMS} more`] : [];
  return [`${title}:`, ...items.slice(0, MAX_ITEMS).map((item) => `- ${clipEnd(item, MAX_ITEM_CHARACTERS)}`), ...more];
}
