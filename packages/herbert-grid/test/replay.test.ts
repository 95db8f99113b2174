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
    { numRuns: 60 },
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
