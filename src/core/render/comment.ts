import type { Review } from '../result/review.js';
import { type Block, paragraph } from './document.js';
import { type FileLinkForm, markdownPen, toMarkdown } from './markdown.js';
import { pointer } from './repair.js';
import { reportBlocks, titleBlock } from './report.js';
import { howToAppeal } from './requirements.js';

// GitHub's limit is 65,536 characters.
export const MAX_COMMENT_BYTES = 60_000;

const FULL = { characters: 1000, items: 50, rows: 1000, probeSources: true };
const SHORT = { characters: 400, items: 10, rows: 1000, probeSources: true };
const BRIEF = { characters: 200, items: 5, rows: 100, probeSources: false };
const BARE = { characters: 100, items: 2, rows: 20, probeSources: false };
const LEAST = { characters: 80, items: 1, rows: 3, probeSources: false };

/** Detail gives way to the patch, but only so far: the verdict's evidence matters more. */
const ATTEMPTS = [
  ...[FULL, SHORT, BRIEF].map((detail) => ({ detail, patch: true })),
  ...[FULL, SHORT, BRIEF, BARE, LEAST].map((detail) => ({ detail, patch: false })),
];

interface CommentOptions {
  /** In UTF-8. The verdict's line comes whole even if it alone is longer. */
  maxBytes: number;
  repositoryUrl: string | null;
  fileLinks?: FileLinkForm | undefined;
}

/** The pull request's comment, or the job summary: the fullest form that fits. Nothing is ever cut mid-block. */
export function renderComment(review: Review, { maxBytes, ...links }: CommentOptions): string {
  let text = '';
  for (const blocks of forms(review, links)) {
    text = `${toMarkdown(blocks)}\n`;
    if (Buffer.byteLength(text) <= maxBytes) break;
  }
  return text;
}

function* forms(review: Review, links: Omit<CommentOptions, 'maxBytes'>): Generator<Block[]> {
  const penFor = (detail: typeof FULL) => markdownPen({ ...detail, ...links, change: review.change });
  const shortened = paragraph('Shortened to fit. The file that the `review-path` output names holds everything.');
  for (const { detail, patch } of ATTEMPTS) {
    const blocks = reportBlocks(review, penFor(detail), { ...detail, patch });
    const appeal = links.repositoryUrl === null ? [] : howToAppeal(review, penFor(detail));
    yield blocks.toSpliced(-1, 0, ...(detail === FULL ? [] : shortened), ...appeal);
  }
  const pen = penFor(LEAST);
  yield [titleBlock(review, pen), ...paragraph(review.repair?.patch && pointer(pen)), ...shortened];
  yield [titleBlock(review, pen)];
}
