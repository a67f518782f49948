import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';

export function parse(markdown) {
  return fromMarkdown(markdown, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] });
}

export function nodesOf(node, type) {
  const below = (node.children ?? []).flatMap((child) => nodesOf(child, type));
  return type === undefined || node.type === type ? [node, ...below] : below;
}

export function textOf(node) {
  return node.value ?? (node.children ?? []).map(textOf).join('');
}
