import { createRequire } from 'node:module';
import { BullsError } from '@kit/bulls-solver';
import { Command, CommanderError } from 'commander';
import { addEvaluate } from './commands/evaluate.js';
import { addGuess } from './commands/guess.js';
import { addHint } from './commands/hint.js';
import { addReview } from './commands/review.js';
import { addStats } from './commands/stats.js';
import { addPlay } from './play/command.js';
import { addProve } from './prove/command.js';
import { endOnClosedPipe, printable, UsageError } from './terminal.js';

const { version } = createRequire(import.meta.url)('@kit/bulls-solver/package.json') as {
  version: string;
};

const HELP = `
Examples:
  bulls play --daily                         today's puzzle
  bulls guess                                it finds your number
  bulls hint 0123=1b1c 0145=0b2c             the best next guess
  bulls review --secret 9035 1234 5678 9035  judge a game
  bulls evaluate --strategy minimax          play every secret
  bulls prove --symbols 9                    find perfect play by search

Exit codes: 0 done, 1 the answer is no, 2 bad usage or input.`;

export async function run(argv: readonly string[]): Promise<void> {
  endOnClosedPipe();
  const program = new Command('bulls')
    .description('Play, solve and study Bulls and Cows and Mastermind.')
    .version(version, '-V, --version', 'print the version of @kit/bulls-solver')
    .addHelpText('after', HELP)
    .configureOutput({
      outputError: (text, write) => {
        write(printable(text));
      },
    })
    .showHelpAfterError('Add --help to see the usage.')
    .exitOverride();
  for (const add of [addPlay, addGuess, addHint, addReview, addStats, addEvaluate, addProve])
    add(program);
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
