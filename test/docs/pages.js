import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromMarkdown } from 'mdast-util-from-markdown';

export const ROOT = join(import.meta.dirname, '../..');

export const PAGES = [
  'README.md',
  'CHANGELOG.md',
  'CONTRIBUTING.md',
  ...readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

export const read = (path) => readFileSync(join(ROOT, path), 'utf8');
export const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];
export const nodesOf = (text) => flatten(fromMarkdown(text));

/** Every fenced block and code span, with where it stands. A span's `lang` is `span`. */
export const SAMPLES = PAGES.flatMap((page) =>
  nodesOf(read(page))
    .filter(({ type }) => type === 'code' || type === 'inlineCode')
    .map(({ type, lang, value, position }) => ({
      page,
      place: `${page}:${position.start.line}`,
      lang: type === 'code' ? lang : 'span',
      text: value,
    })),
);

export const samplesIn = (...languages) => SAMPLES.filter(({ lang }) => languages.includes(lang));
