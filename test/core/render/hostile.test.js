import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { renderComment, renderSummary } from '../../../src/core/render/comment.js';
import { headline } from '../../../src/core/render/headline.js';
import { renderSuggestion, renderSuperseded, renderUnmetComment } from '../../../src/core/render/inline.js';
import { cell, fence, inert, inlineCode } from '../../../src/core/render/markdown.js';
import { renderTerminal } from '../../../src/core/render/terminal.js';
import { nodesOf, parse, textOf } from './gfm.js';
import { REPOSITORY_URL, SAMPLES } from './reviews.js';

const FRAGMENTS = [
  '`\\|*_~$#@&!<>[]():.-+=1aé \t\n\r'.split(''),
  ['``', '```', '~~~', '\n\n', '\n```\n', '\\|', '    ', '---', '1. ', '- [ ] ', '> ', '# ', '[^1]', '[a]: /b'],
  ['@stranger', '@org/team', '&#64;stranger', '@\u200bstranger', 'a@example.com', 'mailto:', ':shipit:', ':a'],
  ['fixes #7', 'Closes example/other#7', 'GH-7', 'fixes ', 'https://example.com/a', 'www.example.com', 'www', '//'],
  ['![a](//example.com/a.png)', '[a](b)', '<img src=a>', '</details>', '</sub>', '<!-- issuegate -->', '<!--', '-->'],
  ['😀', '\u202e', '\u2028', '\u{e0041}', '\u0000', '\ud800', '\u001b[2J', '\u001b[31m'],
  ['::error::', '##[error]', '##', '/issuegate '],
].flat();
const hostile = fc.array(fc.constantFrom(...FRAGMENTS), { maxLength: 8 }).map((parts) => parts.join(''));
const RUNS = (numRuns) => ({ seed: 42, numRuns });

// What GitHub acts on in text outside code, once escapes are undone.
const LIVE = /@\w|#\d|\bGH-\d|\w:\/\/|www\.\w|:[a-z_]+:/i;
const OUR_HTML = /^(<br>|<\/?sub>|<\/details>|<details><summary>[\w (),:]+<\/summary>)$/;
const ENUMS = new Set([
  'verdict',
  'cause',
  'kind',
  'status',
  'basis',
  'was',
  'side',
  'check',
  'outcome',
  'stop',
  'assurance',
  'why',
  'ruling',
]);

/** A sample with hostile text in every field that is not an enum. Equal strings stay equal, so that ids still match. */
const hostileReview = fc
  .tuple(fc.constantFrom(...Object.values(SAMPLES)), fc.array(hostile, { minLength: 40, maxLength: 40 }), fc.boolean())
  .map(([sample, texts, keepLinks]) => {
    const replaced = new Map();
    const review = JSON.parse(JSON.stringify(sample), (key, value) => {
      if (typeof value !== 'string' || ENUMS.has(key)) return value;
      if (keepLinks && ['base', 'head'].includes(key)) return value;
      if (!replaced.has(value)) replaced.set(value, texts[replaced.size % texts.length]);
      return keepLinks && key === 'url' ? value + replaced.get(value) : replaced.get(value);
    });
    return { sample, review };
  });

function expectHarmless(markdown) {
  const tree = parse(markdown);
  const links = nodesOf(tree, 'link');
  const labels = new Set(links.flatMap((link) => nodesOf(link)));
  for (const { url } of links) expect(url.startsWith(`${REPOSITORY_URL}/`), url).toBe(true);
  for (const node of nodesOf(tree)) {
    expect(node.type).not.toMatch(/image|Reference|[dD]efinition|delete|emphasis|thematicBreak/);
    if (node.type === 'html') expect(node.value).toMatch(OUR_HTML);
    if (node.type === 'text' && !labels.has(node)) expect(node.value).not.toMatch(LIVE);
    if (node.type === 'inlineCode') expect(node.value).not.toContain('<!--');
    if (node.type === 'tableRow') expect(node.children).toHaveLength(3);
    expect(node.checked ?? null).toBeNull();
  }
  return tree;
}

