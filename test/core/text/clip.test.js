import { expect, test } from 'vitest';
import { clipOutput } from '../../../src/core/text/clip.js';

test.each([
  [
    "Execution failed for task ':test'.",
    '> Test process encountered a problem.',
    '   > Failed to load JUnit Platform.',
  ],
  ["A problem occurred evaluating root project 'a'.", '> Could not find method jcenter()'],
])("Gradle's reason is kept from the middle of its output: %s", (...lines) => {
  const [filler, reason] = ['> Task :classes\n'.repeat(200), lines.join('\n')];
  const output = `${filler}FAILURE: Build failed with an exception.\n\n* What went wrong:\n${reason}\n${filler}`;
  expect(clipOutput(output, 1500)).toContain(reason);
});
