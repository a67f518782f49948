import {
  CHECK_NAMES,
  type Check,
  type Checks,
  type CoverageCheck,
  type LintCheck,
  type TestCheck,
} from '../result/checks.js';
import { clipEnd, count, clipOutput } from '../text/clip.js';
import { type Block, dotted, fold, list, type Mark, type Pen, paragraph, present, some } from './document.js';

const OUTPUT_CHARACTERS_PER_ITEM = 60;
// Enough for the assertion; the stack after it is in the output.
const FAILURE_CHARACTERS = 160;

const STATUSES: Record<Check['status'], { mark: Mark; note: string | null }> = {
  passed: { mark: 'met', note: null },
  failed: { mark: 'unmet', note: null },
  'already-failing': { mark: 'partial', note: 'already failing' },
  'not-measured': { mark: 'not-examined', note: 'not measured' },
};

export const CHECK_LABELS = { test: 'Tests', lint: 'Lint', coverage: 'Coverage' } as const;

/** For the comment's footer. A check that fails is shown as a problem instead. */
export function checksInBrief(checks: Checks | null, pen: Pen): string[] {
  return CHECK_NAMES.flatMap((name) => {
    const check = checks?.[name];
    if (!check || check.status === 'failed' || check.broken) return [];
    const skipped = ('did_not_run' in check && check.did_not_run) || [];
    const note = skipped.length > 0 ? `, ${count(skipped.length, 'new test')} did not run` : '';
    const said = check.status === 'not-measured' ? `not measured. ${check.summary}` : check.summary;
    return `${CHECK_LABELS[name]}: ${pen.prose(said)}${note}`;
  });
}

/** A line for each check, with the details folded; `stress` says when those are more than background. */
export function checkBlocks({ test, lint, coverage }: Checks, pen: Pen, stress: 'always' | 'if-failing'): Block[] {
  const parts = [
    test && { name: CHECK_LABELS.test, check: test, details: testDetails(test, pen) },
    lint && { name: CHECK_LABELS.lint, check: lint, details: lintDetails(lint, pen) },
    coverage && { name: CHECK_LABELS.coverage, check: coverage, details: coverageDetails(coverage, pen) },
  ].filter((part) => part !== null);
  if (parts.length === 0) return [];
  const details = parts.flatMap(({ name, check, details }, index) => {
    // Checks can share a command, or a failed setup.
    const repeats = parts.slice(0, index).some((earlier) => shownOutput(earlier.check) === shownOutput(check));
    const body = [...list(details), ...(repeats ? [] : output(check, pen))];
    if (body.length === 0 && check.command === null) return [];
    const exit = check.exit_code !== null && `exit code ${check.exit_code}`;
    return [...paragraph(dotted([pen.strong(name), check.command && pen.code(check.command), exit])), ...body];
  });
  return [
    { kind: 'marked', items: parts.map(({ name, check }) => summary(name, check, pen)) },
    ...fold('Check details', details, {
      background: stress === 'if-failing' && parts.every(({ check }) => check.status === 'passed'),
    }),
  ];
}

/** Leaves out the notices that a check's own line already gives, such as a missing sandbox. */
export function noticesBeside(checks: Checks | null, notices: string[]): string[] {
  const summaries = Object.values(checks ?? {}).map((check) => check?.summary);
  return notices.filter((notice) => !summaries.includes(notice));
}

function summary(name: string, check: Check, pen: Pen): { mark: Mark; text: string } {
  const { mark, note } = STATUSES[check.status];
  const notes = present([note, check.basis === 'exit-code' && 'exit code only']).filter(
    (words) => !check.summary.toLowerCase().includes(words),
  );
  const skipped = ('did_not_run' in check && check.did_not_run) || [];
  const names = skipped.length > 0 && `Did not run: ${some(skipped, pen.items, pen.code).join(', ')}`;
  return {
    mark: names && mark === 'met' ? 'not-examined' : mark,
    text: dotted([
      `${pen.strong(name)}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}: ${pen.prose(check.summary)}`,
      names,
    ]),
  };
}

function shownOutput(check: Check): string {
  return check.status === 'passed' ? '' : check.output.trim();
}

function output(check: Check, pen: Pen): Block[] {
  const text = clipOutput(shownOutput(check), pen.items * OUTPUT_CHARACTERS_PER_ITEM);
  return text ? [{ kind: 'code', language: 'text', text }] : [];
}

function testDetails(check: TestCheck, pen: Pen): string[] {
  const names = (label: string, tests: string[]) =>
    tests.length > 0 && `${label}: ${some(tests, pen.items, pen.code).join(', ')}`;
  const { totals } = check;
  return present([
    totals && `In all: ${totals.passed} passed, ${totals.failed} failed, ${totals.skipped} skipped`,
    ...some(check.newly_failing, pen.items, ({ name, message }) =>
      dotted([`Newly failing: ${pen.code(name)}`, pen.prose(clipEnd(message, FAILURE_CHARACTERS))]),
    ),
    names('Vanished', check.vanished),
    names('Newly skipped', check.newly_skipped),
    names('Flaky', check.flaky),
    names('Failing before the change too', check.already_failing),
    names('Now passing', check.fixed),
    names('Added', check.added),
  ]);
}

function lintDetails(check: LintCheck, pen: Pen): string[] {
  const describe = ({ path, line, rule, message }: LintCheck['new_findings'][number]) => {
    const place = path && (line === null ? pen.code(path) : pen.lines({ path, side: 'head', start: line, end: line }));
    return `New: ${dotted([place, rule && pen.code(rule), pen.prose(message)])}`;
  };
  return present([
    ...some(check.new_findings, pen.items, describe),
    check.newly_suppressed > 0 && `${count(check.newly_suppressed, 'finding')} newly suppressed`,
  ]);
}

function coverageDetails({ percent, minimum, total_percent: total, uncovered }: CoverageCheck, pen: Pen): string[] {
  // Rounded down, so that 79.99 does not read as a minimum of 80 reached.
  const share = (label: string, value: number | null) =>
    value !== null && `${label} ${Math.floor(value * 10 + 1e-9) / 10}%`;
  const ranges = uncovered.flatMap(({ path, lines }) => rangesOf(lines).map((range) => ({ path, ...range })));
  const places = some(ranges, pen.items, (range) => pen.lines({ ...range, side: 'head' }));
  return present([
    dotted([share('Changed lines', percent), share('Minimum', minimum), share('Whole project', total)]),
    places.length > 0 && `Not covered: ${places.join(', ')}`,
  ]);
}

function rangesOf(lines: number[]): { start: number; end: number }[] {
  const ranges: { start: number; end: number }[] = [];
  for (const line of lines.toSorted((a, b) => a - b)) {
    const last = ranges.at(-1);
    if (last && line <= last.end + 1) last.end = line;
    else ranges.push({ start: line, end: line });
  }
  return ranges;
}
