// Usage: node cold.js move|review|tree, with { "position": …, "strategy": … } on stdin.
// Prints the milliseconds of the first call in a new process. It is plain JavaScript, so that no
// compiler runs beside it.
import { readFileSync } from 'node:fs';
import { argv, stdout } from 'node:process';
import { performance } from 'node:perf_hooks';
import { evaluate, suggest } from '@kit/bulls-solver';
import { review } from '@kit/bulls-solver/coach';

const task = argv[2];
const { position, strategy } = JSON.parse(readFileSync(0, 'utf8'));
const start = performance.now();
if (task === 'tree') await evaluate({ strategy });
else (task === 'move' ? suggest : review)(position, { strategy });
stdout.write(`${performance.now() - start}\n`);
