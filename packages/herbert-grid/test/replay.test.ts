import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createReplay, HerbertError, parseLevel, trace } from '../src/index.js';
import { getLevel } from '../src/levels/index.js';
import { levels, sources } from './reference.js';

const open = parseLevel('ox..\nx...\n...u');

test('ties each move to its source, forward and back', () => {
  const source = 'a(X):Xla(Xs)\na(s)';
  const replay = createReplay(open, source);
  expect(replay.moment).toMatchObject({
    step: 0,
    command: null,
    span: null,
    stack: [],
    robot: open.start,
    trail: [],
  });
  const moves = [1, 2, 3, 4].map(() => replay.forward());
  expect(moves.map(({ command, span }) => `${command}${span.start}`)).toEqual([
    's15',
    'l6',
    's15',
    's10',
  ]);
  expect(moves[3].stack.at(-1)).toMatchObject({
    procedure: 'a',
    args: [{ name: 'X', value: 'ss' }],
  });
  expect([replay.back(), replay.back(2)]).toEqual([moves[2], moves[0]]);
});

test('stops at both ends', () => {
  const level = getLevel('challenge');
  const replay = createReplay(level, level.solution);
  expect(replay.back().step).toBe(0);
  expect(replay.forward(Infinity)).toMatchObject({ step: 5596, pressed: 138, padsLeft: [] });
  expect(replay.forward().step).toBe(5596);
  expect(replay.back().pressed).toBe(137);
  expect(() => replay.seek(-1)).toThrow(HerbertError);
});

test('any order of seeks shows what a run cut off at that step shows', () => {
  fc.assert(
    fc.property(
      levels,
      sources,
      fc.array(fc.oneof(fc.nat(30), fc.nat(30_000)), { maxLength: 8 }),
      (level, source, steps) => {
        const options = { rules: 'classic', maxSteps: 30_000 };
        const replay = createReplay(level, source, options);
        for (const maxSteps of steps) {
          const {
            steps: step,
            robot,
            padsLeft,
            trail,
            pressed,
            grayHits,
          } = trace(level, source, { ...options, maxSteps });
          expect(replay.seek(maxSteps)).toMatchObject({
            step,
            robot,
            padsLeft,
            trail,
            pressed,
            grayHits,
          });
          expect(replay.moment).toEqual(createReplay(level, source, options).seek(maxSteps));
        }
      },
    ),
    { numRuns: 30 },
  );
});

test('steps back through the end of a million steps', () => {
  const replay = createReplay(open, 'a(X):Xa(sXl)\na(r)');
  replay.seek(1_000_000 - 50);
  const onward = Array.from({ length: 50 }, () => replay.forward());
  expect(Array.from({ length: 49 }, () => replay.back())).toEqual(onward.slice(0, -1).reverse());
});

test('stops at breakpoints on commands and on calls, in both directions', () => {
  const source = 'a(T):sa(T-1)\nb:a(3)rb\nb';
  const spanOf = (text) => ({ start: source.indexOf(text), end: source.indexOf(text) + 1 });
  const replay = createReplay(open, source, { maxSteps: 10 });
  replay.setBreakpoints([spanOf('r')]);
  expect(replay.forward(3)).toMatchObject({ step: 3, atBreakpoint: false });
  expect(replay.forward(Infinity)).toMatchObject({ step: 4, command: 'r', atBreakpoint: true });
  expect([1, 2].map(() => replay.forward(Infinity).step)).toEqual([8, 10]);
  replay.setBreakpoints([spanOf('a(3)')]);
  expect([1, 2, 3, 4].map(() => replay.back(Infinity).step)).toEqual([9, 5, 1, 0]);
  expect(replay.seek(7).step).toBe(7);
});

/** A pause as `step:command`, or as `step:call(arguments)`. */
function pauseOf({ step, command, call }) {
  if (!call) return `${step}:${command}`;
  return `${step}:${call.procedure}(${call.args.map(({ value }) => value)})${call.skipped ? ' skipped' : ''}`;
}

test('steps into calls that give no command, and back out to the last command', () => {
  const replay = createReplay(open, 'a(T):a(T-1)\nla(2)s');
  const pauses = Array.from({ length: 5 }, () => pauseOf(replay.stepInto()));
  expect(pauses).toEqual(['1:l', '1:a(2)', '1:a(1)', '1:a(0) skipped', '2:s']);
  expect(replay.moment.robot).toEqual({ x: 2, y: 2, heading: 'left' });
  const atCommand = replay.seek(1);
  for (const leave of [() => replay.back(), () => replay.seek(1)]) {
    expect([pauseOf(replay.stepInto()), replay.pending()]).toEqual(['1:a(2)', 'a(2)s']);
    expect(leave()).toEqual(atCommand);
  }
});

test('steps over and out of a call, unless a breakpoint is in it', () => {
  const source = 'a:lrs\nala';
  const replay = createReplay(open, source);
  expect([replay.stepInto(), replay.stepOver(), replay.stepOver()].map(pauseOf)).toEqual([
    '0:a()',
    '4:l',
    '4:a()',
  ]);
  replay.seek(1);
  expect(pauseOf(replay.stepOut())).toBe('4:l');
  replay.setBreakpoints([{ start: source.indexOf('r'), end: source.indexOf('s') }]);
  replay.stepInto();
  expect(replay.stepOver()).toMatchObject({ step: 6, command: 'r', atBreakpoint: true });
});

test('a step over an endless call ends at the win, or after 10,000 commands', () => {
  const won = createReplay(parseLevel('o\n.\nu'), 'a:sa\na');
  won.stepInto();
  expect([won.stepOver(), won.stepInto()]).toMatchObject([{ step: 2, pressed: 1 }, { step: 2 }]);
  const endless = createReplay(open, 'a:sa\na');
  endless.stepInto();
  expect(endless.stepOver().step).toBe(10_000);
});

test('any mix of moves shows what a run cut off at that step shows', () => {
  const move = fc.constantFrom('stepInto', 'stepInto', 'stepOver', 'stepOut', 'forward', 'back');
  fc.assert(
    fc.property(levels, sources, fc.array(move, { maxLength: 20 }), (level, source, moves) => {
      const options = { rules: 'classic', maxSteps: 200 };
      const replay = createReplay(level, source, options);
      for (const name of moves) {
        const moment = replay[name]();
        const { steps, robot, padsLeft, trail } = trace(level, source, {
          ...options,
          maxSteps: moment.step,
        });
        expect(moment).toMatchObject({ step: steps, robot, padsLeft, trail });
      }
      const { step } = replay.moment;
      expect(replay.seek(step)).toEqual(createReplay(level, source, options).seek(step));
    }),
    { numRuns: 80 },
  );
});

test.each([
  ['q(T):q(T-1)\nsq(2)ss', 5, [1, 0]],
  ['a(X,T):a(r,T-1)Xssa(l,T-1)\na(,3)', 7, [2, 1]],
])('stepToBreakpoint stops before each call that has one: %j', (source, start, values) => {
  const replay = createReplay(parseLevel('u.\n.o'), source);
  replay.setBreakpoints([{ start, end: start + 1 }]);
  expect(values.map(() => replay.stepToBreakpoint().call.args.at(-1).value)).toEqual(values);
  replay.setBreakpoints([]);
  expect(replay.stepToBreakpoint().step).toBe(replay.verdict.steps);
});
