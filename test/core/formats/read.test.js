import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MAX_REPORT_BYTES } from '../../../src/core/formats/limits.js';
import { readReport } from '../../../src/core/formats/read.js';

const xml = (body) => `<?xml version="1.0"?>\n${body}\n`;
const json = (value) => JSON.stringify(value, null, 1);
const cobertura = (line) =>
  `<coverage><packages><class filename="a"><lines>${line}</lines></class></packages></coverage>`;
const SAMPLES = {
  junit: xml('<testsuite name="é">\n<testcase name="a"><failure>one\ntwo</failure></testcase>\n</testsuite>'),
  cobertura: xml(cobertura('<line number="1" hits="1"/>')),
  jacoco: xml('<report><package name="p"><sourcefile name="A"><line nr="1" ci="1"/></sourcefile></package></report>'),
  checkstyle: xml('<checkstyle><file name="a"><error line="1" message="m"/></file></checkstyle>'),
  lcov: 'SF:a.js\nDA:1,1\nend_of_record\n',
  gocover: 'mode: set\na.go:1.1,2.2 1 1\n',
  istanbul: json({ a: { statementMap: { 0: { start: { line: 1 } } }, s: { 0: 1 } } }),
  sarif: json({ version: '2.1.0', runs: [{ tool: { driver: {} }, results: [{ message: { text: '"[' } }] }] }),
  eslint: json([{ filePath: 'a', messages: [{ message: 'm' }] }]),
};

describe.each(Object.entries(SAMPLES))('%s', (format, text) => {
  it('is recognised by content', () => {
    expect(readReport(text).format).toBe(format);
  });

  it('reads the same with a byte-order mark, CRLF and blank lines around it', () => {
    expect(readReport(`\uFEFF\r\n${text.replaceAll('\n', '\r\n')}\r\n\r\n`)).toEqual(readReport(text));
  });

  it('is refused when cut off', () => {
    expect(readReport(text.slice(0, -4)).kind).toBe('unreadable');
  });

  it('is refused as UTF-16, by name', () => {
    expect(readReport(Buffer.from(`\uFEFF${text}`, 'utf16le').toString()).cause).toContain('UTF-16');
  });

  it('never throws when damaged', () => {
    const junk = fc.constantFrom('', '<', '"', '{', ']', 'null', '-1', '1e999', '&', ':', '\n', '__proto__');
    const property = fc.property(fc.nat(text.length), fc.nat(12), junk, (at, length, inserted) => {
      const { kind } = readReport(text.slice(0, at) + inserted + text.slice(at + length));
      expect(['tests', 'coverage', 'lint', 'unreadable']).toContain(kind);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

it.each([
  ['an empty file', ' \n', 'empty'],
  ['a banner above the report', `> shop@1.0.0 lint\n${SAMPLES.eslint}`, 'starts with "> shop@1.0.0 lint"'],
  ['two reports in one file', SAMPLES.junit + SAMPLES.junit, 'not valid XML'],
  ['other XML', '<TestRun/>', '"TestRun"'],
  ['Clover', '<coverage><project/></coverage>', 'Clover'],
  ['another coverage root', '<coverage><file path="a"/></coverage>', 'no packages'],
  ['another report root', '<report><row/></report>', 'not valid JaCoCo'],
  ['a line with no count', cobertura('<line number="1"/>'), 'not a line number and a count'],
  ['a fractional line', cobertura('<line number="1.5" hits="1"/>'), '"1.5"'],
  ['a coverage summary', '{"total":{"lines":{"pct":"Unknown"}}}', 'coverage-final.json'],
  ['an empty object', '{}', 'empty JSON object'],
  ['other JSON', '[{"code":"F401"}]', 'any known report'],
  ['SARIF 1', '{"version":"1.0.0","runs":[{}]}', 'version 2.1'],
  ['SARIF with no runs', '{"version":"2.1.0","runs":null}', 'the tool failed'],
  ['a wrong field', '[{"filePath":"a","messages":3}]', 'messages is wrong'],
  ['lcov data outside a file', 'TN:\nDA:1,1', 'no SF record'],
  ['a garbled lcov line', 'SF:a\nDA:1,x\nend_of_record', '"1" and "x"'],
  ['a declared entity', '<!DOCTYPE a [<!ENTITY x "y">]><testsuite name="&x;"/>', 'declares entities'],
  ['an external entity', '<!DOCTYPE a [<!ENTITY % x SYSTEM "decoy.txt">%x;]><testsuite/>', 'declares entities'],
  ['an undeclared entity', '<testsuite name="&x;"/>', 'undefined entity'],
  ['deep XML', '<testsuite>'.repeat(201), '200 levels'],
  ['deep JSON', '['.repeat(201), '200 levels'],
  ['a line number out of range', 'SF:a\nDA:10000001,1\nend_of_record', 'line 10000001'],
  ['a huge Go block', 'mode: set\na.go:1.1,2000000000.1 1 1', 'spans more than 100000 lines'],
  [
    'many large Go blocks',
    `mode: set\n${Array.from({ length: 101 }, (_, index) => `${index}.go:1.1,100000.1 1 1`).join('\n')}`,
    'lines in all',
  ],
])('names the cause for %s', (_, text, cause) => {
  expect(readReport(text)).toEqual({ kind: 'unreadable', cause: expect.stringContaining(cause) });
});

it('refuses JSON with too many objects', () => {
  expect(readReport(`[${'{},'.repeat(10_000_000)}{}]`).cause).toContain('objects and arrays');
});

it('refuses a report past the size limit', () => {
  expect(readReport('x'.repeat(MAX_REPORT_BYTES + 1)).cause).toContain('128 MiB');
});
