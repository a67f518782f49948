import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

/** The file that installs a project for each runner takes minutes. Started late, it would leave the other cores idle. */
class LongestFirst extends BaseSequencer {
  async sort(files) {
    const isLongest = ({ moduleId }) => Number(moduleId.endsWith('/stacks/runners.test.js'));
    return (await super.sort(files)).toSorted((a, b) => isLongest(b) - isLongest(a));
  }
}

export default defineConfig({
  test: {
    include: ['test/**/*.test.js'],
    // Many tests spawn the bundle, git and real test runners, and spend much of their time waiting.
    maxWorkers: availableParallelism() + 1,
    // No test mocks a module, so files may share what they have loaded.
    isolate: false,
    sequence: { sequencer: LongestFirst },
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
