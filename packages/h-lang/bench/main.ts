import { compile, createMachine, type Program } from '@kit/h-lang';
import { interpret } from '../src/run/plain-interpreter.js';
import { measureRunaways } from './runaways.js';
import { measureSize, PARSE_AND_RUN } from './size.js';
import { printTable, type Row } from './table.js';
import { rate, time, WORKLOADS } from './workloads.js';

function read(program: Program, maxCommands: number, buffer: Uint8Array): void {
  const machine = createMachine(program, { maxCommands });
  while (machine.status === 'running') machine.read(buffer);
  if (machine.steps !== maxCommands) throw new Error(`The run ended early: ${machine.status}.`);
}

function iterate(program: Program, maxCommands: number): number {
  let steps = 0;
  for (const command of createMachine(program, { maxCommands })) if (command === 's') steps++;
  return steps;
}

/** A read copies arguments that fit its buffer, so the buffer's size matters. */
const BUFFERS = { '1 KB': 1024, '64 KB': 65_536, '4 MB': 4_000_000 };

const speeds = [];
const scalings = [];
for (const [name, source] of Object.entries(WORKLOADS)) {
  const program = compile(source);
  const speed: Row = { Program: name };
  const scaling: Row = { Program: name };
  for (const [label, size] of Object.entries(BUFFERS)) {
    const buffer = new Uint8Array(size);
    const [short, long] = [5e6, 5e7].map((commands) =>
      time(() => {
        read(program, commands, buffer);
      }),
    );
    speed[`Reads of ${label}`] = rate(5e7, long);
    scaling[`Reads of ${label}`] = (long / short).toFixed(1);
  }
  // After long reads, V8 takes about a second to compile the machine again for single steps.
  const iterated = time(() => iterate(program, 1e6), 1500);
  const reference = time(() => interpret(program.tree, 3e5));
  speeds.push({
    ...speed,
    Iterator: rate(1e6, iterated),
    'Baseline: plain interpreter': rate(3e5, reference),
  });
  scalings.push(scaling);
}

printTable('h-lang: millions of commands a second', speeds);
printTable('h-lang: the time of 50 million commands over that of 5 million', scalings);
printTable('h-lang: runaway programs, parsed and expanded', measureRunaways());
printTable('h-lang: bytes, minified and gzipped', [
  {
    'To parse and run': await measureSize(PARSE_AND_RUN),
    'The main entry': await measureSize('*'),
  },
]);
