#!/usr/bin/env node
import { IslandError } from '@kit/island-sim';
import { runProgram } from '@kit/terminal';

/** Failures of a run that was set up correctly. Every other `IslandError` is bad input. */
const RUN_FAILURES: readonly string[] = ['species-failed', 'worker-failed'];

await runProgram({
  name: 'island',
  description: 'A predator-prey island that repeats from its seed on any number of threads.',
  examples: '\nExample:\n  island run --preset wild --format map',
  library: import.meta.resolve('@kit/island-sim/package.json'),
  commands: {
    run: () => import('./run.js'),
    init: () => import('./init.js'),
    sweep: () => import('./sweep.js'),
    summary: () => import('./summary.js'),
  },
  statusOf(error) {
    if (!(error instanceof IslandError)) return undefined;
    return RUN_FAILURES.includes(error.code) ? 1 : 2;
  },
});
