import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createDebugger, expand, hojLimits } from '../src/index.js';
import { programs } from './programs.js';

const onHoj = (source, maxCommands = 1_000_000) =>
  expand(source, { limits: hojLimits, maxCommands });

test.each([
  // 2^19 - 1 calls are made and 2^19 are skipped.
  ['a(T):a(T-1)a(T-1)\na(19)s', 'truncated'],
  ['a(X,T):a(XXXXXXXX,T-1)b(X,2-T)\nb(X,T):sX\na(l,9)', 'exhausted'],
  ['a(X,T):a(XXXXXXXX,T-1)b(X,2-T)\nb(X,T):sX\nc:l\na(c,9)', 'exhausted'],
  ['a(T):sa(T-150)\na(300-100)', 'overflow'],
  ['a(T):r\na(1-256)s', 'overflow'],
])('%j gives a step, but on HOJ is %s first', (source, status) => {
  expect(expand(source, { maxCommands: 1 }).commands).toBe('s');
  expect(onHoj(source)).toMatchObject({ commands: '', status });
});

test.each([
  'a(T):a(T-1)a(T-1)\na(18)s',
  'a(X,T):a(XXXXXXXX,T-1)b(X,2-T)\nb(X,T):sX\na(l,6)',
  'a(T):sa(T-255)\na(255-100)',
  'a:b(256)\nb(T):\ns',
])('%j is within the limits', (source) => {
  expect(onHoj(source)).toEqual(expand(source, { maxCommands: 1_000_000 }));
});

test('each command, call and skipped call is one step, across reads too', () => {
  const source = 'a(T):sa(T-1)\na(2)a(0)r';
  expect([onHoj(source, 7).commands, onHoj(source, 6).commands]).toEqual(['ssr', 'ss']);
  expect([...createDebugger(source, { limits: hojLimits, maxCommands: 6 })]).toEqual(['s', 's']);
});

test('the run stops at exactly 2,000,000 waiting characters', () => {
  // The call of b leaves 1,999 copies of 1,000 commands, and the rest of the main line.
  const source = (rest) => `b(X):${'X'.repeat(1999)}\nsb(${'l'.repeat(1000)})${'r'.repeat(rest)}`;
  expect([onHoj(source(999), 5).status, onHoj(source(1000), 5).status]).toEqual([
    'truncated',
    'exhausted',
  ]);
});

test('calls without arguments add to the waiting text too', () => {
  // Each round gives one command and leaves 1,000 more waiting.
  const { commands, status } = onHoj(`a:sa${'l'.repeat(1000)}\na`);
  expect([commands.length, status]).toEqual([1999, 'exhausted']);
});

test('the count of waiting characters is the length of what is left to run', () => {
  // `pending` works sums out and HOJ does not, so each is first made a plain number.
  const withoutSums = programs.map((source) => source.replace(/[\dXYZ]+([+-][\dXYZ]+)+/g, '12'));
  fc.assert(
    fc.property(withoutSums, (source) => {
      const machine = createDebugger(source, { limits: hojLimits });
      const mainLength = machine.pending(5000).length;
      for (let step = 0; step < 25 && machine.status === 'running'; step++) {
        const pending = machine.pending(5000);
        if (pending.endsWith('…')) return;
        expect(mainLength + machine.save().state.hojText - machine.steps).toBe(pending.length);
        machine.stepInto();
      }
    }),
    { numRuns: 150 },
  );
});
