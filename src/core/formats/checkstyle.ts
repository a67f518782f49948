import { isParseFailure, lintFinding, type LintFinding } from './report.js';
import type { XmlReader } from './xml.js';

export function checkstyleReader(): XmlReader {
  const findings: LintFinding[] = [];
  const crashes: LintFinding[] = [];
  let file: string | undefined;
  return {
    open(name, attributes) {
      if (name === 'file') file = attributes.name;
      // Every finding is called `error`, whatever its severity.
      if (name === 'error') {
        findings.push(lintFinding(file, Number(attributes.line), attributes.source, attributes.message ?? ''));
      }
      if (name === 'exception') crashes.push(lintFinding(file, null, null, 'The linter crashed on this file.'));
    },
    close(name) {
      if (name === 'file') file = undefined;
    },
    finish() {
      const fatal = [...crashes, ...findings.filter(isParseFailure)];
      return { kind: 'lint', format: 'checkstyle', findings, suppressed: 0, fatal };
    },
  };
}
