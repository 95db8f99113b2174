import { availableParallelism } from 'node:os';
import { type ViteUserConfig, defineConfig } from 'vitest/config';

/** The settings for some test files. */
export const testing = (include: string[], test?: ViteUserConfig['test']): ViteUserConfig => ({
  ssr: { resolve: { conditions: ['@kit/source', 'node'] } },
  test: {
    include,
    exclude: ['**/node_modules/**', '**/*.slow.test.ts'],
    setupFiles: ['test/setup.ts'],
    // Many tests wait for a command or a page, so there is one worker more than cores.
    maxWorkers: Math.min(8, availableParallelism() + 1),
    // Only a guard against hangs: speed is measured by the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    ...test,
  },
});

export default defineConfig({
  test: {
    globalSetup: ['examples/playground/test/chromium.ts'],
    projects: [
      testing(['test/*.test.ts', 'examples/*/test/**/*.test.ts'], { name: 'apps' }),
      // The libraries keep no global state, so their test files can share a process and its compiled code.
      testing(['packages/*/test/**/*.test.ts'], { name: 'libraries', isolate: false }),
    ],
  },
});
