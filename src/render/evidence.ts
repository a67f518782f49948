import type { Counterexample, Evidence, Finding } from '../result/requirement.js';
import { count } from '../text/clip.js';
import { type Block, dotted, list, type Pen, some } from './document.js';

export const BASES = { read: 'Read', ran: 'Ran', measured: 'Measured' } as const;

const RESULTS: Evidence['kind'][] = ['counterexample', 'probe', 'test', 'check'];

/** A line for each input or run with its outcome, and one line of the places that a reader can check. */
export function evidenceLines(evidence: Evidence[], pen: Pen): { results: string[]; places: string } {
  const show = (items: Evidence[]) => some(items, pen.items, (item) => describe(item, pen));
  return {
    results: show(RESULTS.flatMap((kind) => evidence.filter((item) => item.kind === kind))),
    places: dotted(show(evidence.filter(({ kind }) => !RESULTS.includes(kind)))),
  };
}

function counterexample({ input, expected, actual, ran }: Counterexample, pen: Pen): string {
  const value = (text: string) => (text === '' ? 'nothing' : pen.code(text.replace(/^`([^`]+)`$/, '$1')));
  return `${value(input)} ${ran ? 'gave' : 'would give'} ${value(actual)}, expected ${value(expected)}`;
}

function describe(item: Evidence, pen: Pen): string {
  switch (item.kind) {
    case 'counterexample':
      return counterexample(item, pen);
    case 'lines':
      if (item.side === 'base') return `${pen.lines(item)} (removed)`;
      return item.changed ? pen.lines(item) : `${pen.lines(item)} (already in the repository)`;
    case 'changed-files':
      return `the list of ${count(item.count, 'changed file')}`;
    case 'search':
      return `no match for ${pen.code(item.text)} in ${item.glob === null ? 'the repository' : pen.code(item.glob)}`;
    case 'check':
      return `${item.check === 'test' ? 'tests' : item.check} (${pen.prose(item.summary)})`;
    case 'probe':
      return `probe ${pen.code(item.path)} ${item.passes ? 'failed before, passes now' : 'fails'}`;
    case 'test':
      return `new test ${pen.code(item.name)} failed before, passes now`;
  }
}

/** Most pressing first. */
const KINDS: Record<Finding['kind'], string> = {
  'gate-edited': 'Gate edited',
  regression: 'Regression',
  'weakened-check': 'Weakened check',
  'unsupported-claim': 'Unsupported claim',
  'test-needs-update': 'Test needs an update',
  'vacuous-test': 'Test passes without the change',
  'out-of-scope': 'Not asked for',
};

export function findingBlocks(findings: Finding[], pen: Pen): Block[] {
  if (findings.length === 0) return [];
  const order = Object.keys(KINDS);
  const sorted = findings.toSorted((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind));
  return [
    { kind: 'heading', mark: null, text: 'Findings' },
    ...list(some(sorted, pen.items, (finding) => describeFinding(finding, pen))),
  ];
}

function describeFinding({ kind, basis, summary, evidence }: Finding, pen: Pen): string {
  const label = kind === 'regression' && basis === 'read' ? 'Likely regression' : KINDS[kind];
  const { results, places } = evidenceLines(evidence, pen);
  return dotted([`${pen.strong(label)} (${basis}): ${pen.prose(summary)}`, ...results, places]);
}
