// A review as Markdown: the pull request's comment, and the longer job summary.
import type { Review } from '../result/review.js';
import { type Block, type Pen, paragraph } from './document.js';
import { type FileLinkForm, markdownPen, toMarkdown } from './markdown.js';
import { pointer } from './repair.js';
import {
  commentFooter,
  detailBlocks,
  type Extent,
  overviewBlocks,
  type Setting,
  titleBlock,
  usageFooter,
} from './report.js';

// GitHub's limit is 65,536 characters.
export const MAX_COMMENT_BYTES = 60_000;
/** With more, the comment would not fit on one screen. */
const UNFOLDED_PROBLEMS = 3;

const FULL = { characters: 1000, items: 50, rows: 1000, sources: true };
const SHORT = { characters: 400, items: 10, rows: 1000, sources: true };
const BRIEF = { characters: 200, items: 5, rows: 100, sources: false };
const BARE = { characters: 100, items: 2, rows: 20, sources: false };
const LEAST = { characters: 80, items: 1, rows: 3, sources: false };
type Size = typeof FULL;

export interface MarkdownOptions extends Setting {
  /** In UTF-8. The first line comes whole even if it alone is longer. */
  maxBytes: number;
  repositoryUrl: string | null;
  fileLinks?: FileLinkForm | undefined;
}

export function renderComment(review: Review, options: MarkdownOptions): string {
  return longestThatFits(review, options, [SHORT, BRIEF], (pen, room) => [
    ...overviewBlocks(review, pen, { ...room, problems: UNFOLDED_PROBLEMS }, options),
    commentFooter(review, pen, options),
  ]);
}

export function renderSummary(review: Review, options: MarkdownOptions): string {
  return longestThatFits(review, options, [FULL, SHORT, BRIEF], (pen, room) => {
    const details = detailBlocks(review, pen, room);
    const heading: Block[] = details.length > 0 ? [{ kind: 'heading', mark: null, text: 'Details' }] : [];
    return [...overviewBlocks(review, pen, room, options), ...heading, ...details, usageFooter(review, pen)];
  });
}

/** Nothing is ever cut in the middle of a block. The patch is left out before the evidence gets very short. */
function longestThatFits(
  review: Review,
  { maxBytes, repositoryUrl, fileLinks }: MarkdownOptions,
  sizes: Size[],
  blocksFor: (pen: Pen, room: Extent) => Block[],
): string {
  const penFor = (size: Size) => markdownPen({ ...size, repositoryUrl, fileLinks, change: review.change });
  const shortened = paragraph('Shortened to fit. The file that the `review-path` output names holds everything.');
  function* forms(): Generator<Block[]> {
    for (const patch of [true, false]) {
      for (const size of patch ? sizes : [...sizes, BARE, LEAST]) {
        const blocks = blocksFor(penFor(size), { ...size, patch, problems: size.rows });
        yield size === sizes[0] ? blocks : blocks.toSpliced(-1, 0, ...shortened);
      }
    }
    const pen = penFor(LEAST);
    yield [titleBlock(review, pen), ...paragraph(review.repair?.patch && pointer(pen)), ...shortened];
    yield [titleBlock(review, pen)];
  }
  let text = '';
  for (const blocks of forms()) {
    text = `${toMarkdown(blocks)}\n`;
    if (Buffer.byteLength(text) <= maxBytes) break;
  }
  return text;
}
