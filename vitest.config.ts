import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.{ts,tsx}', 'test/**/*.test.ts'],
    setupFiles: ['test/support/seed-properties.ts'],
    // Many tests wait on a server, so there are more workers than cores.
    maxWorkers: 4,
    // A guard against hangs, not a measure of speed: that is the benchmarks' job.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
