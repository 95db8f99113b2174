// Each file in conformance/ is a program that ends with what it must give, as `# name: value` lines:
// its `bytes`, its first 18 `commands` and its `status`, or else the codes of its `problems`. A line
// `# letters: slrp` names the host's commands.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { expand, parseProgram } from '../src/index.js';
import { interpret } from '../src/run/plain-interpreter.js';

const folder = new URL('conformance/', import.meta.url);
const EXPECTATION = /^# (\w+): ?(.*)$/gm;

test.each(readdirSync(folder))('%s', (name) => {
  const text = readFileSync(new URL(name, folder), 'utf8');
  const { letters, ...expected } = Object.fromEntries(
    Array.from(text.matchAll(EXPECTATION), ([, key, value]) => [key, value]),
  );
  const { program, bytes, diagnostics } = parseProgram(text, { commands: letters });
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  const actual = program
    ? { ...expand(program, { maxCommands: 18 }), bytes: String(bytes) }
    : { problems: errors.map(({ code }) => code).join(' ') };
  expect(actual).toEqual(expected);
  if (!program) return;
  const { commands, status } = interpret(program.tree, 18, 10_000);
  expect([commands, status]).toEqual([expected.commands, expected.status]);
});
