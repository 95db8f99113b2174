import { testing } from './vitest.config.js';

// Long simulations and searches, which run before a release.
export default testing(['{packages,examples}/*/test/**/*.slow.test.ts'], {
  exclude: ['**/node_modules/**'],
  testTimeout: 1_800_000,
  hookTimeout: 1_800_000,
});
