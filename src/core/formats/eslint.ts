import { z } from 'zod';
import { validated } from './json.js';
import { lintFinding, type LintReport } from './report.js';

const FORMAT = 'ESLint JSON';
const fileSchema = z.object({
  filePath: z.string(),
  messages: z.array(z.unknown()),
  suppressedMessages: z.array(z.unknown()).nullish(),
});
const messageSchema = z.object({
  ruleId: z.string().nullish(),
  message: z.string().nullish(),
  line: z.number().nullish(),
  fatal: z.boolean().nullish(),
});

export function readEslint(results: unknown[]): LintReport {
  const report: LintReport = { kind: 'lint', format: 'eslint', findings: [], suppressed: 0, fatal: [] };
  for (const result of results) {
    const { filePath, messages, suppressedMessages } = validated(fileSchema, result, FORMAT);
    report.suppressed += suppressedMessages?.length ?? 0;
    for (const entry of messages) {
      const { ruleId, message, line, fatal } = validated(messageSchema, entry, FORMAT);
      const finding = lintFinding(filePath, line, ruleId, message ?? '');
      report.findings.push(finding);
      if (fatal) report.fatal.push(finding);
    }
  }
  return report;
}
