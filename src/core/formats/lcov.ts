import { excerpt, malformed } from './limits.js';
import { type CoverageReport, forEachLine, type LineHits, linesOf, lineRecorder } from './report.js';

// A checksum may follow the count.
const LINE_DATA = /^DA: *([\w.+-]*) *, *([\w.+-]*) *(?:,|$)/;

export function readLcov(text: string): CoverageReport {
  const files = new Map<string, LineHits>();
  const recorder = lineRecorder('lcov');
  let open: LineHits | undefined;
  forEachLine(text, (line) => {
    if (line.startsWith('DA:')) {
      const data = LINE_DATA.exec(line);
      if (!data) throw malformed('lcov', `${excerpt(line)} is not a line number and a count`);
      if (!open) throw malformed('lcov', `${excerpt(line)} has no SF record before it`);
      recorder.record(open, data[1], data[2]);
    } else if (line.startsWith('SF:')) {
      if (open) throw malformed('lcov', `end_of_record is missing before ${excerpt(line)}`);
      open = linesOf(files, line.slice('SF:'.length).trim());
    } else if (line === 'end_of_record') {
      open = undefined;
    }
  });
  if (open) throw malformed('lcov', 'it stops before the last end_of_record');
  if (files.size === 0) throw malformed('lcov', 'it has no SF record');
  return { kind: 'coverage', format: 'lcov', files, sourceRoots: [], ...recorder.finish() };
}
