import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { expect, test } from 'vitest';

const ROOT = join(import.meta.dirname, '../..');
const DOCS = readdirSync(join(ROOT, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];
const nodesOf = (text) => flatten(fromMarkdown(text));
const localLinks = (text) => nodesOf(text).flatMap(({ url }) => (url === undefined || URL.canParse(url) ? [] : [url]));

/** The anchor that GitHub gives a heading. */
function anchorOf(heading) {
  const words = flatten(heading).map(({ value = '' }) => value);
  return words
    .join('')
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');
}

function brokenLinks(page, text) {
  return localLinks(text).filter((url) => {
    const [file, anchor] = url.split('#');
    const target = file ? posix.join(posix.dirname(page), file) : page;
    if (!existsSync(join(ROOT, target))) return true;
    if (anchor === undefined) return false;
    return !nodesOf(read(target)).some((node) => node.type === 'heading' && anchorOf(node) === anchor);
  });
}

test.each(['README.md', ...DOCS])('the links, images and anchors of %s resolve', (page) => {
  expect(brokenLinks(page, read(page))).toEqual([]);
});

test('a missing page, image or anchor is caught, in a table too', () => {
  const text = '| [a](absent.md) |\n|---|\n| ![b](absent.png) [c](cli.md#absent) [d](#absent) [e](cli.md#install) |';
  expect(brokenLinks('docs/setup.md', text)).toEqual(['absent.md', 'absent.png', 'cli.md#absent', '#absent']);
});

test('the README links every page', () => {
  expect(localLinks(read('README.md'))).toEqual(expect.arrayContaining(DOCS));
});
