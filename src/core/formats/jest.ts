import { stripVTControlCharacters as withoutColours } from 'node:util';
import { z } from 'zod';
import { validated } from './json.js';
import { type TestReport, type TestCase, testCase } from './report.js';

const FORMAT = 'Jest JSON';
const runSchema = z.object({ testResults: z.array(z.unknown()), wasInterrupted: z.boolean().default(false) });
const fileSchema = z.object({
  name: z.string(),
  status: z.string(),
  message: z.string().nullish(),
  assertionResults: z.array(
    z.object({
      ancestorTitles: z.array(z.string()),
      title: z.string(),
      status: z.string(),
      failureMessages: z.array(z.string()).nullish(),
      invocations: z.number().nullish(),
    }),
  ),
});

/** What `jest --json` writes, and Vitest's JSON reporter too. */
export function readJest(document: unknown): TestReport {
  const { testResults, wasInterrupted } = validated(runSchema, document, FORMAT);
  const cases = testResults.flatMap((result) => casesIn(validated(fileSchema, result, FORMAT)));
  return { kind: 'tests', format: 'jest', cases, aborted: wasInterrupted };
}

function casesIn({ name: file, status, message, assertionResults }: z.output<typeof fileSchema>): TestCase[] {
  const cases = assertionResults.map((test) =>
    testCase({
      suite: [file, ...test.ancestorTitles],
      name: test.title,
      file,
      outcome: test.status === 'passed' || test.status === 'failed' ? test.status : 'skipped',
      message: withoutColours(test.failureMessages?.join('\n') ?? ''),
      flaky: test.status === 'passed' && (test.invocations ?? 1) > 1,
    }),
  );
  if (status !== 'failed' || cases.some(({ outcome }) => outcome === 'failed')) return cases;
  const why = withoutColours(message ?? '').replace(/^\s*● Test suite failed to run/, '');
  return [...cases, testCase({ name: file, file, outcome: 'failed', message: why, loadFailure: true })];
}
