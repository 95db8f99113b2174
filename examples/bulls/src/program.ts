import { BullsError } from '@kit/bulls-solver';
import { Command, CommanderError } from 'commander';
import { addEvaluate } from './commands/evaluate.js';
import { addHint } from './commands/hint.js';
import { endOnClosedPipe, printable, UsageError } from './terminal.js';

const HELP = `
Examples:
  bulls hint 0123=1b1c 0145=0b2c     the best next guess
  bulls evaluate --strategy minimax  play every secret

Exit codes: 0 done, 1 the answer is no, 2 bad usage or input.`;

export async function run(argv: readonly string[]): Promise<void> {
  endOnClosedPipe();
  const program = new Command('bulls')
    .description('Play, solve and study Bulls and Cows and Mastermind.')
    .addHelpText('after', HELP)
    .configureOutput({
      outputError: (text, write) => {
        write(printable(text));
      },
    })
    .exitOverride();
  for (const add of [addHint, addEvaluate]) add(program);
  try {
    await program.parseAsync(argv);
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : 2;
    } else if (error instanceof BullsError || error instanceof UsageError) {
      console.error(`error: ${printable(error.message)}`);
      process.exitCode = 2;
    } else {
      throw error;
    }
  }
}
