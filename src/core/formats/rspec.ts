import { stripVTControlCharacters as withoutColours } from 'node:util';
import { z } from 'zod';
import { validated } from './json.js';
import { testCase, type TestReport } from './report.js';

const runSchema = z.object({
  examples: z.array(
    z.object({
      full_description: z.string(),
      file_path: z.string(),
      status: z.enum(['passed', 'failed', 'pending']),
      pending_message: z.string().nullish(),
      exception: z.object({ class: z.string().nullish(), message: z.string() }).optional(),
    }),
  ),
  messages: z.array(z.string()).default([]),
  summary: z.object({ errors_outside_of_examples_count: z.number().default(0) }),
});

/** What `rspec --format json` writes. */
export function readRspec(document: unknown): TestReport {
  const { examples, messages, summary } = validated(runSchema, document, 'RSpec JSON');
  const cases = examples.map(({ full_description: name, file_path: path, status, pending_message, exception }) => {
    const file = path.replace(/^\.\//, '');
    const outcome = status === 'pending' ? 'skipped' : status;
    const why = outcome === 'failed' ? `${exception?.class}: ${exception?.message.trim()}` : pending_message;
    return testCase({ suite: [file], name, file, outcome, message: withoutColours(why ?? '') });
  });
  if (summary.errors_outside_of_examples_count > 0) {
    const message = withoutColours(messages.filter((text) => /error/i.test(text)).join('\n'));
    cases.push(testCase({ name: 'An error outside of examples', outcome: 'failed', message, loadFailure: true }));
  }
  return { kind: 'tests', format: 'rspec', cases, aborted: false };
}
