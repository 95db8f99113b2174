import { defineConfig } from 'vitest/config';

// These tests install from the registry into empty projects, so `npm test` leaves them out.
export default defineConfig({
  test: {
    include: ['test/install/*.test.ts'],
    globalSetup: ['examples/playground/test/chromium.ts'],
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
