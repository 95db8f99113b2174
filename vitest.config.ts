import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  ssr: { resolve: { conditions: ['@kit/source', 'node'] } },
  test: {
    include: ['test/*.test.ts', '{packages,examples}/*/test/**/*.test.ts'],
    exclude: ['**/node_modules/**', '**/*.slow.test.ts'],
    globalSetup: ['examples/playground/test/chromium.ts'],
    setupFiles: ['test/setup.ts'],
    // By default one core is left free, which is half of a small CI machine.
    maxWorkers: Math.min(8, availableParallelism()),
    // Only a guard against hangs: speed is measured by the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
