import { readCargoMessages, isLibtest, readLibtest } from './cargo.js';
import { checkstyleReader } from './checkstyle.js';
import { coberturaReader } from './cobertura.js';
import { readEslint } from './eslint.js';
import { readGoCover } from './gocover.js';
import { readGoTest } from './gotest.js';
import { readIstanbul, unwrapCoverage } from './istanbul.js';
import { jacocoReader } from './jacoco.js';
import { readJest } from './jest.js';
import { isObject, parseJson } from './json.js';
import { junitReader } from './junit.js';
import { readLcov } from './lcov.js';
import { excerpt, MAX_REPORT_BYTES, UnreadableReportError, REPORT_TOO_LARGE } from './limits.js';
import type { Report, Unreadable } from './report.js';
import { readRspec } from './rspec.js';
import { readSarif } from './sarif.js';
import { readTap } from './tap.js';
import { encodingOf, readXml, type XmlReader } from './xml.js';

const SUPPORTED =
  'Have the tool write JUnit XML, TAP, Jest JSON, RSpec JSON, go test -json or the output of cargo test (tests); lcov, Cobertura, JaCoCo, a Go cover profile or istanbul JSON (coverage); or SARIF, Checkstyle XML, ESLint JSON or Clippy JSON (lint).';

/** A report's bytes as text. */
export function decodeReport(bytes: Buffer): string | Unreadable {
  const encoding = encodingOf(bytes);
  try {
    // Without `stream`, Node 20 decodes Windows-1252 as Latin-1.
    return new TextDecoder(encoding).decode(bytes, { stream: encoding.toLowerCase() !== 'utf-8' });
  } catch {
    return { kind: 'unreadable', cause: `It declares the unknown encoding ${encoding}. Have the tool write UTF-8.` };
  }
}

/** Reads a test, coverage or lint report, recognising its format by content. */
export function readReport(text: string): Report | Unreadable {
  if (text.length > MAX_REPORT_BYTES) return { kind: 'unreadable', cause: REPORT_TOO_LARGE };
  try {
    // Trimming also drops a byte-order mark.
    return readByContent(text.trimStart());
  } catch (error) {
    if (error instanceof UnreadableReportError) return { kind: 'unreadable', cause: error.message };
    throw error;
  }
}

function readByContent(text: string): Report {
  if (text === '')
    throw new UnreadableReportError('It is empty. Check that the tool ran to its end and wrote to this path.');
  if (text.slice(0, 16).includes('\0')) {
    throw new UnreadableReportError(
      "It is UTF-16 or binary. Write it as UTF-8 text with the tool's own output option, not with PowerShell's `>`.",
    );
  }
  if (text.startsWith('<')) return readXml(text, xmlReaderFor);
  if (/^\{.{0,2000}"Action": ?"/.test(text)) return readGoTest(text);
  if (text.startsWith('{"reason":"')) return readCargoMessages(text);
  if (/^(?:\{|\[\s*[[{\]])/.test(text)) return readJson(parseJson(text));
  if (text.startsWith('TAP version ')) return readTap(text);
  if (/^mode:[ \t]*(?:set|count|atomic)\b/.test(text)) return readGoCover(text);
  // lcov has no header, and its readers skip lines they do not know.
  if (/^[ \t]{0,16}(?:TN|SF):/m.test(text.slice(0, 4096))) return readLcov(text);
  if (isLibtest(text)) return readLibtest(text);
  const [firstLine = ''] = text.slice(0, 100).split(/[\r\n]/);
  throw new UnreadableReportError(
    `It starts with ${excerpt(firstLine)}, which is not how any known report starts. If that is a banner above the report, use the tool's own output option instead of redirecting. ${SUPPORTED}`,
  );
}

function xmlReaderFor(root: string): XmlReader {
  switch (root) {
    case 'testsuites':
    case 'testsuite':
      return junitReader();
    case 'coverage':
      return coberturaReader();
    case 'report':
      return jacocoReader();
    case 'checkstyle':
      return checkstyleReader();
    default:
      throw new UnreadableReportError(
        `It is XML whose root, ${excerpt(root)}, is not that of any known report. ${SUPPORTED}`,
      );
  }
}

function readJson(document: unknown): Report {
  if (Array.isArray(document) && (document.length === 0 || has(document[0], 'filePath'))) return readEslint(document);
  if (isObject(document)) {
    const { results, metadata, total } = document;
    if ('testResults' in document) return readJest(document);
    if ('examples' in document && 'summary' in document) return readRspec(document);
    if ('runs' in document) return readSarif(document);
    if (Array.isArray(results) && (has(results[0], 'filePath') || has(metadata, 'rulesMeta')))
      return readEslint(results);
    if (has(unwrapCoverage(Object.values(document)[0]), 'statementMap')) return readIstanbul(document);
    if (has(total, 'lines')) {
      throw new UnreadableReportError(
        'It is a coverage summary, with no data per line. Use coverage-final.json (the json reporter).',
      );
    }
    if (Object.keys(document).length === 0) {
      throw new UnreadableReportError(
        'It is an empty JSON object. Check that the coverage tool includes your source files.',
      );
    }
  }
  throw new UnreadableReportError(`It is JSON, but not in the shape of any known report. ${SUPPORTED}`);
}

function has(value: unknown, key: string): boolean {
  return isObject(value) && key in value;
}
