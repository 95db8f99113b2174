// Usage: fuzz.ts [SECONDS] [SEED]. Any source gives diagnostics or a program, and a program prints,
// reads back and runs as the plain interpreter says.
import assert from 'node:assert/strict';
import { interpret } from '../src/run/plain-interpreter.js';
import { WORKLOADS } from '../bench/workloads.js';
import {
  compile,
  createMachine,
  expand,
  formatDiagnostics,
  formatProgram,
  parseProgram,
  type Program,
} from '../src/index.js';
import { damaged, fuzz } from './fuzzer.js';

const SAMPLES = [
  ...Object.values(WORKLOADS),
  'a(X,Y):Ya(sX,XYX)\na(r,)',
  'a(X,T):Xa(sX,T-1)X\na(r,10)',
  'a(T):sa(T-4)ra(T+41)\na(44)',
  'a(X):XX\nb(T):a(b(T-1)l)s\na(a(b(3)r))',
  '\ufeffMy answer\r\r\n  a( 4 ) L\r\n\r\na(T): s a(Ｔ − 1)',
];
const PIECES = [
  ...'a b s l r X Y T S ( ) , : + - 0 1 255 256 # a( a(X) XX T+T -1 a: ａ'.split(' '),
  ...[' ', '\n', '\r', '\ufeff', '\0', '\nb:b\n', '\nb(X):a(X)\n'],
];
const MAX_COMMANDS = 500;

function checkRun(program: Program): void {
  const budgets = { maxCommands: MAX_COMMANDS, maxSilentCalls: 20_000 };
  const { commands, status } = expand(program, budgets);
  const reference = interpret(program.tree, MAX_COMMANDS, 2000);
  if (status === 'exhausted' || reference.status === 'exhausted') {
    assert(commands.startsWith(reference.commands) || reference.commands.startsWith(commands));
  } else {
    assert.deepEqual([commands, status], [reference.commands, reference.status]);
  }

  const machine = createMachine(program, budgets);
  assert.equal([...machine].join(''), commands);
  assert.equal(machine.stack(3).length, Math.min(3, machine.depth));
}

fuzz('H', damaged(SAMPLES, PIECES), (input) => {
  const { source, tokens, diagnostics, program } = parseProgram(input);
  for (const { start, end } of [...tokens, ...diagnostics.map(({ span }) => span)]) {
    assert(start >= 0 && start <= end && end <= source.length);
  }
  assert.doesNotMatch(formatDiagnostics(source, diagnostics), /[^\P{Cc}\n]/u);
  assert(program !== null || parseProgram(input, { dialect: 'hoj' }).program === null);
  if (!program) return false;

  const printed = compile(formatProgram(program));
  assert.deepEqual([formatProgram(printed), printed.bytes], [printed.source, program.bytes]);
  checkRun(program);
  return true;
});
