import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { readReport } from '../../../src/core/formats/read.js';
import { summarise } from '../../../src/core/formats/summary.js';
import { runCli } from '../../support/bundle.js';

const folder = mkdtempSync(join(tmpdir(), 'inspect-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const LCOV = 'SF:a.js\nDA:1,1\nDA:2,1\nDA:3,0\nend_of_record\n';

it('prints the format and totals, whatever the file is called', async () => {
  const { exitCode, json } = await runCli(['inspect', saved('junit.xml', LCOV), '--json']);
  expect(exitCode).toBe(0);
  expect(json).toEqual({ format: 'lcov', totals: { files: 1, linesFound: 3, linesHit: 2 } });
});

it('shows failures from standard input as inert text, and exits 0', async () => {
  const input = '<testsuite><testcase name="::error::x"><failure message="##[group]y"/></testcase></testsuite>';
  const { exitCode, stdout } = await runCli(['inspect', '-'], { input });
  expect(exitCode).toBe(0);
  expect(stdout).toBe('junit: 0 passed, 1 failed, 0 skipped\n\nFailed:\n  : :error::x: ## [group]y');
});

it('exits 2 with the cause for a malformed, missing or oversized file', async () => {
  const huge = saved('huge.xml', '');
  truncateSync(huge, 3 * 1024 ** 3);
  const causes = {
    [saved('cut.xml', '<testsuite>')]: 'unclosed tag',
    [join(folder, 'absent')]: 'no such file',
    [huge]: '128 MiB',
  };
  for (const [path, cause] of Object.entries(causes)) {
    const { exitCode, stderr, json } = await runCli(['inspect', path, '--json']);
    expect(exitCode).toBe(2);
    expect(stderr).toContain(cause);
    expect(json.error).toContain(path);
  }
});

it.each([
  [LCOV, 'lcov: 2 of 3 lines covered (66.6%) in 1 file\n\nMost lines uncovered:\n  1 of 3 in a.js'],
  ['mode: set', 'gocover: 0 of 0 lines covered in 0 files'],
  ['<testsuites/>', 'junit: 0 passed, 0 failed, 0 skipped\nNo test ran, so this is no evidence of passing.'],
  [
    '[{"filePath":"a.js","messages":[{"ruleId":"eqeqeq","line":2,"message":"Use ===."}]}]',
    'eslint: 1 finding, 0 suppressed\n\nFindings:\n  a.js:2 eqeqeq Use ===.',
  ],
])('summarises %j', (text, summary) => {
  expect(summarise(readReport(text))).toBe(summary);
});

it('lists ten items and counts the rest', () => {
  const report = readReport(`<checkstyle>${'<error message="m"/>'.repeat(13)}</checkstyle>`);
  expect(summarise(report).split('\n').slice(3)).toEqual([...Array(10).fill('  m'), '  and 3 more']);
});
