import { compile, type Program } from '@kit/h-lang';
import { createLevel, createReplay, judge } from '@kit/herbert-grid';
import { interpret } from '../../h-lang/src/run/plain-interpreter.js';
import { printTable } from '../../h-lang/bench/table.js';
import { rate, time, WORKLOADS } from '../../h-lang/bench/workloads.js';

// Cells of every kind, and one pad walled in, so that no run ends early.
const level = createLevel({
  rows: [
    'ox'.padEnd(25, '.'),
    'x'.padEnd(25, 'o'),
    ...Array.from({ length: 23 }, (_, y) => (y % 6 === 0 ? '.o*o.' : '.o.o.').repeat(5)),
  ],
  start: { x: 12, y: 12 },
});

function run(program: Program, maxSteps: number): void {
  const { steps, outcome } = judge(level, program, { rules: 'classic', maxSteps });
  if (steps !== maxSteps) throw new Error(`The run ended early: ${outcome}.`);
}

const rows = Object.entries(WORKLOADS).map(([name, source]) => {
  const program = compile(source);
  const [short, long] = [1e6, 1e7].map((steps) =>
    time(() => {
      run(program, steps);
    }),
  );
  const plain = time(() => interpret(program.tree, 3e5));
  return {
    Program: name,
    Judge: rate(1e7, long),
    'Baseline: plain interpreter, with no grid': rate(3e5, plain),
    'Time of 10x the steps': `${(long / short).toFixed(1)}x`,
  };
});
printTable('herbert-grid: millions of steps a second', rows);

// These come second, since V8 compiles a slower machine once it has seen HOJ's counting.
printTable(
  'herbert-grid: to the limit of hoj rules',
  Object.entries(WORKLOADS).map(([name, source]) => {
    const program = compile(source, { dialect: 'hoj' });
    return { Program: name, ms: time(() => judge(level, program, { rules: 'hoj' })).toFixed(1) };
  }),
);

const growing = compile(WORKLOADS['growing argument']);
const replay = createReplay(level, growing, { rules: 'classic' });
replay.forward(Infinity);
printTable('herbert-grid: a million steps into a replay', [
  {
    'One step back, ms': time(() => replay.back()).toFixed(2),
    'Baseline: running again from the start, ms': time(() => {
      run(growing, 1e6);
    }).toFixed(2),
  },
]);
