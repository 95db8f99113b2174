import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { interpret } from '../src/run/plain-interpreter.js';
import {
  compile,
  createMachine,
  expand,
  formatDiagnostics,
  formatProgram,
  HError,
  parseProgram,
} from '../src/index.js';
import { programs } from './programs.js';

function readAll(machine, size) {
  const buffer = new Uint8Array(size);
  let text = '';
  while (machine.status === 'running')
    text += Buffer.from(buffer.subarray(0, machine.read(buffer)));
  return text;
}

describe('known answers', () => {
  test('a literal too large for a double overflows', () => {
    expect(expand(`a(X):s\na(${'9'.repeat(400)})`).status).toBe('overflow');
  });

  test('a run that ends at the limit is finished only if nothing is left to do', () => {
    expect(expand('ssss', { maxCommands: 4 }).status).toBe('finished');
    expect(expand('ssss', { maxCommands: 3 }).status).toBe('truncated');
    expect(expand('a(T):sa(T-1)\na(4)', { maxCommands: 4 }).status).toBe('truncated');
    expect(expand('a:a\nsa', { maxCommands: 1 }).status).toBe('truncated');
    expect(expand('s', { maxCommands: 0 })).toMatchObject({ commands: '', status: 'truncated' });
  });

  test('maxNumber lifts the ceiling', () => {
    expect(expand('a(X):sa(X-1)\na(300)', { maxNumber: 300 }).commands).toHaveLength(300);
    expect(expand('a(T):sa(T+T)\na(1)', { maxNumber: Infinity })).toMatchObject({
      commands: 's'.repeat(31),
      status: 'overflow',
    });
  });

  test('countCalls spends the budget on calls too', () => {
    expect(expand('a:ssa\na', { maxCommands: 9, countCalls: true }).commands).toBe('ssssss');
    expect(expand('a:ssa\na', { maxCommands: 8, countCalls: true }).commands).toBe('sssss');
    expect(expand('a:a\na', { maxCommands: 9, countCalls: true }).status).toBe('truncated');
    // A skipped call is free.
    expect(expand('a(T):sa(T-1)\na(2)', { maxCommands: 5, countCalls: true }).status).toBe(
      'finished',
    );
  });
});

describe('against the plain interpreter', () => {
  test('random programs give the same commands, calls and status at any buffer size', () => {
    fc.assert(
      fc.property(
        programs,
        fc.integer({ min: 1, max: 400 }),
        fc.nat(600),
        (source, size, limit) => {
          const program = compile(source);
          const expected = interpret(program.tree, limit, 3000);
          const gaveUp = expected.status === 'exhausted';
          const machine = createMachine(program, {
            maxCommands: gaveUp ? expected.commands.length : limit,
          });
          expect(readAll(machine, size)).toBe(expected.commands);
          if (!gaveUp)
            expect([machine.status, machine.calls]).toEqual([expected.status, expected.calls]);
        },
      ),
      { numRuns: 700 },
    );
  });

  test.each([
    'a(X):XsXa(ssrX)\na()',
    'a(X):Xa(Xs)l\na(r)',
    'a(X,Y):Ya(sX,XYX)\na(r,)',
    'a(X,Y):Xa(Yl,sX)\na(r,)',
    'a(T):sa(T-4)ra(T+41)\na(44)',
    'a(X,T):Xa(sX,T-1)X\nb(Y):a(Y,200)b(lY)\nb(r)',
    'a(X,T):b(X,T)a(b(r,T)X,T)\nb(X,T):Xb(l,T-1)\na(s,3)',
  ])('a long run through many collections: %j', (source) => {
    const { commands } = interpret(compile(source).tree, 300_000);
    for (const size of [7, 50_000]) {
      expect(readAll(createMachine(source, { maxCommands: 300_000 }), size) === commands).toBe(
        true,
      );
    }
  });
});

