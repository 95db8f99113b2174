import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { interpret } from '../src/run/plain-interpreter.js';
import { compile, createDebugger, HError, traceRewriting } from '../src/index.js';
import { hostPrograms } from './programs.js';

const spanOf = (source, text) => ({ start: source.indexOf(text), end: source.indexOf(text) + 1 });

/** Takes some steps. Shows each as the commands given, `@`, and the statement paused at. */
function walk(source, steps, options) {
  const machine = createDebugger(source, options);
  return steps
    .split(' ')
    .map((step) => {
      const commands = machine[`step${step}`]().join('');
      const { span, status } = machine;
      return `${commands}@${span ? source.slice(span.start, span.end) : status}`;
    })
    .join(' ');
}

describe('stepping', () => {
  test('shows the parameters of calls that give no command, and the call that is skipped', () => {
    const machine = createDebugger('a(T):a(T-1)\na(3)s');
    const pauses = Array.from({ length: 5 }, () => {
      const commands = machine.stepInto();
      return [
        commands,
        machine.stack()[0].args[0]?.value,
        machine.call?.args[0].value,
        machine.call?.skipped,
      ];
    });
    expect(pauses).toEqual([
      [[], undefined, 3, false],
      [[], 3, 2, false],
      [[], 2, 1, false],
      [[], 1, 0, true],
      [['s'], undefined, undefined, undefined],
    ]);
  });

  test('a call shows its code arguments with the values written in', () => {
    const machine = createDebugger('a(X,T):a(sXa(X,T+1),T)\na(r,1)');
    machine.stepInto();
    machine.stepInto();
    expect(machine.call).toEqual({
      procedure: 'a',
      args: [
        { name: 'X', value: 'sra(r,2)' },
        { name: 'T', value: 1 },
      ],
      skipped: false,
    });
  });

  test.each([
    ['a:sbl\nb:rr\naa', 'Into Over Over', '@a srrl@a srrl@finished'],
    ['a:sbl\nb:rr\naa', 'Into Into Over Over Over', '@a s@s @b rrl@l @a'],
    ['a:sbl\nb:rr\naa', 'Into Into Into Into Out Out', '@a s@s @b r@r rl@l @a'],
    // The tail call of b takes the place of a, and b's calls are still stepped over.
    ['a:sb\nb:cc\nc:r\nal', 'Into Into Into Over', '@a s@s @b rrl@l'],
    // What comes next is as deep in the stack as what has just ended.
    ['a(X):bXl\nb:ss\na(r)', 'Into Into Over', '@a(r) @b ssr@r'],
    ['a(X):XXl\na(sr)', 'Into Into Out', '@a(sr) s@s rs@s'],
    ['a(T):s\na(0)r', 'Into Over', '@a(0) r@r'],
    ['a(T):s\na(256)r', 'Into Into Into', '@a(256) @a(256) @a(256)'],
  ])('%j: %s', (source, steps, pauses) => {
    expect(walk(source, steps)).toBe(pauses);
  });

  test('stepping over a call that never returns comes back', () => {
    const machine = createDebugger('a:sa\nar');
    machine.stepInto();
    expect([machine.stepOver().length, machine.stepOut(5).length, machine.status]).toEqual([
      10_000,
      5,
      'running',
    ]);
    const silent = createDebugger('a:a\nar', { maxSilentCalls: 1000 });
    expect([silent.stepToBreakpoint(), silent.status]).toEqual([[], 'exhausted']);
  });

  test('any mix of steps, reads and breakpoints gives the commands of the plain interpreter', () => {
    const read = (machine) => {
      const buffer = new Uint8Array(20);
      return [...buffer.subarray(0, machine.read(buffer))].map((code) => String.fromCharCode(code));
    };
    const moves = fc.constantFrom('stepInto', 'stepOver', 'stepOut', 'stepToBreakpoint', 'read');
    fc.assert(
      fc.property(
        hostPrograms,
        fc.array(fc.tuple(moves, fc.nat(90)), { minLength: 1 }),
        (host, plan) => {
          const reference = interpret(compile(host.plain).tree, 100, 2000);
          fc.pre(reference.status !== 'exhausted');
          let machine = createDebugger(host.source, { commands: host.commands, maxCommands: 100 });
          const given = [];
          for (let turn = 0; machine.status === 'running'; turn++) {
            const [move, start] = plan[turn % plan.length];
            machine.setBreakpoints([{ start, end: start + 4 }]);
            if (turn < 3) machine = machine.clone();
            given.push(...(move === 'read' ? read(machine) : machine[move]()));
          }
          expect([given.join(''), machine.calls, machine.status]).toEqual([
            host.rename(reference.commands),
            reference.calls,
            reference.status,
          ]);
        },
      ),
      { numRuns: 150 },
    );
  });
});

