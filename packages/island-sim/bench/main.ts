// npm run bench                                  speed, threads, scale and memory, each in a fresh process
// npm run bench -- speed|threads|scale|memory    one of them
// npm run bench -- full [WORKERS]                an island filled to every cap
// npm run bench -- survival [PRESET] [SEED...]   by default classic on the seeds 1 to 10
// npm run bench -- endurance [SEED]              20,000 ticks of the default island
// npm run bench -- newcomers|founders [SEED...]  species that start from few animals
// npm run bench -- against FOLDER                speed beside another built copy of this package
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { endurance, founders, newcomers, survival } from './food-web.js';
import { HEADER } from './measure.js';
import { fullIsland, longRun } from './memory.js';
import { against, scale, speed, threads } from './speed.js';

const QUICK = { speed, threads, scale, memory: longRun, full: fullIsland };
const benchmarks: Partial<Record<string, (args: string[]) => Promise<void>>> = {
  ...QUICK,
  survival,
  endurance,
  newcomers,
  founders,
  against,
};
const words = process.argv.slice(2);
const [name = '', ...args] = words.filter((word) => !word.startsWith('--'));
const benchmark = benchmarks[name];
if (name && !benchmark) throw new Error(`Choose one of: ${Object.keys(benchmarks).join(', ')}`);

if (!words.includes('--no-header')) console.log(HEADER);
if (benchmark) {
  await benchmark(args);
} else {
  for (const each of Object.keys(QUICK)) {
    const command = [...process.execArgv, fileURLToPath(import.meta.url), each, '--no-header'];
    execFileSync(process.execPath, command, { stdio: 'inherit' });
  }
}
