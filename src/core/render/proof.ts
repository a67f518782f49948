import type { Review } from '../result/review.js';
import type { Probe, Proof } from '../result/proof.js';
import { clipMiddle } from '../text/clip.js';
import { type Block, fold, list, type Pen, paragraph, some } from './document.js';
import { nameOf } from './requirements.js';

const OUTPUT_CHARACTERS = 1500;

const OUTCOMES: Record<Probe['outcome'], string> = {
  passes: 'passes with this change',
  fails: 'fails with this change',
  'too-strict': 'asks more than the issue does, so it settles nothing',
  flaky: 'is flaky, so it settles nothing',
  'not-run': 'could not run, so it settles nothing',
};

export function proofBlocks(review: Review, pen: Pen, withSources: boolean): Block[] {
  if (!review.proof) return [];
  const { probes, unproven, withdrawn } = review.proof;
  const name = (id: string | null) => pen.strong(id === null ? 'Regression' : nameOf(id, review, pen));
  const shown = probes.slice(0, pen.items);
  const stayedRead = some(
    unproven,
    pen.items,
    (item) => `${name(item.requirement)} stays as read: ${pen.prose(item.reason)}`,
  );
  const refuted = some(withdrawn, pen.items, (item) => `${name(item.requirement)} ${pen.prose(item.accusation)}`);
  return [
    ...fold(probesTitle(review.proof), [
      ...shown.flatMap((probe) => probeBlocks(probe, name(probe.requirement), pen, withSources)),
      ...paragraph(probes.length > shown.length && `Not shown: ${probes.length - shown.length} more.`),
      ...list(stayedRead),
    ]),
    ...fold(`Accusations withdrawn after running them (${withdrawn.length})`, list(refuted)),
  ];
}

function probesTitle({ probes }: Proof): string {
  const failing = probes.filter(({ outcome }) => outcome === 'fails').length;
  return `Probes, the generated tests (${probes.length || 'none ran'}${failing > 0 ? `, ${failing} failing` : ''})`;
}

function probeBlocks(probe: Probe, name: string, pen: Pen, withSource: boolean): Block[] {
  const intro = `${name} ${pen.code(probe.path)} ${OUTCOMES[probe.outcome]}. With that file in place, run ${pen.code(probe.command)}`;
  const output = probe.outcome === 'passes' ? '' : clipMiddle(probe.output.trim(), OUTPUT_CHARACTERS);
  const code = (text: string): Block => ({ kind: 'code', language: 'text', text });
  if (!withSource) return paragraph(intro);
  return [...paragraph(intro), code(probe.source), ...(output ? [...paragraph('It printed:'), code(output)] : [])];
}
