import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.{ts,tsx}', 'test/**/*.test.ts'],
    setupFiles: ['test/support/seed-properties.ts'],
    // A guard against hangs, not a measure of speed: that is the benchmarks' job.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
