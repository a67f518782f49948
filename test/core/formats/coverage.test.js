import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readReport } from '../../../src/core/formats/read.js';
import { totalsOf } from '../../../src/core/formats/report.js';

function hits(text) {
  const { files } = readReport(text);
  return Object.fromEntries([...files].map(([path, lines]) => [path, Object.fromEntries(lines)]));
}

describe('lcov', () => {
  const text = [
    'TN:\nSF:C:\\shop\\a.js\nFN:1,f\nDA:1,0\nDA:2,9007199254740993,c2hh\nDA:3,0\nBRDA:1,0,0,-\nLF:99\nend_of_record',
    'SF:empty.js\nVER:2\nend_of_record',
    'SF:C:\\shop\\a.js\nDA:1,1e+21\nDA:2,0\nend_of_record',
  ].join('\n');

  it('merges repeated files, and passes over checksums and other records', () => {
    expect(hits(text)).toEqual({ 'C:\\shop\\a.js': { 1: true, 2: true, 3: false }, 'empty.js': {} });
  });

  it('counts files that have no lines, and ignores LF', () => {
    expect(totalsOf(readReport(text))).toEqual({ files: 2, linesFound: 3, linesHit: 2 });
  });
});

describe('Cobertura', () => {
  const text = `<!DOCTYPE coverage SYSTEM "coverage-04.dtd"><coverage lines-valid="99">
    <sources><source>--source</source><source>
      /ci/shop/src </source><source/></sources>
    <packages><package><classes>
      <class filename="Cart.java">
        <methods><method><lines><line number="9" hits="1"/></lines></method></methods>
        <lines><line number="1" hits="0"/><line number="2" hits="0"><conditions/></line></lines>
      </class>
      <class filename="Cart.java"><lines><line number="2" hits="4294967296"/></lines></class>
      <class filename="Priced.java"><lines/></class>
    </classes></package></packages></coverage>`;

  it("reads a class's own lines and merges classes that share a file", () => {
    expect(hits(text)).toEqual({ 'Cart.java': { 1: false, 2: true }, 'Priced.java': {} });
  });

  it('trims source roots and drops junk', () => {
    expect(readReport(text).sourceRoots).toEqual(['/ci/shop/src']);
  });
});

describe('JaCoCo', () => {
  it('joins package and file, through groups, and takes a partly covered line as hit', () => {
    const text = `<!DOCTYPE report PUBLIC "-//JACOCO//DTD Report 1.1//EN" "report.dtd"[]><report>
      <group name="core"><package name="org/shop">
        <sourcefile name="Cart.java"><line nr="1" mi="3" ci="1"/><line nr="2" mi="3" ci="0"/>
          <counter type="LINE" missed="50" covered="50"/></sourcefile>
        <sourcefile name="shop/Tax.ps1"/>
      </package></group>
      <package name=""><sourcefile name="Main.java"><line nr="4" mi="1"/></sourcefile></package></report>`;
    expect(hits(text)).toEqual({
      'org/shop/Cart.java': { 1: true, 2: false },
      'org/shop/Tax.ps1': {},
      'Main.java': { 4: false },
    });
  });
});

describe('Go', () => {
  it('expands blocks, merges repeats and accepts joined profiles', () => {
    const text =
      'mode: count\nm/a.go:6.1,6.9 0 0\nm/a.go:2.5,3.2 1 7\nm/a.go:3.2,4.2 1 0\nmode: count\nm/a.go:2.5,3.2 1 0';
    expect(hits(text)).toEqual({ 'm/a.go': { 2: true, 3: true, 4: false, 6: false } });
  });

  it('marks a line as hit exactly when some block on it ran', () => {
    const block = fc.tuple(fc.integer({ min: 1, max: 30 }), fc.nat(6), fc.nat(1));
    const property = fc.property(fc.array(block, { minLength: 1 }), (blocks) => {
      const expected = {};
      for (const [start, extra, count] of blocks) {
        for (let line = start; line <= start + extra; line++) expected[line] ||= count > 0;
      }
      const records = blocks.map(([start, extra, count]) => `a.go:${start}.1,${start + extra}.2 1 ${count}`);
      expect(hits(['mode: set', ...records].join('\n'))).toEqual({ 'a.go': expected });
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('istanbul', () => {
  const from = (line, last = line) => ({ start: { line, column: 0 }, end: { line: last, column: null } });
  const file = {
    statementMap: { 0: from(1), 1: from(1), 2: from(3, 6), 3: from(null) },
    s: { 0: 2, 1: 0, 2: 0, 3: 1 },
  };

  it.each([
    ['plain', file],
    ['wrapped', { data: file }],
  ])('reads the start line of each statement in a %s entry', (_, entry) => {
    expect(hits(JSON.stringify({ '/shop/a.js': entry }))).toEqual({ '/shop/a.js': { 1: true, 3: false } });
  });
});
