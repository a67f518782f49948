import type { Nodes, Root } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmTaskListItemFromMarkdown } from 'mdast-util-gfm-task-list-item';
import { gfmTaskListItem } from 'micromark-extension-gfm-task-list-item';
import { dropInvisible } from '../text/invisible.js';

export const HTML_COMMENT = /<!--[\s\S]*?(?:-->|$)/g;

// Past 50 levels of quotes and lists the rest of a line is text, since the parser is quadratic in the depth.
const DEEPEST_NESTING = /^((?:[ \t]*(?:>|(?:[-*+]|\d{1,9}[.)])(?=[ \t]))){50}[ \t]*)\S/gm;
// These take quadratic time when they nest or stay open, and nothing here needs them parsed.
const UNPARSED = ['attention', 'labelStartImage', 'labelStartLink', 'labelEnd'];

/** Offsets in the tree are offsets in `markdown`. Emphasis, links and images stay in the text as written. */
export function parseMarkdown(markdown: string): Root {
  return fromMarkdown(markdown.replace(DEEPEST_NESTING, '$1.'), {
    extensions: [gfmTaskListItem(), { disable: { null: UNPARSED } }],
    mdastExtensions: [gfmTaskListItemFromMarkdown()],
  });
}

/** Every node, in document order. */
export function nodesOf(root: Nodes): Nodes[] {
  const nodes: Nodes[] = [];
  const pending: Nodes[] = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    nodes.push(node);
    if ('children' in node) for (const child of node.children.toReversed()) pending.push(child);
  }
  return nodes;
}

export function spanOf(node: Nodes): [start: number, end: number] {
  return [node.position?.start.offset ?? 0, node.position?.end.offset ?? 0];
}

/** The Markdown source without what GitHub would not show: comments, unused definitions, invisible characters. */
export function visibleMarkdown(source: string): string {
  const markdown = dropInvisible(source).replace(/\r\n?/g, '\n');
  const used = new Set(markdown.toLowerCase().match(/(?<=\[)[^[\]]+(?=\](?!:))/g));

  let visible = '';
  let done = 0;
  for (const node of nodesOf(parseMarkdown(markdown))) {
    const unused = node.type === 'definition' && !used.has(node.identifier);
    if (node.type !== 'html' && !unused) continue;
    const [start, end] = spanOf(node);
    visible += markdown.slice(done, start) + (unused ? '' : markdown.slice(start, end).replace(HTML_COMMENT, ''));
    done = end;
  }
  return (visible + markdown.slice(done)).trim();
}

/** The first line of each unticked checklist item. */
export function openTasks(markdown: string): string[] {
  return nodesOf(parseMarkdown(markdown)).flatMap((node) => {
    const paragraph = node.type === 'listItem' && node.checked === false ? node.children[0] : undefined;
    if (!paragraph) return [];
    const [firstLine = ''] = markdown.slice(...spanOf(paragraph)).split('\n');
    return [firstLine.replace(/^\[ \]/, '').trim()];
  });
}
