// The one short reply to a dispute.
import type { DisputeResult } from '../result/dispute.js';
import type { Review } from '../result/review.js';
import { type Block, dotted, paragraph, present } from './document.js';
import { evidenceLines } from './evidence.js';
import { type FileLinkForm, markdownPen, toMarkdown } from './markdown.js';
import { nameOf } from './requirements.js';

const TITLES = {
  withdrawn: { mark: 'met', words: 'is withdrawn' },
  upheld: { mark: 'unmet', words: 'stands' },
  refused: { mark: 'skipped', words: 'was not examined again' },
  postponed: { mark: 'not-examined', words: 'could not be examined again' },
} as const;

const WITHDRAWN: Partial<Record<DisputeResult['why'], string>> = {
  ran: 'Its input was run again, and gives the right result.',
  read: 'A fresh reading of the code found the requirement met.',
};

const REASONS: Record<DisputeResult['why'], string> = {
  ran: 'A new run shows it again.',
  read: 'A fresh reading of the code also found it not met.',
  check: "One of the project's own checks shows it. Re-run the pull request's job to run that check again.",
  'needs-run': 'A run showed it, so only a run can withdraw it, and no new run did.',
  'not-run': 'Only a run can withdraw it, and its input could not be run again.',
  undecided: 'A fresh reading of the code could not show that the requirement is met.',
  'not-failing': 'Only a requirement that is not met, or a regression, can be disputed.',
  repeated: 'It has been disputed once, and the code has not changed since.',
  fault: 'This does not count as a dispute, so you can make it again.',
};

export function renderDisputeReply(
  { name, outcome, why, requirement, fault }: DisputeResult,
  review: Review,
  links: { repositoryUrl: string; fileLinks: FileLinkForm },
): string {
  const pen = markdownPen({ characters: 500, items: 3, ...links, change: review.change });
  const { mark, words } = TITLES[outcome];
  const reason = (outcome === 'withdrawn' && WITHDRAWN[why]) || REASONS[why];
  const { results, places } = evidenceLines(requirement?.evidence ?? [], pen);
  const hasEvidence = requirement && (why === 'ran' || why === 'read');
  const id = name.includes('/') ? nameOf(name, review, pen) : pen.prose(name);
  const text = present([
    pen.strong(`${id} ${words}.`),
    fault && pen.prose(`${fault.reason} ${fault.remedy}`),
    reason,
  ]).join(' ');
  const blocks: Block[] = [
    { kind: 'marked', items: [{ mark, text }] },
    ...paragraph(hasEvidence && dotted([pen.prose(requirement.explanation), ...results, places])),
    ...paragraph((outcome === 'upheld' || why === 'repeated') && 'Push a fix, or ask a maintainer to waive it.'),
  ];
  return toMarkdown(blocks);
}
