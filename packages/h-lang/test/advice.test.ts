import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compile, expand, formatProgram, parseProgram } from '../src/index.js';
import { programs } from './programs.js';

const adviceOn = (source, dialect) =>
  parseProgram(source, { dialect }).diagnostics.map(({ mend }) => mend);

describe('a parameter that nothing reads', () => {
  test.each([
    'a(T):r\nb(T):sa(3-T)b(T+1)\nb(1)',
    'a(T):r\nsa(0)',
    'a(T):r\nsa(-1)',
    'a(T):r\nsa(256)',
    'a(X,T):X\nb(X):X\nb(a(s,1-1))',
  ])('is not unused if it may stop its call: %j', (source) => {
    expect(adviceOn(source)).toEqual([]);
  });

  test.each(['a(T):r\na(1)a(255)', 'a(X):r\na(s)', 'a(T):r\nb(T):a(T)b(T-1)\nb(3)'])(
    'is unused otherwise: %j',
    (source) => {
      expect(adviceOn(source)).toEqual(['Remove it, and its argument in each call.']);
    },
  );
});

/** The tree without a procedure's parameter, and without its argument in each call. */
function withoutParameter(tree, procedure, index) {
  return JSON.parse(JSON.stringify(tree), (_, node) => {
    const list = node?.name === procedure && (node.args ? 'args' : 'parameters');
    return list ? { ...node, [list]: node[list].toSpliced(index, 1) } : node;
  });
}

test('following a warning never changes what a program does', () => {
  const run = (source) => {
    const { commands, status } = expand(source, { maxCommands: 60, maxSilentCalls: 2000 });
    return [commands, status];
  };
  fc.assert(
    fc.property(programs, (source) => {
      const { tree, diagnostics } = parseProgram(source);
      const warned = new Set(diagnostics.map(({ span }) => span.start));
      const definitions = tree.definitions.filter(({ span }) => !warned.has(span.start));
      let shorter = { ...tree, definitions };
      for (const { name, parameters } of definitions) {
        for (const [index, { span }] of [...parameters.entries()].reverse()) {
          if (warned.has(span.start)) shorter = withoutParameter(shorter, name, index);
        }
      }
      // Fewer arguments take less fuel, so a run that was exhausted may get further.
      fc.pre(run(source)[1] !== 'exhausted');
      expect(run(formatProgram(shorter))).toEqual(run(source));
    }),
    { numRuns: 200 },
  );
});

describe('under hoj', () => {
  const [helper, driver] = ['a(X):r', 'b(X):sa(X-4)b(X-1)'];

  test.each([
    [`${helper}\n${driver}\nb(8)`, ['Swap the definitions of a and b.']],
    [`${driver}\n${helper}\nb(8)`, []],
    [`${helper}\n${driver.replace('X-4', '0+X-4')}\nb(8)`, []],
    ['a(X):sa(sX)\na()', []],
    ['a(X):sa(X)\na(r)', ['Nothing runs it. Remove it, and its argument in each call.']],
    ['a(X):sa(a(r)X)\na(r)', ['Nothing runs it. Remove it, and its argument in each call.']],
    ['a(X):X\nb(Y):a(a(r)Y)\nb(s)', []],
    ['a(X):Xsra(ssX),a(l)', ['Break the line here.']],
    ['s'.repeat(1022), []],
    ['s'.repeat(1023), ['Move some of it to a procedure.']],
  ])('case %#', (source, advice) => {
    expect(adviceOn(source, 'hoj')).toEqual(advice);
    expect(compile(source).dialect).toBe('standard');
  });

  test('a swap is advised only if it is enough', () => {
    const source =
      'a(X):r\nb(X):sa(X-4)b(X-1)\nc(X):l\nd(X):c(X-4)d(X-1)\ne(X):X\nf(X):f(X)\nb(8)d(8)';
    const advice = adviceOn(source, 'hoj').join('\n');
    expect(advice).toContain('Write 0+ before its argument in one of the calls.');
    expect(advice).not.toContain('Swap');
  });
});
