// Jira's wiki markup, which Data Center and every change log hold.
import { fenced } from '../../../core/text/markdown.js';
import { codeSpan, rowOf, tableOf, listItem, escaped } from './markdown.js';

const CODE_BLOCK = /(?<![\\{])\{(code|noformat)(?::([^}\n]{0,200}))?\}([^]*?)(?:\{\1\}|$)/g;
const PANEL = /(?<![\\{])\{(?:panel|info|note|tip|warning|expand|quote)(?::([^}\n]{0,300}))?\}/g;
const DECORATION = /(?<![\\{])\{(?:color|anchor)(?::[^}\n]{0,100})?\}/g;
const MONOSPACE = /\{\{(.{1,500}?)\}\}(?!\})/g;
const PICTURE = /!([^\s!|][^!|\n]{0,250}\.(?:png|jpe?g|gif|webp|svg|bmp))(?:\|[^!\n]{0,200})?!/gi;
const LINK = /(?<!\\)\[(?:([^[\]|\n]{1,300})\|)?((?:https?:|mailto:)[^[\]|\s]{1,2000})(?:\|[^[\]\n]{0,100})?\]/g;
const MENTION = /\[~(?:accountid:)?([^\]\n]{1,200})\]/g;
// Hyphens in "-v", "--dry-run" and "a - b" strike nothing.
const STRUCK =
  /\{-\}.{1,1000}?\{-\}|(?<=^|[\s(*_])-(?![\s-])(?:[^-\n]|(?<=\w)-(?=\w)|(?<= )-(?= )){1,1000}?(?<![\s\\])-(?=$|[\s.,;:!?)*_])/g;
const BOLD = /(?<=^|[\s(])\*([^\s*][^*\n]{0,1000})\*(?!\w)/g;
const ESCAPE = /\\([{}[\]!+^?-])/g;
// A placeholder for text that is already converted, which protects it from later replacements.
const KEPT = /\ue000(\d+)\ue000/g;

/** `picture` gives the Markdown for an attachment's name or an address. */
export function wikiAsMarkdown(wiki: string, picture: (name: string) => string): string {
  const kept: string[] = [];
  const keep = (markdown: string) => `\ue000${kept.push(markdown) - 1}\ue000`;
  const restored = (text: string): string =>
    text.replace(KEPT, (_, index: string) => restored(kept[Number(index)] ?? ''));
  const text = wiki
    .replace(/\r\n?/g, '\n')
    .replaceAll('\ue000', '')
    .replace(CODE_BLOCK, (_, __, options = '', code: string) => `\n${keep(fenced(code, options as string))}\n`)
    .replace(MONOSPACE, (_, code: string) => keep(codeSpan(code.replace(/^\{\}|\{\}$/g, '').replace(ESCAPE, '$1'))))
    .replace(PICTURE, (_, name: string) => keep(picture(name)))
    .replace(LINK, (_, label: string | undefined, url: string) => keep(label ? `[${label}](${url})` : url))
    .replace(PANEL, (_, options = '') => `\n\n${/(?:^|\|)title=([^|]*)/.exec(options as string)?.[1] ?? ''}\n\n`)
    .replace(DECORATION, '')
    .replace(MENTION, '@$1');

  const lines: string[] = [];
  let rows: string[] = [];
  for (const line of [...text.split('\n').map((each) => each.trim()), '']) {
    if (line.startsWith('|')) {
      rows.push(
        rowOf(
          line
            .replace(/^\|+|\|{1,2}$/g, '')
            .split(/(?<!\\)\|\|?/)
            .map(inline),
        ),
      );
      continue;
    }
    if (rows.length > 0) lines.push('', tableOf(rows), '');
    rows = [];
    lines.push(block(line));
  }
  return restored(lines.join('\n').replace(/\n{3,}/g, '\n\n')).trim();
}

function block(line: string): string {
  const [, level, title = ''] = /^h([1-6])\.\s*(.*)/.exec(line) ?? [];
  if (level) return `\n${'#'.repeat(Number(level))} ${inline(title)}\n`;
  if (line.startsWith('bq. ')) return `> ${inline(line.slice(4))}\n`;
  if (/^-{4,}$/.test(line)) return '\n---\n';
  const [, marks, item = ''] = /^([*#]{1,10}|-{1,3})\s+(.*)/.exec(line) ?? [];
  if (!marks) return inline(line).replace(/^#/, '\\#');
  const indent = marks.slice(0, -1).replace(/./g, (mark) => (mark === '#' ? '   ' : '  '));
  const written = listItem(marks.endsWith('#') ? '1. ' : '- ', inline(item).replace(/^\[\] /, '[ ] '));
  return written && indent + written;
}

function inline(text: string): string {
  const plain = text
    .replace(STRUCK, '')
    .replace(/\{([*_+])\}/g, '$1')
    .replace(BOLD, '**$1**')
    .replace(/\\\\(?=\s|$)/g, '');
  return escaped(plain.replace(ESCAPE, '$1'));
}
