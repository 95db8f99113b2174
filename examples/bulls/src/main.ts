#!/usr/bin/env node
import { BullsError } from '@kit/bulls-solver';
import { runProgram } from '@kit/terminal';

const EXAMPLES = `
Examples:
  bulls play --daily                         today's puzzle
  bulls guess                                it finds your number
  bulls hint 0123=1b1c 0145=0b2c             the best next guess
  bulls review --secret 9035 1234 5678 9035  judge a game
  bulls evaluate --strategy minimax          play every secret
  bulls prove --symbols 9                    find perfect play by search`;

await runProgram({
  name: 'bulls',
  description: 'Play, solve and study Bulls and Cows and Mastermind.',
  examples: EXAMPLES,
  library: import.meta.resolve('@kit/bulls-solver/package.json'),
  commands: {
    play: () => import('./play/command.js'),
    guess: () => import('./commands/guess.js'),
    hint: () => import('./commands/hint.js'),
    review: () => import('./commands/review.js'),
    stats: () => import('./commands/stats.js'),
    evaluate: () => import('./commands/evaluate.js'),
    prove: () => import('./prove/command.js'),
  },
  statusOf: (error) => (error instanceof BullsError ? 2 : undefined),
});
