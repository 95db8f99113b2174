import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { measureSize } from '../bench/size.js';

test('the build is at most 8 KB, minified and gzipped', async () => {
  expect(await measureSize()).toBeLessThanOrEqual(8000);
});

test('the build imports nothing and generates no code', () => {
  const build = readFileSync(new URL('../dist/index.js', import.meta.url), 'utf8');
  expect(build).not.toMatch(/^import |\b(import|require|eval|Function)\(/m);
});
