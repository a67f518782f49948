// What was found beside the requirements.
import type { Finding } from '../result/requirement.js';
import type { Review } from '../result/review.js';
import { count } from '../text/clip.js';
import { sideEffectItems } from './behaviour.js';
import { type Block, dotted, fold, list, type Pen, some } from './document.js';
import { evidenceLines } from './evidence.js';

/** A regression has this label only while no run has confirmed it. */
export const FINDING_LABELS: Record<Finding['kind'], string> = {
  'gate-edited': 'The gate was edited',
  regression: 'May have broken',
  'weakened-check': 'A check was weakened',
  'unsupported-claim': 'Unsupported claim',
  'test-needs-update': 'A test needs an update',
  'vacuous-test': 'A test passes without the change',
  'out-of-scope': 'Not asked for',
};

/** A maintainer should see it before merging, although no run has shown that something broke. */
export function isSerious({ kind, basis, waiver }: Finding): boolean {
  return kind === 'regression' ? basis !== 'ran' && !waiver : kind === 'gate-edited' || kind === 'weakened-check';
}

export function findingItems(findings: Finding[], pen: Pen): string[] {
  return some(findings, pen.items, ({ kind, summary, evidence }) => {
    const { results, places } = evidenceLines(evidence, pen);
    return dotted([`${pen.strong(`${FINDING_LABELS[kind]}:`)} ${pen.prose(summary)}`, ...results, places]);
  });
}

export function smallerFindings({ findings, behaviour }: Review, pen: Pen): Block[] {
  const remarks = findings.filter((finding) => finding.kind !== 'regression' && !isSerious(finding));
  const effects = sideEffectItems(behaviour, pen);
  return [
    ...fold(count(effects.total, 'side effect'), list(effects.items)),
    ...fold(count(remarks.length, 'other remark'), list(findingItems(remarks, pen))),
  ];
}
