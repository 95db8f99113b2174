// Usage: node cold.js move|review|tree POSITION STRATEGY
// Prints the milliseconds of the first call in a new process. It is plain JavaScript, so that no
// compiler runs beside it.
import { argv, stdout } from 'node:process';
import { performance } from 'node:perf_hooks';
import { evaluate, suggest } from '@kit/bulls-solver';
import { review } from '@kit/bulls-solver/coach';

const [task, json, strategy] = argv.slice(2);
const position = JSON.parse(json);
const tasks = { move: suggest, review, tree: (_, options) => evaluate(options) };
const start = performance.now();
await tasks[task](position, { strategy });
stdout.write(`${performance.now() - start}\n`);