describe('the three ways to run', () => {
  test('share one stream, and an iterator that is left early can be resumed', () => {
    const machine = createMachine('a(X):Xra(Xs)\na()');
    const [first, second] = machine;
    const buffer = new Uint8Array(4);
    expect([first, second, machine.step(), machine.read(buffer)]).toEqual(['r', 's', 'r', 4]);
    expect(String.fromCharCode(...buffer)).toBe('ssrs');
    const [next] = machine;
    expect([next, machine.steps, machine.status]).toEqual(['s', 8, 'running']);
  });

  test('a bulk read, single steps and a clone all arrive at the same state', () => {
    const stateOf = (machine) => [
      machine.status,
      machine.steps,
      machine.calls,
      machine.span,
      machine.depth,
      machine.stack(3),
    ];
    fc.assert(
      fc.property(programs, fc.integer({ min: 1, max: 300 }), (source, count) => {
        const options = { maxSilentCalls: 500, maxMemory: 2000 };
        const bulk = createMachine(source, options);
        const single = createMachine(source, options);
        bulk.read(new Uint8Array(count));
        for (let step = 0; step < count; step++) single.step();
        const clone = bulk.clone();
        expect(stateOf(single)).toEqual(stateOf(bulk));
        const later = [bulk, single, clone].map((machine) => {
          const buffer = new Uint8Array(200);
          return [machine.read(buffer), buffer.join(), stateOf(machine)];
        });
        expect(later.slice(1)).toEqual([later[0], later[0]]);
      }),
      { numRuns: 150 },
    );
  });

  test('the stepper shows the span and the stack with its arguments', () => {
    const source = 'a(X,T):Xa(b(X,T-1)s,T-1)l\nb(Y,N):Y\na(r,3)s';
    const machine = createMachine(source);
    expect([machine.span, machine.stack()]).toEqual([null, []]);
    expect([machine.step(), machine.step()]).toEqual(['r', 'r']);
    expect(machine.span).toEqual({ start: source.indexOf('r'), end: source.indexOf('r') + 1 });
    const frames = machine.stack().map(({ kind, procedure, span, args }) => {
      return [
        kind,
        procedure,
        source.slice(span.start, span.end),
        args.map(({ name, value }) => `${name}=${value}`).join(' '),
      ];
    });
    expect(frames).toEqual([
      ['argument', null, 'r', ''],
      ['argument', 'a', 'b(X,T-1)', 'X=r T=3'],
      ['procedure', 'a', 'X', 'X=b(r,3-1)s T=2'],
      ['procedure', 'a', 'a(b(X,T-1)s,T-1)', 'X=r T=3'],
      ['main', null, 'a(r,3)', ''],
    ]);
    expect(machine.stack(2)).toHaveLength(2);
    expect(machine.depth).toBe(5);
  });

  test('the stack shows 32 frames by default', () => {
    const machine = createMachine('a:sar\na');
    machine.read(new Uint8Array(40));
    expect([machine.depth, machine.stack().length]).toEqual([40, 32]);
  });

  test('a breakpoint leaves out the statement that starts at its end', () => {
    const machine = createMachine('slrs', { breakpoints: [{ start: 1, end: 2 }] });
    const buffer = new Uint8Array(9);
    expect([machine.read(buffer), machine.read(buffer)]).toEqual([2, 2]);
  });

  test('a long argument is cut off', () => {
    const machine = createMachine('a(X):sa(XXl)\na(r)', { maxCommands: 50 });
    machine.read(new Uint8Array(50));
    expect(machine.stack()[0].args[0].value).toMatch(/^rrlrrll[rl]{53}…$/);
  });

  test('a read pauses after the command that follows a breakpoint', () => {
    const source = 'a(X):XXra(Xs)\na(s)';
    const start = source.indexOf('a(Xs)');
    const machine = createMachine(source, { breakpoints: [{ start, end: start + 1 }] });
    const buffer = new Uint8Array(100);
    expect([machine.read(buffer), machine.atBreakpoint, machine.read(buffer)]).toEqual([
      4,
      true,
      5,
    ]);
    expect([machine.step(), machine.atBreakpoint]).toEqual(['s', false]);
  });
});

