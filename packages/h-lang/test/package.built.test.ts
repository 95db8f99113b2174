import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { measureSize, PARSE_AND_RUN } from '../bench/size.js';

test('parsing and running cost at most 20 KB, minified and gzipped', async () => {
  expect(await measureSize(PARSE_AND_RUN)).toBeLessThanOrEqual(20_000);
});

test('the package runs where eval is forbidden', () => {
  const entry = JSON.stringify(new URL('../dist/index.js', import.meta.url));
  const script = `import(${entry}).then((h) => console.log(h.expand('a(X):XX\\na(sr)').commands))`;
  const flags = ['--disallow-code-generation-from-strings', '--eval', script];
  expect(execFileSync(process.execPath, flags, { encoding: 'utf8' })).toBe('srsr\n');
});
