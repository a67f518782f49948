import { stripVTControlCharacters } from 'node:util';
import { MAX_MESSAGE_LENGTH } from './limits.js';
import { type TestReport, type TestCase, forEachLine, testCase } from './report.js';

const POINT = /^(not )?ok\b(?: \d+)?(?: -)? ?(.*?)(?: # (skip|todo)\b.*| # time=\S*)?$/i;

/** The Test Anything Protocol, as AVA, tap and tape write it. Nested tests are read as a flat list. */
export function readTap(text: string): TestReport {
  const cases: TestCase[] = [];
  let [planned, bailed, heading] = [Infinity, false, ''];
  forEachLine(stripVTControlCharacters(text), (line) => {
    const [point, failed, own = '', directive] = POINT.exec(line.slice(0, MAX_MESSAGE_LENGTH)) ?? [];
    // In tape, a test point is one assertion, such as "should be equal". The test's name is in the comment above it.
    const name = heading && heading !== own ? `${heading} > ${own}` : own;
    const last = cases.at(-1);
    if (point) cases.push(testCase({ name, outcome: directive ? 'skipped' : failed ? 'failed' : 'passed' }));
    else if (/^1\.\.\d/.test(line)) planned = Number.parseInt(line.slice('1..'.length), 10);
    else if (line.startsWith('# ')) heading = line.slice('# '.length, MAX_MESSAGE_LENGTH).replace(/^Subtest: /, '');
    else if (line.startsWith('Bail out!')) bailed = true;
    else if (
      last?.outcome === 'failed' &&
      last.message.length < MAX_MESSAGE_LENGTH &&
      !/^(?:---|\.\.\.|#.*)$/.test(line)
    )
      last.message += `${last.message && '\n'}${line}`;
  });
  return { kind: 'tests', format: 'tap', cases, aborted: bailed || cases.length < planned };
}
