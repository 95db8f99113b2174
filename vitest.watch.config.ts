import { testing } from './vitest.config.js';

// The libraries' tests that run on the source alone. Those named *.built.test.ts need a build.
export default testing(['packages/*/test/**/*.test.ts'], {
  exclude: ['**/node_modules/**', '**/*.{built,slow}.test.ts'],
});
