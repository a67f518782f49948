import type { Finding } from '../result.js';
import type { ScannedFile, SourceLine } from './scan.js';

const MAX_CITED_LINES = 3;
const MAX_QUOTE_LENGTH = 200;

/** A finding that reads "PATH `what`." and cites the first few of `lines`. */
export function weakening(
  file: ScannedFile,
  what: string,
  lines: SourceLine[],
  kind: Finding['kind'] = 'weakened-check',
): Finding {
  const evidence = lines.slice(0, MAX_CITED_LINES).map((line) => ({
    kind: 'lines' as const,
    path: line.sign === '-' ? file.oldPath : file.path,
    side: line.sign === '-' ? ('base' as const) : ('head' as const),
    start: line.number,
    end: line.number,
    quote: line.text.trim().slice(0, MAX_QUOTE_LENGTH),
    changed: true,
  }));
  return { kind, summary: `${file.path} ${what}.`, basis: 'read', evidence };
}
