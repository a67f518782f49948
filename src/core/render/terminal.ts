import { stripVTControlCharacters } from 'node:util';
import type { Review } from '../result/review.js';
import type { Checks } from '../result/checks.js';
import { clipEnd } from '../text/clip.js';
import { logSafe } from '../text/invisible.js';
import { checkBlocks } from './checks.js';
import { alignedValues, type Block, type Mark, type Pen, placeName } from './document.js';
import { detailBlocks, overviewBlocks, usageFooter } from './report.js';

export function renderTerminal(review: Review, options: TerminalOptions): string {
  const room = { problems: Number.POSITIVE_INFINITY, rows: Number.POSITIVE_INFINITY, patch: true, sources: false };
  const pen = terminalPen;
  const blocks = [...overviewBlocks(review, pen, room), ...detailBlocks(review, pen, room), usageFooter(review, pen)];
  return toTerminal(blocks, options);
}

export function renderChecks(checks: Checks, { colour, width = 100 }: { colour: boolean; width?: number }): string {
  return toTerminal(checkBlocks(checks, terminalPen, 'always'), { colour, width });
}

const STYLES = {
  bold: [1, 22],
  dim: [2, 22],
  red: [31, 39],
  green: [32, 39],
  yellow: [33, 39],
  cyan: [36, 39],
} as const;
type Style = keyof typeof STYLES;
// oxlint-disable-next-line no-control-regex
const STYLE_CODE = /(\u001b\[\d+m)/;
const MAX_CHARACTERS = 2000;
const NARROWEST = 30;
// Stands for a space inside code until the line is wrapped, so that a command stays on one line.
const GLUE = '\0';

const SYMBOLS: Record<Mark, [string, Style]> = {
  met: ['✓', 'green'],
  unmet: ['✗', 'red'],
  partial: ['~', 'yellow'],
  'needs-human': ['?', 'cyan'],
  'not-examined': ['!', 'yellow'],
  waived: ['-', 'dim'],
  deferred: ['-', 'dim'],
  broke: ['✗', 'red'],
  patch: ['+', 'cyan'],
  skipped: ['-', 'dim'],
  overridden: ['!', 'yellow'],
};

export interface TerminalOptions {
  colour: boolean;
  width: number;
}

const paint = (style: Style, text: string) => `\u001b[${STYLES[style][0]}m${text}\u001b[${STYLES[style][1]}m`;
const oneLine = (text: string) => logSafe(clipEnd(text, MAX_CHARACTERS)).replace(/\s+/g, ' ').trim();
const exact = (text: string) => logSafe(clipEnd(text, MAX_CHARACTERS)).replaceAll('\n', '↵');
const symbol = (mark: Mark) => `${paint(SYMBOLS[mark][1], SYMBOLS[mark][0])} `;

export const terminalPen: Pen = {
  items: 25,
  prose: oneLine,
  code: (text) => `\`${exact(text).replaceAll(' ', GLUE)}\``,
  strong: (markup) => paint('bold', markup),
  link: (markup) => markup,
  issue: oneLine,
  newIssue: () => null,
  lines: (place) => paint('cyan', exact(placeName(place))),
};

export function toTerminal(blocks: Block[], { colour, width }: TerminalOptions): string {
  const text = paragraphs(blocks, Math.max(width, NARROWEST), '').join('\n\n');
  // Wrapping and joining can put "::" at the start of a line, so the finished text is made safe again.
  if (!colour) return `${logSafe(text)}\n`;
  return `${text
    .split(STYLE_CODE)
    .map((part, index) => (index % 2 === 1 ? part : logSafe(part)))
    .join('')}\n`;
}

function paragraphs(blocks: Block[], width: number, indent: string): string[] {
  return blocks.map((block) => blockLines(block, width, indent).join('\n')).filter(Boolean);
}

function blockLines(block: Block, width: number, indent: string): string[] {
  const hang = (lead: string, text: string) => wrap(text, `${indent}${lead}`, width);
  switch (block.kind) {
    case 'title':
    case 'heading':
      return hang(block.mark ? symbol(block.mark) : '', paint('bold', block.text));
    case 'paragraph':
      return hang('', block.text);
    case 'problem':
      return [
        ...hang(symbol(block.mark), block.title),
        ...block.lines.flatMap((line) => hang('  ', line)),
        ...(block.values.length > 0 ? codeLines(alignedValues(block.values), false, `${indent}  `) : []),
        ...(block.next ? hang('  ', `${paint('bold', 'Next:')} ${block.next}`) : []),
      ];
    case 'note':
    case 'warning':
      return hang(symbol('not-examined'), block.text);
    case 'footer':
      return hang('', paint('dim', block.text));
    case 'list':
      return block.items.flatMap((item) =>
        item.split('\n').flatMap((line, index) => hang(index === 0 ? '- ' : '    ', line)),
      );
    case 'marked':
      return block.items.flatMap(({ mark, text }) => hang(symbol(mark), text));
    case 'table':
      return block.rows.flatMap(({ mark, title: [first = '', ...rest], details }) => [
        ...hang(symbol(mark), first),
        ...[...rest, ...details].flatMap((detail) => hang('    ', detail)),
      ]);
    case 'code':
      return codeLines(block.text, block.language === 'diff', indent);
    case 'fold':
      if (block.background) return [];
      return [...hang('', paint('bold', block.title)), paragraphs(block.blocks, width, `${indent}  `).join('\n\n')];
  }
}

/** Never wrapped. A patch is not indented either, so that it can be copied. */
function codeLines(text: string, isPatch: boolean, indent: string): string[] {
  const lines = logSafe(text).replace(/\n$/, '').split('\n');
  if (!isPatch) return lines.map((line) => `${indent}${paint('dim', '│')} ${line}`);
  return lines.map((line) => (/^[+-]/.test(line) ? paint(line.startsWith('+') ? 'green' : 'red', line) : line));
}

/** Breaks at spaces only, so that a path or an address stays whole. */
function wrap(text: string, lead: string, width: number): string[] {
  const margin = stripVTControlCharacters(lead).length;
  const lines: string[][] = [];
  let used = 0;
  for (const word of text.split(' ')) {
    const { length } = stripVTControlCharacters(word);
    const line = lines.at(-1);
    const fits = line && used + 1 + length <= width;
    if (fits) line.push(word);
    else lines.push([word]);
    used = (fits ? used + 1 : margin) + length;
  }
  return lines.map(
    (words, index) => `${index === 0 ? lead : ' '.repeat(margin)}${words.join(' ').replaceAll(GLUE, ' ')}`,
  );
}
