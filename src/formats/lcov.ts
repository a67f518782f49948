import { excerpt, malformed } from './limits.js';
import { type CoverageReport, forEachLine, type LineHits, linesOf, recordLine } from './report.js';

// A checksum may follow the count. Large counts sometimes come in exponent form.
const LINE_DATA = /^DA: *(\d+) *, *(-?\d+(?:\.\d+)?(?:e\+?\d+)?) *(?:,|$)/i;

export function readLcov(text: string): CoverageReport {
  const files = new Map<string, LineHits>();
  let open: LineHits | undefined;
  forEachLine(text, (line) => {
    if (line.startsWith('DA:')) {
      const data = LINE_DATA.exec(line);
      if (!data) throw malformed('lcov', `${excerpt(line)} is not a line number and a count`);
      if (!open) throw malformed('lcov', `${excerpt(line)} has no SF record before it`);
      recordLine(open, Number(data[1]), Number(data[2]) > 0);
    } else if (line.startsWith('SF:')) {
      if (open) throw malformed('lcov', `end_of_record is missing before ${excerpt(line)}`);
      open = linesOf(files, line.slice('SF:'.length).trim());
    } else if (line === 'end_of_record') {
      open = undefined;
    }
  });
  if (open) throw malformed('lcov', 'it stops before the last end_of_record');
  if (files.size === 0) throw malformed('lcov', 'it has no SF record');
  return { kind: 'coverage', format: 'lcov', files, sourceRoots: [] };
}
