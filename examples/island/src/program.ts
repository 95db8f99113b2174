import { createRequire } from 'node:module';
import { IslandError } from '@kit/island-sim';
import { Command, CommanderError } from 'commander';
import { UsageError } from './files.js';
import { addInitCommand } from './init.js';
import { addRunCommand } from './run.js';
import { addSweepCommand } from './sweep.js';
import { note } from './terminal.js';

const { version } = createRequire(import.meta.url)('@kit/island-sim/package.json') as {
  version: string;
};

/** Failures of a run that was set up correctly. Every other `IslandError` is bad input. */
const RUN_FAILURES: readonly string[] = ['species-failed', 'worker-failed'];

/** Runs the command line and returns its exit code. */
export async function runProgram(argv: readonly string[]): Promise<number> {
  const program = new Command('island')
    .description('A predator-prey island that repeats from its seed on any number of threads.')
    .version(version, '-V, --version', 'print the version of @kit/island-sim')
    .configureOutput({
      outputError: (text) => {
        note(text.trimEnd());
      },
    })
    .exitOverride();
  addRunCommand(program);
  addInitCommand(program);
  addSweepCommand(program);
  program.addHelpText('after', '\nExample:\n  island run --preset wild --format map');
  try {
    await program.parseAsync(argv);
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    if (!(error instanceof IslandError || error instanceof UsageError)) throw error;
    note(`error: ${error.message}`);
    return error instanceof IslandError && RUN_FAILURES.includes(error.code) ? 1 : 2;
  }
}
