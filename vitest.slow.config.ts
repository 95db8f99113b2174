import { defineConfig } from 'vitest/config';
import all from './vitest.config.js';

// Long simulations and searches, which run before a release.
export default defineConfig({
  ...all,
  test: {
    ...all.test,
    include: ['{packages,examples}/*/test/**/*.slow.test.ts'],
    exclude: ['**/node_modules/**'],
    globalSetup: [],
    testTimeout: 1_800_000,
    hookTimeout: 1_800_000,
  },
});
