import { HError } from '@kit/h-lang';
import { HerbertError } from '@kit/herbert-grid';
import { CommanderError, type Command } from 'commander';
import { reasonOf } from './files.js';
import { printNote, UsageError } from './output.js';

/** Runs the command line, and turns bad usage or input into a message and exit status 2. */
export async function launch(herbert: Command): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      // The reader has all that it wants, as with `| head`.
      if (error.code === 'EPIPE') process.exit();
      if (stream === process.stdout) printNote(`Cannot write stdout: ${reasonOf(error)}.`);
      process.exit(2);
    });
  }
  try {
    await herbert.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) {
      // Commander has printed its message, or the help that was asked for.
      process.exitCode = error.exitCode === 0 ? 0 : 2;
    } else if (
      error instanceof UsageError ||
      error instanceof HError ||
      error instanceof HerbertError
    ) {
      printNote(error.message);
      process.exitCode = 2;
    } else throw error;
  }
}
