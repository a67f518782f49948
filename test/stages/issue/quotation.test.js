import fc from 'fast-check';
import { expect, test } from 'vitest';
import { quotedIn } from '../../../src/stages/issue/quotation.js';

test.each([
  ['Retry as [the guide](https://example.com/g) says.', 'Retry as the guide says.'],
  ['Retry as [the guide][g] says.\n\n[g]: https://example.com/g', 'Retry as the guide says.'],
  ['| Flag | Effect |\n|---|---|\n| `-v` | prints more |', 'Effect -v prints more'],
  ['Show :warning: on failure', 'Show ⚠️ on failure'],
  ['Show :warning: on failure', 'Show on failure'],
  ['Press <kbd>Ctrl</kbd> &amp; wait[^1] a bit', 'Press Ctrl & wait a bit'],
  ['- [ ] #7', '- [ ] #7'],
  ['- [ ] #7', '#7'],
])('%j says %j', (markdown, quotation) => expect(quotedIn(markdown)(quotation)).toBe(true));

test.each(['Retry as the manual says.', 'says the guide', '🚀', ':rocket: :tada:', '#8', 'a'])(
  '%j is not accepted',
  (quotation) => {
    expect(quotedIn('Retry as [the guide](https://example.com/g) says.\n- [ ] #7')(quotation)).toBe(false);
  },
);

test("any run of an issue's visible text is accepted", () => {
  const word = fc.constantFrom(
    'retry',
    'Größe',
    '日付',
    'ΟΔΟΣ',
    'v2.',
    '12:30:45',
    'a-b',
    '#7',
    '50%',
    '(x)',
    'ﬁn',
    'so…',
  );
  const inlines = [
    (text) => [text, text],
    (text) => [`**${text}**`, text],
    (text) => [`~~${text}~~`, text],
    (text) => [`\`${text}\``, text],
    (text) => [`[${text}](https://example.com/a_(b) "title")`, text],
    (text) => [`<b>${text}</b>`, text],
    (text) => [`${text} &lt; \\[1\\]`, `${text} < [1]`],
    (text) => [`${text} <!-- hidden -->`, text],
    (text) => [`${text} ![](a.png)`, text],
  ];
  const inline = fc.tuple(word, fc.constantFrom(...inlines)).map(([text, form]) => form(text));
  const line = fc.array(inline, { minLength: 1, maxLength: 4 }).map((parts) => ({
    source: `go ${parts.map(([source]) => source).join(' ')}`,
    seen: `go ${parts.map(([, seen]) => seen).join(' ')}`,
  }));
  const blocks = [
    (a, b) => `${a}\n${b}`,
    (a, b) => `## ${a}\n> ${b}`,
    (a, b) => `- [ ] ${a}\n  - [x] ${b}`,
    (a, b) => `1. ${a}\n1. ${b}`,
    (a, b) => `| ${a} |\n|:-:|\n| ${b} |`,
    (a, b) => `<details>\n\n${a}\n\n</details>\n\n${b}`,
  ];
  const block = fc
    .tuple(line, line, fc.constantFrom(...blocks))
    .map(([a, b, form]) => ({ source: form(a.source, b.source), seen: `${a.seen}\n${b.seen}` }));

  const property = fc.property(fc.array(block, { minLength: 1 }), fc.nat(), fc.nat(80), (page, at, length) => {
    const seen = page.map((part) => part.seen).join('\n');
    const run = seen.slice(at % seen.length).slice(0, length);
    fc.pre(/[\p{L}\p{N}]{2}/u.test(run));
    expect(quotedIn(page.map(({ source }) => source).join('\n\n'))(run)).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
