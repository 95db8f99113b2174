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

test("the build has inlined the machine's constants", () => {
  const build = readFileSync(new URL('../dist/index.js', import.meta.url), 'utf8');
  const [loop] = /^function execute.*?^}/ms.exec(build);
  expect(loop).not.toMatch(/\b(MOVE|SLOTS|EMPTY|CALLS_PER_COMMAND)\b/);
});
