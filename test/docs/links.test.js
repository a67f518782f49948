import { existsSync, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { flatten, nodesOf, PAGES, ROOT, read, samplesIn } from './pages.js';

const addressOf = ({ type, url, value }) => (type === 'html' ? /src="([^"]+)"/.exec(value)?.[1] : url);
const localLinks = (text) =>
  nodesOf(text)
    .map(addressOf)
    .filter((url) => url !== undefined && !URL.canParse(url));
const isAbsent = (path) => !existsSync(join(ROOT, path));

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
    if (isAbsent(target)) return true;
    if (anchor === undefined) return false;
    return !nodesOf(read(target)).some((node) => node.type === 'heading' && anchorOf(node) === anchor);
  });
}

test.each(PAGES)('the links, images and anchors of %s resolve', (page) => {
  expect(brokenLinks(page, read(page))).toEqual([]);
});

test('a missing page, image or anchor is caught, in a table too', () => {
  const table =
    '| [a](absent.md) |\n|---|\n| ![b](absent.png) [c](status.md#absent) [d](#absent) [e](status.md#status) |';
  expect(brokenLinks('docs/status.md', `${table}\n\n<img src="gone.png">`)).toEqual([
    'absent.md',
    'absent.png',
    'status.md#absent',
    '#absent',
    'gone.png',
  ]);
});

test('the README links every page', () => {
  expect(['README.md', ...localLinks(read('README.md'))]).toEqual(expect.arrayContaining(PAGES));
});

test('the source files that the docs name exist', () => {
  const named = samplesIn('span').filter(({ text }) => /^(?:src|test|examples|scripts)\/[\w./-]*\w$/.test(text));
  expect(named).not.toEqual([]);
  expect(named.filter(({ text }) => isAbsent(text))).toEqual([]);
});

test('the pages that messages name exist', () => {
  const named = readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.ts'))
    .flatMap((path) => read(`src/${path}`).match(/\bdocs\/[\w/-]+\.md/g) ?? []);
  expect(named).not.toEqual([]);
  expect(named.filter(isAbsent)).toEqual([]);
});
