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

test('the lynx lasts beside all the others, also from 30 founders', () => {
  const check = fileURLToPath(new URL('../dist/check.js', import.meta.url));
  const output = execFileSync(process.execPath, [check], { encoding: 'utf8' });
  expect(output.match(/Species lost: .*/g)).toEqual(['Species lost: none', 'Species lost: none']);
  const finalNumbers = output.match(/\d+(?=\n {2}Eaten)/g).map(Number);
  expect(Math.min(...finalNumbers)).toBeGreaterThan(200);
}, 60_000);
