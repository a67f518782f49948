import { count } from '../text/clip.js';
import {
  countLines,
  countOutcomes,
  type CoverageReport,
  type LintFinding,
  type LintReport,
  type Report,
  type TestCase,
  type TestReport,
} from './report.js';

const MAX_LISTED = 10;
const MAX_WIDTH = 160;

/** A few lines for a person: the totals, then what a maintainer would look at first. */
export function summarise(report: Report): string {
  const lines =
    report.kind === 'tests'
      ? testLines(report)
      : report.kind === 'coverage'
        ? coverageLines(report)
        : lintLines(report);
  return `${report.format}: ${lines.join('\n')}`;
}

function testLines({ cases, aborted }: TestReport): string[] {
  const { passed, failed, skipped } = countOutcomes(cases);
  const title = ({ className, name }: TestCase) => (className && className !== name ? `${className} > ${name}` : name);
  const withReason = (test: TestCase) => [title(test), test.message.split('\n', 1)[0]].filter(Boolean).join(': ');
  const failures = cases.filter((test) => test.outcome === 'failed');
  return [
    `${passed} passed, ${failed} failed, ${skipped} skipped`,
    ...(cases.length === 0 ? ['No test ran, so this is no evidence of passing.'] : []),
    ...(aborted ? ['The run was cut short, so tests may be missing.'] : []),
    ...list(
      'Did not load',
      failures.filter((test) => test.loadFailure),
      withReason,
    ),
    ...list(
      'Failed',
      failures.filter((test) => !test.loadFailure),
      withReason,
    ),
    ...list('Passed on a retry', [...new Set(cases.filter((test) => test.flaky).map(title))], String),
  ];
}

function coverageLines({ files, unread }: CoverageReport): string[] {
  const { linesFound, linesHit } = countLines(files.values());
  // Rounded down, so that 100% means every line.
  const percent = linesFound > 0 ? ` (${Math.floor((linesHit * 1000) / linesFound) / 10}%)` : '';
  const gaps = [...files]
    .map(([path, lines]) => ({ path, ...countLines([lines]) }))
    .map(({ path, linesFound: found, linesHit: hit }) => ({ path, found, missed: found - hit }))
    .filter(({ missed }) => missed > 0)
    .sort((a, b) => b.missed - a.missed);
  return [
    `${linesHit} of ${count(linesFound, 'line')} covered${percent} in ${count(files.size, 'file')}`,
    ...(unread ? [`Left out ${count(unread, 'line record')} that could not be read.`] : []),
    ...list('Most lines uncovered', gaps, ({ path, found, missed }) => `${missed} of ${found} in ${path}`),
  ];
}

function lintLines({ findings, suppressed, fatal }: LintReport): string[] {
  const show = ({ file, line, rule, message }: LintFinding) =>
    [[file, line].filter(Boolean).join(':'), rule, message].filter(Boolean).join(' ');
  return [
    `${count(findings.length, 'finding')}, ${suppressed} suppressed`,
    ...list('Not checked, so findings may be missing', fatal, show),
    ...list('Findings', findings, show),
  ];
}

function list<T>(heading: string, items: T[], show: (item: T) => string): string[] {
  if (items.length === 0) return [];
  const shown = items.slice(0, MAX_LISTED).map((item) => `  ${show(item).slice(0, MAX_WIDTH).replace(/\s+/g, ' ')}`);
  const rest = items.length > MAX_LISTED ? [`  and ${items.length - MAX_LISTED} more`] : [];
  return ['', `${heading}:`, ...shown, ...rest];
}
