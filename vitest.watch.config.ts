import { defineConfig } from 'vitest/config';
import all from './vitest.config.js';

// The libraries' tests that run on the source alone. Those named *.built.test.ts need a build.
export default defineConfig({
  ...all,
  test: {
    ...all.test,
    include: ['packages/*/test/**/*.test.ts'],
    exclude: ['**/node_modules/**', '**/*.{built,slow}.test.ts'],
    globalSetup: [],
  },
});
