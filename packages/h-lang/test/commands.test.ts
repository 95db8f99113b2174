import fc from 'fast-check';
import { expect, test } from 'vitest';
import { interpret } from '../src/run/plain-interpreter.js';
import { compile, createMachine, expand, formatProgram, parseProgram } from '../src/index.js';
import { hostPrograms } from './programs.js';

test('with any commands and comments, all three ways of running agree with the plain interpreter', () => {
  fc.assert(
    fc.property(hostPrograms, ({ plain, source, commands, rename }) => {
      const reference = interpret(compile(plain).tree, 200, 2000);
      const expected = rename(reference.commands);
      const options = { commands, maxCommands: expected.length };
      const stepped = createMachine(source, options);
      expect(Array.from(expected, () => stepped.step()).join('')).toBe(expected);
      expect([...createMachine(source, options)].join('')).toBe(expected);
      expect(expand(source, options)).toMatchObject({
        commands: expected,
        bytes: compile(plain).bytes,
      });
    }),
    { numRuns: 120 },
  );
});

test('with any commands, formatting keeps the code and every comment', () => {
  fc.assert(
    fc.property(hostPrograms, ({ plain, source, commands, rename, remarks }) => {
      const tidy = formatProgram(compile(source, { commands }));
      const again = parseProgram(tidy, { commands, counting: 'golf' });
      const comments = again.tokens.filter(({ kind }) => kind === 'comment');
      expect(comments.map(({ text }) => text)).toEqual(remarks);
      expect([formatProgram(again), formatProgram(again.tree)]).toEqual([tidy, rename(plain)]);
      expect(again.bytes).toBe(compile(plain, { counting: 'golf' }).bytes);
    }),
    { numRuns: 100 },
  );
});

test("advice speaks of the host's commands", () => {
  const mendsOf = (source) =>
    parseProgram(source, { commands: 'fpt' }).diagnostics.map(({ mend }) => mend);
  expect(mendsOf('fPs')).toEqual(['Write p.', 'Define it, as in s:ft']);
  expect(mendsOf('p:f\nf')).toEqual([expect.stringContaining('other than f, p and t,')]);
});

test("a line of the host's commands is code, not a title", () => {
  const codesOf = (commands) =>
    parseProgram('pq\nss', { commands }).diagnostics.map(({ code }) => code);
  expect([codesOf('slr'), codesOf('spq')]).toEqual([['title'], ['extra-main']]);
});

test('a program keeps its commands through JSON, and is read again for others', () => {
  const program = JSON.parse(JSON.stringify(compile('sp', { commands: 'slrp' })));
  expect(expand(program, { counting: 'golf' }).commands).toBe('sp');
  expect(() => expand(program, { commands: 'slr' })).toThrow('There is no procedure p.');
});
