import { copyFileSync, existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readText } from './case-file.js';
import { withRebuilt } from './rebuild.js';
import { runTests } from './test-runners.js';
import { UsageError } from './usage-error.js';

/** The ways in which a case's labels differ from what its hidden tests show. Empty when they hold. */
export async function verify(testCase) {
  if (!testCase.labels) throw new UsageError(`${testCase.name} has no hidden tests here. Drop --verify.`);
  return withRebuilt(testCase, null, async (repo) => {
    if (testCase.labels.length === 0) return templateProblems(testCase.issue, repo);
    const hidden = join(repo, basename(testCase.hiddenTests));
    if (existsSync(hidden)) return ['the audited repository contains the hidden tests'];

    const own = await runTests(testCase.language, repo);
    if (own.passed.size === 0) return [`no test ran:\n${own.output}`];
    copyFileSync(testCase.hiddenTests, hidden);
    const { passed, output } = await runTests(testCase.language, repo);
    // A failing test of the project's own would give the gap away.
    const failing = [...own.passed].filter(([, passes]) => !passes).map(([name]) => `visible test "${name}" fails`);
    return [...failing, ...testCase.labels.flatMap((label) => labelProblems(label, passed.get(label.test), output))];
  });
}

function labelProblems({ test, status }, passes, output) {
  if (passes === undefined) return [`"${test}" did not run:\n${output}`];
  return passes === (status === 'met') ? [] : [`"${test}" ${passes ? 'passes' : 'fails'}, but its label is ${status}`];
}

/** An issue has no labels only if, below its title, it is one of the repository's templates. */
function templateProblems(issue, repo) {
  const folder = join(repo, '.github/ISSUE_TEMPLATE');
  const templates = existsSync(folder) ? readdirSync(folder).map((name) => readText(join(folder, name))) : [];
  const body = issue.slice(issue.indexOf('\n')).trim();
  const untouched = templates.some((template) => template.replace(/^---\n.*?\n---\n/s, '').trim() === body);
  return untouched ? [] : ['it has no labels, but its issue is not an untouched template'];
}
