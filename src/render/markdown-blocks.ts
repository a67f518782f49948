import { stripVTControlCharacters } from 'node:util';
import { revealInvisible } from '../text/invisible.js';
import type { Block, Mark } from './document.js';
import { cell, fence } from './markdown.js';

export const EMOJI: Record<Mark, string> = {
  met: '✅',
  unmet: '❌',
  partial: '🟡',
  'needs-human': '👤',
  'not-examined': '⚠️',
  waived: '☑️',
  deferred: '⏳',
  skipped: '⏭️',
  overridden: '🔓',
};

export function toMarkdown(blocks: Block[]): string {
  return blocks.map(blockMarkdown).join('\n\n');
}

function blockMarkdown(block: Block): string {
  switch (block.kind) {
    case 'title':
    case 'heading':
      return `${block.kind === 'title' ? '###' : '####'} ${block.mark ? `${EMOJI[block.mark]} ` : ''}${block.text}`;
    case 'paragraph':
      return block.text;
    case 'warning':
      return `> ⚠️ ${block.text}`;
    case 'footer':
      return `<sub>${block.text}</sub>`;
    case 'list':
      return block.items.map((item) => `- ${item}`).join('\n');
    case 'marked':
      return block.items.map(({ mark, text }) => `${EMOJI[mark]} ${text}`).join('<br>');
    case 'table': {
      const rows = block.rows.map(({ mark, title, details }) => [
        EMOJI[mark],
        title.join('<br>'),
        details.join('<br>'),
      ]);
      const line = (cells: string[]) => `| ${cells.map(cell).join(' | ')} |`;
      return [['', ...block.columns], ['---', '---', '---'], ...rows].map(line).join('\n');
    }
    case 'code':
      // A patch must stay exact; other text loses its colours and shows what would be invisible.
      return fence(
        block.language === 'diff' ? block.text : revealInvisible(stripVTControlCharacters(block.text)),
        block.language,
      );
    case 'fold':
      return `<details><summary>${block.title}</summary>\n\n${toMarkdown(block.blocks)}\n\n</details>`;
  }
}
