import { defineConfig } from 'vitest/config';

export default defineConfig({
  ssr: { resolve: { conditions: ['@kit/source', 'node'] } },
  test: {
    include: ['test/*.test.ts', '{packages,examples}/*/test/**/*.test.ts'],
    globalSetup: ['examples/playground/test/chromium.ts'],
    setupFiles: ['test/setup.ts'],
    // Only a guard against hangs: speed is measured by the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
