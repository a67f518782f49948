import type { Review } from '../result/review.js';
import type { Finding } from '../result/requirement.js';
import { sideEffectItems, regressionParts } from './behaviour.js';
import { type Pen, type Block, some, list, dotted } from './document.js';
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

export function findingBlocks({ findings, behaviour }: Pick<Review, 'findings' | 'behaviour'>, pen: Pen): Block[] {
  const order = Object.keys(KINDS);
  const sorted = findings.toSorted((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind));
  const items = [
    ...some(sorted, pen.items, (finding) => describeFinding(finding, pen)),
    ...sideEffectItems(behaviour, pen),
  ];
  return items.length > 0 ? [{ kind: 'heading', mark: null, text: 'Findings' }, ...list(items)] : [];
}

function describeFinding(finding: Finding, pen: Pen): string {
  const { kind, basis, summary, evidence } = finding;
  if (kind === 'regression') return dotted(regressionParts(finding, pen));
  const { results, places } = evidenceLines(evidence, pen);
  return dotted([`${pen.strong(KINDS[kind])} (${basis}): ${pen.prose(summary)}`, ...results, places]);
}
