import type { Finding } from '../result.js';
import { type Block, dotted, list, type Pen, some } from './document.js';
import { evidenceLines } from './evidence.js';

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
    ...list(some(sorted, pen.items, (finding) => describe(finding, pen))),
  ];
}

function describe({ kind, basis, summary, evidence }: Finding, pen: Pen): string {
  const label = kind === 'regression' && basis === 'read' ? 'Likely regression' : KINDS[kind];
  const { results, places } = evidenceLines(evidence, pen);
  return dotted([`${pen.strong(label)} (${basis}): ${pen.prose(summary)}`, ...results, places]);
}
