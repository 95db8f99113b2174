import { compile, createMachine, type Program } from '@kit/h-lang';
import { runNaively } from './naive.js';
import { measureSize } from './size.js';
import { rate, time, WORKLOADS } from './workloads.js';

const buffer = new Uint8Array(65_536);

function read(program: Program, maxCommands: number): void {
  const machine = createMachine(program, { maxCommands });
  while (machine.status === 'running') machine.read(buffer);
  if (machine.steps !== maxCommands) throw new Error(`The run ended early: ${machine.status}.`);
}

function iterate(program: Program, maxCommands: number): number {
  let steps = 0;
  for (const command of createMachine(program, { maxCommands })) if (command === 's') steps++;
  return steps;
}

const rows = Object.entries(WORKLOADS).map(([name, source]): [string, object] => {
  const program = compile(source);
  const [short, long] = [1e7, 1e8].map((commands) =>
    time(() => {
      read(program, commands);
    }),
  );
  return [
    name,
    {
      read: rate(1e7, short),
      iterate: rate(
        1e6,
        time(() => iterate(program, 1e6)),
      ),
      naive: rate(
        3e5,
        time(() => runNaively(program.tree, 3e5)),
      ),
      'time of 10x the steps': Number((long / short).toFixed(1)),
    },
  ];
});

console.log('Millions of commands a second');
console.table(Object.fromEntries(rows));
console.log(`Minified and gzipped: ${await measureSize()} bytes`);
await import('./runaways.js');
