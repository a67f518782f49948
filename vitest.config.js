import { availableParallelism } from 'node:os';
import { defaultExclude, defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

const FULL = 'test/**/*.full.test.js';
const REAL = 'test/real/*.test.js';

/** The file that installs a project for each runner takes minutes. Started late, it would leave the other cores idle. */
class LongestFirst extends BaseSequencer {
  async sort(files) {
    const isLongest = ({ moduleId }) => Number(moduleId.endsWith('/stacks/runners.full.test.js'));
    return (await super.sort(files)).toSorted((a, b) => isLongest(b) - isLongest(a));
  }
}

// No test mocks a module, so files may share the modules that they have loaded.
const shared = { isolate: false, testTimeout: 180_000, hookTimeout: 180_000 };

export default defineConfig({
  test: {
    // `npm test` runs the first, which needs only Node and git. `npm run test:full` runs the first two.
    projects: [
      { test: { ...shared, name: 'fast', include: ['test/**/*.test.js'], exclude: [...defaultExclude, FULL, REAL] } },
      { test: { ...shared, name: 'full', include: [FULL] } },
      // These start other vendors' programs, and run only through test/real/offline.
      { test: { ...shared, name: 'real', include: [REAL] } },
    ],
    // Many tests start the bundle, git or a real test runner, and spend much of their time waiting.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: LongestFirst },
  },
});
