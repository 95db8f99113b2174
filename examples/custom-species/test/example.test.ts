import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

test('the lynx lives on workers, and its state survives them and a snapshot', () => {
  const main = fileURLToPath(new URL('../dist/main.js', import.meta.url));
  const output = execFileSync(process.execPath, [main], { encoding: 'utf8' });
  expect(output).toMatch(/🐈 lynx +[1-9]/);
  expect(output).toMatch(/"generation":[1-9]\d*,"rabbits":[1-9]/);
  const [unbroken, resumed] = output.match(/\b[0-9a-f]{16}\b/g);
  expect(resumed).toBe(unbroken);
});