describe('breakpoints', () => {
  test('end any step, before a call and after a command', () => {
    const source = 'a:sbl\nb:r\nc:aa\nc';
    const at = (text) => ({ breakpoints: [spanOf(source, text)] });
    expect(walk(source, 'Into Over ToBreakpoint ToBreakpoint', at('b'))).toBe(
      '@c s@b rls@b rl@finished',
    );
    expect(walk(source, 'ToBreakpoint Out Out', at('r'))).toBe('sr@r l@l @a');
  });

  test('can be set and cleared in a run, within an argument that reads have been copying', () => {
    const source = 'a(X):Xa(X)\na(slr)';
    const machine = createDebugger(source);
    const twin = machine.clone();
    const buffer = new Uint8Array(300);
    machine.read(buffer);
    machine.setBreakpoints([spanOf(source, 'l')]);
    expect([
      machine.read(buffer),
      machine.atBreakpoint,
      machine.read(buffer),
      twin.read(buffer),
    ]).toEqual([2, true, 3, 300]);
    machine.setBreakpoints([]);
    expect([machine.read(buffer), machine.atBreakpoint]).toEqual([300, false]);
  });
});

describe('the rewriting', () => {
  test.each([
    ['g(A):sslg(A-1)\ng(2)', 'g(2) sslg(1) sslsslg(0) sslssl', 'finished'],
    ['a(X):XX\nla(a(s))r', 'la(a(s))r la(s)a(s)r lssa(s)r lssssr', 'finished'],
    ['a(X,T):Xa(sX,T-1)X\na(r,2)', 'a(r,2) ra(sr,1)r rsra(ssr,0)srr rsrsrr', 'finished'],
    ['a(X):Xra(Xs)\na()', 'a() ra(s) rsra(ss) rsrssra(sss)', 'truncated'],
    ['a(T):sa(T+T)\na(100)', 'a(100) sa(200) ssa(400)', 'overflow'],
    ['a:a\na', 'a a a a', 'truncated'],
    ['ssr', 'ssr', 'finished'],
  ])('%j', (source, lines, status) => {
    expect(traceRewriting(source, { maxLines: 4 })).toEqual({ lines: lines.split(' '), status });
  });

  test('a long line is cut at both ends, and keeps the call', () => {
    const { lines } = traceRewriting('a(T):sla(T-1)rr\na(40)', { maxWidth: 20 });
    expect([lines[3], lines[30], lines.at(-1)]).toEqual([
      'slslsla(37)rrrrrr',
      '…lslslslsla(10)rrrr…',
      `…${'r'.repeat(19)}`,
    ]);
    expect(Math.max(...lines.map(({ length }) => length))).toBe(20);
  });

  test('an argument of 2^1000 commands is never written out', () => {
    const { lines } = traceRewriting('a(X):a(XX)\na(s)', { maxLines: 1000, maxWidth: 10 });
    expect(lines.at(-1)).toBe('a(sssssss…');
  });

  test.each([{ maxLines: 10_001 }, { maxWidth: 9 }, { width: 20 }])('refuses %j', (options) => {
    expect(() => traceRewriting('s', options)).toThrow(HError);
  });
});
