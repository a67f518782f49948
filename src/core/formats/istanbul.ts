import { z } from 'zod';
import { isObject, validated } from './json.js';
import { type CoverageReport, type LineHits, linesOf, recordLine } from './report.js';

const FORMAT = 'istanbul JSON';
const table = z.custom<Record<string, unknown>>(isObject, 'expected an object');
const fileSchema = z.object({ statementMap: table, s: table });
// A source map can leave a statement with no position, and a merge can leave it with no count.
const statementSchema = z.object({ start: z.object({ line: z.int().nonnegative().nullish() }) });
const countSchema = z.number().nullable();

export function readIstanbul(document: Record<string, unknown>): CoverageReport {
  const files = new Map<string, LineHits>();
  for (const [path, entry] of Object.entries(document)) {
    const { statementMap, s: counts } = validated(fileSchema, unwrapCoverage(entry), FORMAT);
    const lines = linesOf(files, path);
    for (const id of Object.keys(statementMap)) {
      const { line } = validated(statementSchema, statementMap[id], FORMAT).start;
      const count = validated(countSchema, counts[id], FORMAT) ?? 0;
      if (typeof line === 'number') recordLine(lines, line, count > 0);
    }
  }
  return { kind: 'coverage', format: 'istanbul', files, sourceRoots: [] };
}

/** Some versions of Jest wrap a file's coverage in `data`. */
export function unwrapCoverage(entry: unknown): unknown {
  return isObject(entry) && isObject(entry.data) ? entry.data : entry;
}
