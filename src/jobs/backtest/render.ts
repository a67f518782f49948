import {
  type Block,
  dollars,
  dotted,
  list,
  type Mark,
  paragraph,
  type Pen,
  present,
  type Row,
  some,
} from '../../core/render/document.js';
import { standingOf, tally } from '../../core/render/headline.js';
import { markdownPen, toMarkdown } from '../../core/render/markdown.js';
import { grounds } from '../../core/render/requirements.js';
import { type TerminalOptions, terminalPen, toTerminal } from '../../core/render/terminal.js';
import type { Requirement } from '../../core/result/requirement.js';
import { count } from '../../core/text/clip.js';
import type { BacktestResult } from './records.js';
import type { BacktestReport, PullResult, ReportedPull } from './report.js';

/** Cited lines link to a pull request's own commits, so each has its own pen. */
type PenFor = (change: BacktestResult['change']) => Pen;
type Audited = ReportedPull & { result: BacktestResult };

const SECTIONS: { outcome: PullResult; heading: string; column: string; mark: Mark | null }[] = [
  { outcome: 'blocked', heading: 'Would have been blocked', column: 'Why', mark: 'unmet' },
  { outcome: 'unknown', heading: 'Unknown: let through without a verdict', column: 'Why', mark: 'not-examined' },
  { outcome: 'passed', heading: 'Would have passed', column: 'Verdict', mark: null },
  { outcome: 'skipped', heading: 'Skipped', column: 'Why', mark: 'skipped' },
];

export function renderBacktestMarkdown(report: BacktestReport): string {
  const penFor: PenFor = (change) => markdownPen({ characters: 400, items: 5, repositoryUrl: report.url, change });
  return `${toMarkdown(blocks(report, penFor))}\n`;
}

export function renderBacktestTerminal(report: BacktestReport, options: TerminalOptions): string {
  return toTerminal(
    blocks(report, () => terminalPen),
    options,
  );
}

function blocks(report: BacktestReport, penFor: PenFor): Block[] {
  const pen = penFor(null);
  const sections = SECTIONS.flatMap(({ outcome, heading, column, mark }): Block[] => {
    const pulls = report.pulls.filter((pull): pull is Audited => pull.outcome === outcome);
    const rows = pulls.map((pull) => row(pull, mark, penFor(pull.result.change)));
    if (rows.length === 0) return [];
    return [
      { kind: 'heading', mark: null, text: heading },
      { kind: 'table', columns: ['Pull request', column], rows },
    ];
  });
  return [
    { kind: 'title', mark: null, text: `Back-test of ${pen.code(report.repository)}: ${answer(report)}` },
    ...summary(report),
    ...warnings(report, pen).map((text): Block => ({ kind: 'warning', text })),
    ...sections,
    ...pending(report, pen),
    footer(report, pen),
  ];
}

function answer({ pulls, totals, shards }: BacktestReport): string {
  const done = pulls.length - totals.pending;
  if (done > 0) return `${totals.blocked} of ${count(done, 'pull request')} would have been blocked`;
  if (pulls.length > 0) return 'nothing has been audited yet';
  return `no merged pull request${shards.count > 1 ? ' in this part' : ''} links an issue`;
}

function summary({ totals, cost, pulls }: BacktestReport): Block[] {
  if (pulls.length === 0) return [];
  const counts = Object.entries(totals).map(([outcome, number]) => number > 0 && `${number} ${outcome}`);
  const mean = cost.mean !== null && `${dollars(cost.mean)} for each audit on average`;
  return list([dotted(counts), dotted([`Spent ${dollars(cost.spent)} of ${dollars(cost.budget)}`, mean])]);
}

function warnings({ stops, shards, notices }: BacktestReport, pen: Pen): string[] {
  const { included } = shards;
  const stopped = stops.map(({ reason, remedy }) => `${pen.strong('Stopped.')} ${pen.prose(`${reason} ${remedy}`)}`);
  return present([
    ...new Set(stopped),
    included.length < shards.count &&
      `This covers only ${included.length > 1 ? 'shards' : 'shard'} ${included.join(', ')} of ${shards.count}.`,
    ...notices.map(pen.prose),
  ]);
}

function row(pull: Audited, mark: Mark | null, pen: Pen): Row {
  const { result } = pull;
  const { issues, usage } = result;
  const linked = some(issues, pen.items, ({ ref, url }) => pen.issue(ref, url)).join(', ');
  const facts = dotted([pen.prose(pull.merged_at.slice(0, 10)), linked && `for ${linked}`, dollars(usage.cost)]);
  return { mark: mark ?? standingOf(result).mark, title: [nameOf(pull, pen), facts], details: why(pull, pen) };
}

function why({ result, outcome }: Audited, pen: Pen): string[] {
  const { requirements, issues, reason, suggested_follow_up: next } = result;
  const judged = requirements.some(({ status }) => status !== 'not-examined');
  const unmet = requirements.filter(({ status }) => status === 'unmet');
  const explain = (requirement: Requirement) => [
    present([
      pen.strong('Unmet:'),
      issues.length > 1 && pen.code(requirement.issue),
      pen.prose(requirement.text),
      requirement.core && '(core)',
    ]).join(' '),
    ...(outcome === 'blocked' ? grounds(requirement, pen) : []),
  ];
  // The headline's reason is one issue's, and another issue may be the one that blocks.
  const reasons = new Set(present([reason, ...issues.map((issue) => issue.reason), ...result.notices]));
  const coreFirst = unmet.toSorted((a, b) => Number(b.core) - Number(a.core));
  return present([
    judged && `${standingOf(result).word}: ${tally(requirements)}`,
    ...coreFirst.slice(0, pen.items).flatMap(explain),
    unmet.length > pen.items && `and ${unmet.length - pen.items} more unmet`,
    ...some([...reasons], pen.items, pen.prose),
    result.provisional ? 'The next run tries it again.' : reason && outcome !== 'skipped' && `Next: ${pen.prose(next)}`,
  ]);
}

function pending({ pulls }: BacktestReport, pen: Pen): Block[] {
  const names = pulls
    .filter(({ outcome }) => outcome === 'pending')
    .map(({ number, url }) => pen.issue(`#${number}`, url));
  if (names.length === 0) return [];
  return [{ kind: 'heading', mark: null, text: 'Pending' }, ...paragraph(names.join(', '))];
}

function nameOf({ number, url, title }: ReportedPull, pen: Pen): string {
  return `${pen.strong(pen.issue(`#${number}`, url))} ${pen.prose(title)}`;
}

function footer({ model, fail_on: failOn }: BacktestReport, pen: Pen): Block {
  const parts = [
    'issuegate',
    model && pen.prose(model),
    `fail-on ${pen.prose(failOn.join(', '))}`,
    'nothing was posted',
  ];
  return { kind: 'footer', text: dotted(parts) };
}
