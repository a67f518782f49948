// Jira's fields as Markdown. Struck text is withdrawn, so it is left out and cannot be quoted.

import { z } from 'zod';
import { fenced } from '../../../core/text/markdown.js';
import { paragraphs } from '../../../core/text/prompt.js';
import { listItem, tableOf, rowOf, escaped, codeSpan } from './markdown.js';
import { wikiAsMarkdown } from './wiki.js';

const DEEPEST_LEVEL = 100;

/** The address of the attachment with this file name. */
export type AddressOf = (name: string) => string | undefined;

const nodeSchema = z.object({
  type: z.string(),
  text: z.string().catch(''),
  attrs: z.record(z.string(), z.unknown()).catch({}),
  marks: z.array(z.object({ type: z.string(), attrs: z.object({ href: z.string().optional() }).optional() })).catch([]),
  content: z.array(z.unknown()).catch([]),
});
type Node = z.infer<typeof nodeSchema>;

// One entry of a checklist app's field or of a list of options.
const entrySchema = z.object({
  name: z.string().optional(),
  value: z.string().optional(),
  checked: z.boolean().optional(),
});

/** Takes Atlassian's document format, wiki markup, or a list of entries. */
export function fieldAsMarkdown(value: unknown, addressOf: AddressOf): string {
  if (typeof value === 'string') return wikiAsMarkdown(value, (name) => pictureMarkdown(name, addressOf(name)));
  if (!Array.isArray(value)) return render(value, addressOf, 0).trim();
  const entries = value.map((entry: unknown) =>
    typeof entry === 'string' ? { name: entry } : entrySchema.safeParse(entry).data,
  );
  return entries
    .map((entry) => listItem(entry?.checked ? '- [x] ' : '- [ ] ', entry?.name ?? entry?.value ?? ''))
    .join('\n');
}

export function pictureMarkdown(name: string, address = name): string {
  return `![${name.replace(/[[\]\\\n]/g, ' ')}](<${address.replace(/[<>\n]/g, encodeURIComponent)}>)`;
}

/** An unknown kind of node still has its children rendered, so that no text is lost. */
function render(given: unknown, addressOf: AddressOf, depth: number): string {
  const node = nodeSchema.safeParse(given).data;
  if (!node) return '';
  if (depth > DEEPEST_LEVEL) return ' [nested too deeply to read] ';
  const attribute = (name: string) => z.coerce.string().parse(node.attrs[name] ?? '');
  const parts = node.content.map((child) => render(child, addressOf, depth + 1));
  const [inline, filled] = [parts.join(''), parts.filter((part) => part.trim())];

  switch (node.type) {
    case 'text':
      return marked(node);
    case 'hardBreak':
      return '\n';
    case 'paragraph':
    case 'caption':
      return inline;
    case 'heading':
      return `${'#'.repeat(Math.min(6, Number(node.attrs.level) || 2))} ${inline}`;
    case 'codeBlock':
      return fenced(
        node.content.map((child) => nodeSchema.safeParse(child).data?.text).join(''),
        attribute('language'),
      );
    case 'bulletList':
      return filled.map((part) => listItem('- ', part)).join('\n');
    case 'orderedList':
      return filled.map((part, index) => listItem(`${(Number(node.attrs.order) || 1) + index}. `, part)).join('\n');
    case 'taskList':
    case 'decisionList':
      return filled.join('\n');
    case 'taskItem':
    case 'blockTaskItem':
      return listItem(
        node.attrs.state === 'DONE' ? '- [x] ' : '- [ ] ',
        node.type === 'taskItem' ? inline : filled.join('\n\n'),
      );
    case 'decisionItem':
      return listItem('- ', inline);
    case 'blockquote':
      return filled.join('\n\n').replace(/^/gm, '> ');
    case 'table':
      return tableOf(parts);
    case 'tableRow':
      return rowOf(parts);
    case 'media':
    case 'mediaInline':
      return pictureMarkdown(
        attribute('alt') || 'a file',
        addressOf(attribute('alt')) ?? (attribute('url') || 'attachment'),
      );
    case 'date':
      return new Date(Number(node.attrs.timestamp)).toJSON()?.slice(0, 10) ?? '';
    default:
      return paragraphs(escaped(['title', 'text', 'url', 'shortName'].map(attribute).find(Boolean) ?? ''), ...filled);
  }
}

function marked({ text, marks }: Node): string {
  if (marks.some(({ type }) => type === 'strike')) return '';
  const shown = marks.some(({ type }) => type === 'code') ? codeSpan(text) : escaped(text);
  const href = marks.find(({ type }) => type === 'link')?.attrs?.href;
  return href && href !== text ? `[${shown}](${href})` : shown;
}
