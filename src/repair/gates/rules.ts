import { posix } from 'node:path';
import { type FileDiff, removedLines } from '../../diff/parse.js';
import { findGaming } from '../../guards/gaming.js';
import type { Gate } from '../../loop/attempt.js';
import { isTestFile } from '../../stacks/file-kind.js';
import type { Patch } from '../draft.js';
import type { Job } from '../job.js';
import { gate } from './gate.js';

/** What can be refused before anything runs. */
export function rulesGate({ change, settings, issues, probes, goal, redact }: Job, { diff, text }: Patch): Gate {
  const reports = [...settings['test-report'], ...settings['lint-report'], ...settings['coverage-report']];
  const violations = findGaming({
    patch: diff,
    pullRequest: change.files,
    protectedPaths: [
      ...[settings.config, settings.issue].filter((path) => path !== undefined),
      ...issues.map(({ ref }) => ref),
      ...probes.map(({ path }) => path),
      ...reports.map((glob) => posix.join(settings['working-directory'], glob)),
    ],
    commands: (['setup', 'test', 'lint', 'coverage', 'probe'] as const).flatMap(
      (name) => settings[`${name}-command`] ?? [],
    ),
  });
  const beyondTests = goal.onlyCoverage ? diff.filter((file) => !onlyAddsTests(file)) : [];
  return gate('rules', 'No rule is broken.', [
    ...violations.map(({ path, line, message }) => `${path}${line === null ? '' : `:${line}`}: ${message}`),
    ...beyondTests.map(({ path }) => `${path}: Only coverage is lacking, so add tests and leave the code as it is.`),
    // Masked, it would no longer be the patch that was verified.
    ...(redact(text) === text ? [] : ['The patch, or a line beside it, holds what looks like a secret.']),
  ]);
}

/** Rust keeps its unit tests in the source file. */
function onlyAddsTests(file: FileDiff): boolean {
  return isTestFile(file.path) || (file.path.endsWith('.rs') && removedLines(file).length === 0);
}
