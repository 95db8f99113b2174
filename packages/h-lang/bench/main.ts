import { compile, createMachine, type Program } from '@kit/h-lang';
import { runNaively } from './naive.js';
import { measureRunaways } from './runaways.js';
import { measureSize } from './size.js';
import { printTable } from './table.js';
import { rate, TARGETED, time, WORKLOADS } from './workloads.js';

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

const rows = Object.entries(WORKLOADS).map(([name, source]) => {
  const program = compile(source);
  const [short, long] = [1e7, 1e8].map((commands) =>
    time(() => {
      read(program, commands);
    }),
  );
  const iterated = time(() => iterate(program, 1e6));
  const naive = time(() => runNaively(program.tree, 3e5));
  return {
    Program: name,
    'Bulk read': rate(1e7, short),
    Target: TARGETED.includes(name) ? 100 : '',
    Iterator: rate(1e6, iterated),
    'Baseline: naive interpreter': rate(3e5, naive),
    'Time of 10x the commands (target: about 10x)': `${(long / short).toFixed(1)}x`,
  };
});

printTable('h-lang: millions of commands a second', rows);
printTable('h-lang: runaway programs, parsed and expanded', measureRunaways());
printTable('h-lang: size', [{ 'Minified and gzipped, bytes': await measureSize(), Target: 8000 }]);
