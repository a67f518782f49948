import type { Nodes, Root } from 'mdast';
export declare const HTML_COMMENT: RegExp;
/** Offsets in the tree are offsets in `markdown`. Emphasis, links and images stay in the text as written. */
export declare function parseMarkdown(markdown: string): Root;
/** Every node, in document order. */
export declare function nodesOf(root: Nodes): Nodes[];
export declare function spanOf(node: Nodes): [start: number, end: number];
/** The Markdown source without what GitHub would not show: comments, unused definitions, invisible characters. */
export declare function visibleMarkdown(source: string): string;
/** The first line of each unticked checklist item. */
export declare function openTasks(markdown: string): string[];
