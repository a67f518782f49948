import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Many tests spawn the bundle, git and real test runners.
  test: { include: ['test/**/*.test.js'], testTimeout: 120_000, hookTimeout: 120_000 },
});
