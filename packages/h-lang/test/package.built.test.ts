import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { measureSize, PARSE_AND_RUN } from '../bench/size.js';

test('parsing and running cost at most 12 KB, minified and gzipped', async () => {
  expect(await measureSize(PARSE_AND_RUN)).toBeLessThanOrEqual(12_000);
});

test('the main entry imports no other package and generates no code', () => {
  const dist = new URL('../dist/', import.meta.url);
  const files = readdirSync(dist).filter((name) => /^(index|chunk-.*)\.js$/.test(name));
  const build = files.map((name) => readFileSync(new URL(name, dist), 'utf8')).join('\n');
  expect(build).toContain('function parseProgram');
  expect(build).not.toMatch(/(from|^import) "[^.].*";$|\b(import|require|eval|Function)\(/m);
});
