import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.js'],
    // Many tests spawn the bundle, git and real test runners, and spend much of their time waiting.
    maxWorkers: availableParallelism() + 1,
    // No test mocks a module, so files may share what they have loaded.
    isolate: false,
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
