import { compile, type Program } from '@kit/h-lang';
import { createLevel, createReplay, judge } from '@kit/herbert-grid';
import { runNaively } from '../../h-lang/bench/naive.js';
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

const rows = Object.entries(WORKLOADS).map(([name, source]): [string, object] => {
  const program = compile(source);
  const [short, long] = [1e6, 1e7].map((steps) =>
    time(() => {
      run(program, steps);
    }),
  );
  return [
    name,
    {
      judge: rate(1e7, long),
      'naive, commands alone': rate(
        3e5,
        time(() => runNaively(program.tree, 3e5)),
      ),
      'time of 10x the steps': Number((long / short).toFixed(1)),
    },
  ];
});
console.log('Millions of steps a second');
console.table(Object.fromEntries(rows));

const replay = createReplay(level, WORKLOADS['growing argument'], { rules: 'classic' });
replay.forward(Infinity);
console.log(
  `One step back, a million steps into a replay: ${time(() => replay.back()).toFixed(2)} ms`,
);