describe('budgets', () => {
  test.each([
    'a:a\na',
    'a:as\na',
    'a(X):a(XX)\na()',
    'a(X):a(XX)\na(s)',
    'a(X):Xa(XX)\na()',
    'a(X):Xa(XX)\nb:\na(b)',
    'a(T):a(T-1)a(T-1)\na(255)',
    `a(X):s${'X'.repeat(50_000)}a(X)\na()`,
  ])('silent work ends in a status: %#', (source) => {
    expect(expand(source, { maxSilentCalls: 200_000 }).status).toBe('exhausted');
  });

  test('a call with many arguments adds more to the debt', () => {
    const callsOf = (source) => {
      const machine = createMachine(source, { maxSilentCalls: 100 });
      machine.step();
      return machine.calls;
    };
    expect(callsOf('a(X):a(X)\na(1)')).toBe(100);
    expect(callsOf('a(W,X,Y,Z):a(W,X,Y,Z)\na(1,1,1,1)')).toBe(34);
  });

  test('a command now and then does not buy endless calls', () => {
    const source = 'a(T):a(T-1)\nb:sa(255)b\nb';
    expect(expand(source, { maxSilentCalls: 10_000 }).status).toBe('exhausted');
    expect(expand(source.replace('255', '25'), { maxSilentCalls: 100 }).status).toBe('truncated');
  });

  test.each([
    'a:sa\na',
    'a(X):Xa(X)\na(s)',
    'a(X,Y):Xa(Y,sr)\na(s,l)',
    'a(X,Y):Xa(XY,Y)\na(s,)',
    'a(X,Y):Xa(b(Y),Y)\nb(Z):Z\na(s,r)',
    'a(T):sa(5-T)\na(1)',
  ])('an endless tail recursion runs in constant memory: %j', (source) => {
    expect(expand(source, { maxCommands: 500_000, maxMemory: 256 }).status).toBe('truncated');
  });

  test.each(['a:sas\na', 'a(X):sa(Xs)\na()'])('growth meets maxMemory: %j', (source) => {
    expect(expand(source, { maxCommands: 1e6, maxMemory: 100_000 }).status).toBe('exhausted');
    expect(expand(source, { maxCommands: 1e6 }).status).toBe('truncated');
  });

  test('a deep argument needs no JavaScript stack', () => {
    const source = 'a(X,T):a(Xs,T-1)b(X,2-T)\nb(X,N):X\na(r,200000)';
    expect(expand(source, { maxCommands: 1e6, maxNumber: Infinity }).commands).toBe(
      `r${'s'.repeat(199_999)}`,
    );
  });

  test('copies stay right when the clock starts again', () => {
    const machine = createMachine(
      'a(X):XXXXXXXX\nb(X):Xlb(X)\nc(X):b(XXXXXXXXXXXXXXXXs)\nd(X):c(XXXXXXXXXXXXXX)\nd(ssssssssssssssssssssssssssr)',
    );
    const period = 27 * 14 * 16 + 2;
    const buffer = new Uint8Array(period * 100);
    machine.read(buffer);
    const first = buffer.slice();
    while (machine.steps < 2 ** 29 + 2 * buffer.length) machine.read(buffer);
    expect(Buffer.compare(first, buffer)).toBe(0);
  });

  test.each([
    () => expand('s', { maxCommands: -1 }),
    () => expand('s', { maxCommands: Infinity }),
    () => expand('s', { maxMemory: NaN }),
    () => expand('s', { maxNumber: '5' }),
    () => expand('s', { dialect: 'HOJ' }),
    () => expand('s', { limits: 'HOJ' }),
    ...['', 'ss', 'sP', 's1', ['s']].map((commands) => () => expand('s', { commands })),
    () => expand('s', { commands: 'slrp', dialect: 'hoj' }),
    () => expand(null),
    () => expand({}),
    () => expand({ dialect: 'standard' }),
    () => expand(new DataView(new ArrayBuffer(2))),
    () => expand('s', 40),
    () => expand('s', { max: 40 }),
    () => parseProgram('s', null),
    () => compile(compile('s'), { count: 'golf' }),
    () => createMachine('s', { maxSteps: 5 }),
    () => formatDiagnostics('s'),
    () => formatProgram('s'),
    () => createMachine('s').read([]),
    () => createMachine('s', { breakpoints: [3] }),
  ])('a wrong argument is an HError: %#', (call) => {
    expect(call).toThrow(HError);
  });
});
