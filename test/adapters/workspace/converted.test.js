import { expect, test } from 'vitest';
import { addedLines, removedLines } from '../../../src/core/diff/parse.js';
import { confirmCitation } from '../../../src/stages/audit/citation.js';
import { listingOf } from '../../../src/stages/context/listing.js';
import { applyEdits } from '../../../src/stages/repair/draft.js';
import { makeChange } from '../../support/repository.js';

const cite = (change, path, quote) => confirmCitation({ path, quote, start: 1, end: 1, removed: false }, change);
const little = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

test.each([
  ['UTF-16LE', little],
  ['UTF-16BE', (text) => little(text).swap16()],
])('a change in a %s file is read and can be cited, but not patched', async (_, encode) => {
  const sql = (limit) => ({ 'q.sql': encode(`-- Größe\r\nSELECT TOP ${limit} *\r\nFROM a\r\n`) });
  const change = await makeChange(sql(5), sql(10));
  expect(addedLines(change.files[0])).toMatchObject([{ newLine: 2, text: 'SELECT TOP 10 *\r' }]);
  expect(await cite(change, 'q.sql', 'TOP 10')).toMatchObject({ isComment: false, lines: { start: 2, changed: true } });
  const edit = { kind: 'replace', path: 'q.sql', search: ['FROM a'], replace: ['FROM b'] };
  expect((await applyEdits(change.head, [edit])).problem).toContain('cannot be edited');
});

const notebook = (line, plots, indent = 1) => {
  const outputs = plots.map((plot) => ({ data: { 'image/png': plot.repeat(900_000) } }));
  const cells = [
    { cell_type: 'markdown', source: ['Rounds the mean'] },
    { cell_type: 'code', outputs, source: ['plot()'] },
    { cell_type: 'code', outputs: [], source: ['# TODO drop "outliers"\n', line] },
  ];
  return JSON.stringify({ cells }, null, indent);
};

test.each([1, 0])("a notebook with indent %d is judged by its cells' code", async (indent) => {
  const head = notebook('x = median("a")', 'abcdef'.split(''), indent);
  const change = await makeChange({ 'n.ipynb': notebook('x = mean("a")', ['g', 'h'], indent) }, { 'n.ipynb': head });
  const [file] = change.files;
  const code = (lines) => lines.map(({ text }) => text).filter(Boolean);
  expect([code(removedLines(file)), code(addedLines(file))]).toEqual([['x = mean("a")'], ['x = median("a")']]);
  expect(listingOf(file).length).toBeLessThan(1000);
  const { lines, isComment } = await cite(change, 'n.ipynb', 'x = median("a")');
  expect(isComment).toBe(false);
  if (indent) expect(head.split('\n')[lines.start - 1]).toContain('median');
  for (const quote of ['TODO drop "outliers"', 'Rounds the mean'])
    expect((await cite(change, 'n.ipynb', quote)).isComment).toBe(true);
});

test('a damaged notebook is shown as it is', async () => {
  const { files } = await makeChange({ 'n.ipynb': notebook('a', []) }, { 'n.ipynb': '{ "cells": [\n' });
  expect(addedLines(files[0]).map(({ text }) => text)).toEqual(['{ "cells": [']);
});