describe('inert text', () => {
  it('is one paragraph of words and code, whatever it holds', () => {
    fc.assert(
      fc.property(hostile, (text) => {
        const tree = expectHarmless(inert(text));
        expect(tree.children.length).toBeLessThanOrEqual(1);
        expect(inert(text)).not.toMatch(/^\/issuegate/);
        for (const { type } of nodesOf(tree)) expect(['root', 'paragraph', 'text', 'inlineCode']).toContain(type);
      }),
      RUNS(2000),
    );
  });

  it('loses no visible character', () => {
    const visible = hostile.map((text) => text.replace(/[^ -_a-~]/g, ''));
    fc.assert(
      fc.property(visible, (text) => {
        expect(textOf(parse(inert(text))).replaceAll('\u2060', '')).toBe(text.replace(/ +/g, ' ').trim());
      }),
      RUNS(1000),
    );
  });

  it.each([
    ['Call `a | b` or ``c`d``.', ['a | b', 'c`d']],
    ['Thanks (@stranger), this fixes #7.', ['@stranger', '#7']],
    ['See https://example.com/a_b, then `x`@y', ['https://example.com/a_b', 'x@y']],
    ['A lone ` stays text', []],
  ])('shows the code spans of %j as code', (text, spans) => {
    expect(nodesOf(parse(inert(text)), 'inlineCode').map(textOf)).toEqual(spans);
  });

  it('leaves ordinary prose as it is', () => {
    const text = 'Parse snake_case names (as in "v1.2"), 100% of the time: 日本語.';
    expect(inert(text)).toBe(text);
  });
});

describe('code', () => {
  it('stays one span, even in a table cell', () => {
    fc.assert(
      fc.property(hostile, (text) => {
        const [, row] = parse(`| a | b |\n|-|-|\n| ${cell(inlineCode(text))} | end |`).children[0].children;
        expect(row.children.map(({ children }) => children.map(({ type }) => type))).toEqual([
          ['inlineCode'],
          ['text'],
        ]);
      }),
      RUNS(500),
    );
  });

  it('stays in its fence, exactly', () => {
    fc.assert(
      fc.property(hostile, (text) => {
        const [block, after] = parse(`${fence(`${text}.\n`, 'diff')}\n\nafter`).children;
        expect([block.value, textOf(after)]).toEqual([`${text.replaceAll('\0', '\ufffd')}.`, 'after']);
      }),
      RUNS(500),
    );
  });
});

describe('a review full of hostile text', () => {
  const options = { maxBytes: 60_000, repositoryUrl: REPOSITORY_URL, takesCommands: true };

  it('pings no one, links nowhere else, and keeps its folds and footer', () => {
    fc.assert(
      fc.property(hostileReview, fc.constantFrom(renderComment, renderSummary), ({ review }, render) => {
        const tree = expectHarmless(render(review, options));
        const tags = nodesOf(tree, 'html').map(({ value }) => value);
        const folds = tags.filter((tag) => tag.includes('details>')).map((tag) => tag[1]);
        expect(folds.join('')).toMatch(/^(d\/)*$/);
        const titles = nodesOf(tree, 'heading').filter(({ depth }) => depth !== 4);
        expect(titles).toEqual([tree.children[0]]);
        expect(textOf(tree.children.at(-1))).toMatch(/^<sub>issuegate.*<\/sub>$/s);
      }),
      RUNS(120),
    );
  });

  it('is as harmless in a comment on a line', () => {
    fc.assert(
      fc.property(hostileReview, hostile, ({ review }, text) => {
        for (const requirement of review.requirements.slice(0, 5)) expectHarmless(renderUnmetComment(requirement));
        const suggestion = renderSuggestion({ path: 'a', start: 1, end: 1, lines: [text] }, 0, 2);
        const languages = (markdown) => nodesOf(expectHarmless(markdown), 'code').map(({ lang }) => lang);
        expect(languages(suggestion)).toEqual(['suggestion']);
        expect(languages(renderSuperseded(suggestion))).toEqual(['text']);
      }),
      RUNS(100),
    );
  });

  it('gives a commit status that GitHub accepts', () => {
    fc.assert(
      fc.property(hostileReview, ({ review }) => {
        expect(headline({ ...review, reason: review.reason?.repeat(30) })).toMatch(/^[^\n\r\ud800-\udfff]{1,140}$/);
      }),
      RUNS(200),
    );
  });

  it('cannot move the cursor or issue a workflow command in a terminal', () => {
    fc.assert(
      fc.property(hostileReview, fc.boolean(), fc.integer({ min: 0, max: 60 }), ({ review }, colour, width) => {
        const output = renderTerminal(review, { colour, width });
        const plain = colour ? output.replace(new RegExp(`${'\u001b'}\\[\\d+m`, 'g'), '') : output;
        expect(plain).toBe(stripVTControlCharacters(plain));
        expect(plain).not.toMatch(/[^\P{Cc}\n\t]|\u202e/u);
        expect(output).not.toMatch(/^\s*::|##\[/m);
      }),
      RUNS(300),
    );
  });
});
