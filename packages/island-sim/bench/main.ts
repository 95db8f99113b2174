// npm run bench                                  everything but survival, each in a fresh process
// npm run bench -- speed                         one of them
// npm run bench -- survival [PRESET] [SEED...]   by default classic on the seeds 1 to 10
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { fullIsland, longRun } from './memory.js';
import { scale, speed, threads } from './speed.js';
import { survival } from './survival.js';

const QUICK = { speed, threads, scale, memory: longRun, full: fullIsland };
const benchmarks: Partial<Record<string, (args: string[]) => Promise<void>>> = {
  ...QUICK,
  survival,
};
const [name, ...args] = process.argv.slice(2);

if (process.argv.length > 2) {
  const benchmark = benchmarks[name];
  if (!benchmark) throw new Error(`Choose one of: ${Object.keys(benchmarks).join(', ')}`);
  await benchmark(args);
} else {
  for (const each of Object.keys(QUICK)) {
    const command = [...process.execArgv, fileURLToPath(import.meta.url), each];
    execFileSync(process.execPath, command, { stdio: 'inherit' });
  }
}
