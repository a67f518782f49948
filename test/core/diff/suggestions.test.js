import fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { expect, test } from 'vitest';
import { toSuggestions } from '../../../src/core/diff/suggestions.js';
import { renderSuggestion } from '../../../src/core/render/inline.js';
import { makeRepository } from '../../support/repository.js';
import { openLocalChange } from '../../../src/adapters/workspace/change.js';

/** Each case is `[base, head, patched]`, null for no file. Git makes both diffs, for all cases at once. */
async function diffsOf(cases) {
  const { root, commit } = makeRepository({});
  const files = (stage) =>
    Object.fromEntries(
      cases.flatMap((texts, index) =>
        texts[stage] === null && (stage === 0 || texts[stage - 1] === null) ? [] : [[`${index}.txt`, texts[stage]]],
      ),
    );
  const commits = [0, 1, 2].map((stage) => commit(files(stage)));
  const [pullRequest, patch] = await Promise.all(
    [0, 1].map(async (stage) => {
      const change = await openLocalChange(root, { base: commits[stage], head: commits[stage + 1] });
      change.close();
      return change.files;
    }),
  );
  return cases.map((_, index) => {
    const own = (all) => all.filter(({ path }) => path === `${index}.txt`);
    return { pullRequest: own(pullRequest), patch: own(patch) };
  });
}

/** As GitHub does it: each comment must sit in one hunk, and its fenced block replaces its lines. */
function applyOnGitHub(head, suggestions, hunks) {
  const lines = head.split('\n');
  let limit = Infinity;
  for (const suggestion of suggestions.toSorted((a, b) => b.start - a.start)) {
    const { start, end } = suggestion;
    expect(start).toBeLessThanOrEqual(end);
    expect(end, 'a batch may not overlap').toBeLessThan(limit);
    expect(hunks.some(({ newStart, newLines }) => start >= newStart && end < newStart + newLines)).toBe(true);
    limit = start;
    const body = renderSuggestion(suggestion, 0, suggestions.length).replace(/\r\n?/g, '\n');
    const blocks = fromMarkdown(body).children.filter(({ lang }) => lang === 'suggestion');
    expect(blocks).toHaveLength(1);
    lines.splice(start - 1, end - start + 1, ...(blocks[0].value === '' ? [] : blocks[0].value.split('\n')));
  }
  return lines.join('\n');
}

const line = fc.oneof(
  fc.constantFrom(
    '',
    '',
    '  ',
    '\tx',
    '```',
    '````suggestion',
    '~~~',
    '`a`',
    '-- x',
    '++ y',
    '\\ z',
    '@@ -1 +1 @@',
    '<!--',
    'é 日本',
  ),
  fc.nat(999).map((number) => `line ${number}`),
);
const changes = fc.array(fc.tuple(fc.nat(20), fc.nat(2), fc.array(line, { maxLength: 3 })), {
  minLength: 1,
  maxLength: 4,
});
const changed = (lines, splices) =>
  splices.reduce((all, [at, drop, add]) => all.toSpliced(at % (all.length + 1), drop, ...add), lines);
const scenario = fc
  .tuple(
    fc.array(line, { maxLength: 20 }),
    changes,
    changes,
    fc.constantFrom('\n', '\n', '\n', '\r\n'),
    fc.array(fc.nat(5), { minLength: 3, maxLength: 3 }),
  )
  .map(([base, byAuthor, byPatch, ending, finals]) => {
    const head = changed(base, byAuthor);
    return [base, head, changed(head, byPatch)].map(
      (lines, stage) => lines.join(ending) + (finals[stage] ? ending : ''),
    );
  });

test('applying the suggestions gives the verified file byte for byte', async () => {
  const cases = fc.sample(scenario, { seed: 4, numRuns: 1200 });
  const diffs = await diffsOf(cases);
  const offered = cases.flatMap(([, head, patched], index) => {
    const { patch, pullRequest } = diffs[index];
    const suggestions = toSuggestions(patch, pullRequest);
    if (suggestions.length === 0) return [];
    expect(applyOnGitHub(head, suggestions, pullRequest[0].hunks), JSON.stringify(cases[index])).toBe(patched);
    return suggestions;
  });
  // Offering nothing would satisfy the property too.
  expect(offered.length).toBeGreaterThan(400);
  expect(offered.some(({ lines }) => lines.length === 0)).toBe(true);
  expect(offered.some(({ lines }) => lines.includes('```'))).toBe(true);
});

test('what is suggested, and what is left to the patch', async () => {
  const numbered = (count, word = () => 'line') =>
    Array.from({ length: count }, (_, index) => `${word(index)} ${index}\n`).join('');
  const alternate = (count) => numbered(count, (index) => (index % 2 ? 'new' : 'line'));
  const table = {
    'a replacement': [['', 'a\nb\n', 'a\nc\n'], [[2, 2, ['c']]]],
    'a deletion': [['', 'a\nb\n', 'a\n'], [[2, 2, []]]],
    'an insertion': [['', 'a\nb\n', 'a\nx\nb\n'], [[1, 1, ['a', 'x']]]],
    'insertions around the first line': [['', 'a\nb\n', 'x\na\ny\nb\n'], [[1, 1, ['x', 'a', 'y']]]],
    'a line made blank': [['', 'a\nb\nc\n', 'a\n\nc\n'], [[1, 2, ['a', '']]]],
    'far from a missing final newline': [['', `${numbered(9)}z`, `x\n${numbered(9)}z`], [[1, 1, ['x', 'line 0']]]],
    'a last line without a newline': [['', 'a\nb', 'a\nc'], []],
    CRLF: [['', 'a\r\nb\r\n', 'a\r\nc\r\n'], []],
    'a BOM': [['', '\ufeffa\n', '\ufeffb\n'], []],
    'a new file': [[null, null, 'only in the patch\n'], []],
    'a deleted file': [['', 'gone after the patch\n', null], []],
    'an emptied file': [['', 'a\n', ''], []],
    'an untouched file': [['a\n', 'a\n', 'b\n'], []],
    'one edit outside the hunks': [[numbered(20), `a\n${numbered(20)}`, `b\n${numbered(19)}`], []],
    '31 edits': [['', numbered(62), alternate(62)], []],
  };
  const diffs = await diffsOf([...Object.values(table).map(([texts]) => texts), ['', numbered(60), alternate(60)]]);
  const suggested = diffs.map(({ patch, pullRequest }) => toSuggestions(patch, pullRequest));
  for (const [index, [name, [, expected]]] of Object.entries(table).entries())
    expect(
      suggested[index].map(({ start, end, lines }) => [start, end, lines]),
      name,
    ).toEqual(expected);
  expect(suggested.at(-1)).toHaveLength(30);
  // One file that cannot be suggested withholds the others.
  expect(toSuggestions([...diffs[0].patch, ...diffs[9].patch], diffs[0].pullRequest)).toEqual([]);
});
