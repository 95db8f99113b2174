import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { measureSize, PARSE_AND_RUN } from '../bench/size.js';

test('parsing and running cost at most 12 KB, minified and gzipped', async () => {
  expect(await measureSize(PARSE_AND_RUN)).toBeLessThanOrEqual(12_000);
});

test('the build imports nothing and generates no code', () => {
  const build = readFileSync(new URL('../dist/index.js', import.meta.url), 'utf8');
  expect(build).not.toMatch(/^import |\b(import|require|eval|Function)\(/m);
});
