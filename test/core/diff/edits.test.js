import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parseEdits, replaceLines } from '../../../src/core/diff/edits.js';
import { applyEdits } from '../../../src/stages/repair/draft.js';
import { openLocalChange } from '../../../src/adapters/workspace/change.js';
import { create, edit } from '../../stages/repair/edits.js';
import { makeRepository } from '../../support/repository.js';

describe('reading a reply', () => {
  const block = '<<<<<<< SEARCH\nold\n=======\nnew\n>>>>>>> REPLACE';
  const expected = { kind: 'replace', path: 'src/a.js', search: ['old'], replace: ['new'] };

  test.each([
    ['plain', `src/a.js\n${block}`],
    ['after an explanation', `Here is the fix.\n\nsrc/a.js\n${block}\nDone.`],
    ['in a fence', `src/a.js\n\`\`\`js\n${block}\n\`\`\``],
    ['with the path inside the fence', `\`\`\`\nsrc/a.js\n${block}\n\`\`\``],
    ['with a decorated path', `### File: **\`./src/a.js\`**:\n${block}`],
    ['with CRLF and a BOM', `\ufeffsrc/a.js\n${block}\n`.replaceAll('\n', '\r\n')],
  ])('%s', (_, reply) => {
    expect(parseEdits(reply).edits).toEqual([expected]);
  });

  test('a second block goes to the same file', () => {
    expect(parseEdits(`src/a.js\n${block}\n\n${block}`).edits).toEqual([expected, expected]);
  });

  test('longer markers let a block hold the usual divider', () => {
    const reply = 'a.rst\n<<<<<<<<<<<< SEARCH\nChanges\n=======\n============\nHistory\n=======\n>>>>>>>>>>>> REPLACE';
    expect(parseEdits(reply).edits).toMatchObject([
      { search: ['Changes', '======='], replace: ['History', '======='] },
    ]);
  });

  test.each([
    ['cut off', 'a.js\n<<<<<<< SEARCH\nold\n=======\nne'],
    ['cut off', `a.js\n<<<<<<< SEARCH\nold\n=======\nnew\n${block}`],
    ['names no file', block],
    ['no opening line', 'a.js\nold\n=======\nnew\n>>>>>>> REPLACE'],
    ['between its two halves', 'a.js\n<<<<<<< SEARCH\nold\n>>>>>>> REPLACE'],
    ['more than once', edit('a.rst', 'Changes\n=======', 'History')],
    ['over 200 edits', edit('a.js', 'old', 'new').repeat(201)],
  ])('refuses a reply: %s', (problem, reply) => {
    expect(parseEdits(reply).problem).toContain(problem);
  });
});

describe('replacing lines', () => {
  test.each([
    ['LF', 'a\nb\nc\n', ['b'], ['x', 'y'], 'a\nx\ny\nc\n'],
    ['CRLF', 'a\r\nb\r\nc\r\n', ['b'], ['x', 'y'], 'a\r\nx\r\ny\r\nc\r\n'],
    ['mixed endings', 'a\nb\r\nc\nd\r\n', ['b', 'c'], ['b', 'x'], 'a\nb\r\nx\nd\r\n'],
    ['no final newline', 'a\nb', ['b'], ['b', 'c'], 'a\nb\nc'],
    ['a BOM', '\ufeffa\nb\n', ['a'], ['x'], '\ufeffx\nb\n'],
    ['a deletion', 'a\nb\nc\n', ['b'], [], 'a\nc\n'],
    ['replacement patterns', 'a\n', ['a'], ['$& $1'], '$& $1\n'],
    [
      'too little indentation',
      '    if a:\n\n        b\n',
      ['if a:', '', '    b'],
      ['if c:', '', '    d'],
      '    if c:\n\n        d\n',
    ],
    ['too much indentation', 'if a:\n  b\n', ['\tif a:', '\t  b'], ['\tif a:', '\t  c'], 'if a:\n  c\n'],
    ['an exact match beside a shifted one', 'a\n  a\n', ['  a'], ['  b'], 'a\n  b\n'],
    ['a whole short file', 'a\r\nb\r\n', [], ['c'], 'c\r\n'],
  ])('%s', (_, text, search, replace, expected) => {
    expect(replaceLines(text, search, replace)).toEqual({ text: expected });
  });

  test.each([
    ['more than one place', 'a\na\na\n', ['a', 'a'], ['b']],
    ['more than one place', ' a\n  a\n', ['a'], ['b']],
    ['not in the file', 'if a:\n    b\n', ['if a:', 'b'], ['c']],
    ['not in the file', 'total = 10\n', ['total = 1'], ['c']],
    ['not in the file', '', [''], ['c']],
    ['too long to replace whole', 'a\n'.repeat(201), [], ['b']],
    ['stands in for code', 'a\n', ['a'], ['b', '  // ... rest of the function']],
    ['stands in for code', 'a\n', ['a'], ['# existing code unchanged']],
  ])('refuses: %s', (problem, text, search, replace) => {
    expect(replaceLines(text, search, replace).problem).toContain(problem);
  });

  test('a miss shows the nearest real lines', () => {
    const text = `${'filler\n'.repeat(50)}return price * quantity;\n${'padding\n'.repeat(50)}`;
    expect(replaceLines(text, ['return price * qty;'], []).problem).toMatch(
      /:\nfiller\nfiller\nreturn price \* quantity;\npadding\npadding$/,
    );
  });
});

test('edits apply all or nothing, and only to text files inside the tree', async () => {
  const repository = makeRepository({
    'src/a.js': 'one\n',
    'old.js': 'x\n',
    'logo.png': '\0',
    'latin.txt': Buffer.from([0xe9, 10]),
  });
  symlinkSync('src', join(repository.root, 'link'));
  repository.commit({});
  const change = await openLocalChange(repository.root, { base: 'main', head: 'main' });
  onTestFinished(() => change.close());
  const apply = (reply) => applyEdits(change.head, parseEdits(reply).edits);

  const patch = await apply(
    `${edit('src/a.js', 'one', 'two')}${edit('src/a.js', 'two', 'three')}${create('src/b c.js', 'new')}DELETE FILE: old.js`,
  );
  expect(Object.fromEntries(patch.files)).toEqual({ 'src/a.js': 'three\n', 'src/b c.js': 'new\n', 'old.js': null });
  expect(await patch.tree.paths()).toEqual(['latin.txt', 'link', 'logo.png', 'src/a.js', 'src/b c.js']);

  const refused = {
    '../outside.js': 'plain path',
    '/absolute.js': 'plain path',
    '.git/config': 'plain path',
    'src/.GIT/config': 'plain path',
    'src\\b.js': 'plain path',
    link: 'symlink',
    'link/b.js': 'clashes',
    src: 'clashes',
    'SRC/A.js': 'clashes',
    'logo.png': 'binary',
    'latin.txt': 'not UTF-8',
  };
  for (const [path, problem] of Object.entries(refused))
    expect(await apply(edit('src/a.js', 'one', 'two') + create(path, 'x'))).toEqual({
      problem: expect.stringContaining(problem),
    });
  expect((await apply(edit('absent.js', 'a', 'b'))).problem).toContain('no such file');
  expect((await apply(edit('src/a.js', 'one', 'one'))).problem).toContain('change nothing');
});
