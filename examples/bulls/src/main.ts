#!/usr/bin/env node
import { BullsError } from '@kit/bulls-solver';
import { runProgram } from '@kit/terminal';

const COMMANDS = {
  play: async () => (await import('./play/command.js')).addPlay,
  guess: async () => (await import('./commands/guess.js')).addGuess,
  hint: async () => (await import('./commands/hint.js')).addHint,
  review: async () => (await import('./commands/review.js')).addReview,
  stats: async () => (await import('./commands/stats.js')).addStats,
  evaluate: async () => (await import('./commands/evaluate.js')).addEvaluate,
  prove: async () => (await import('./prove/command.js')).addProve,
};

const EXAMPLES = `
Examples:
  bulls play --daily                         today's puzzle
  bulls guess                                it finds your number
  bulls hint 0123=1b1c 0145=0b2c             the best next guess
  bulls review --secret 9035 1234 5678 9035  judge a game
  bulls evaluate --strategy minimax          play every secret
  bulls prove --symbols 9                    find perfect play by search`;

// Loading is much of a short run, so a command that is named is loaded alone.
const all = Object.entries(COMMANDS);
const named = all.filter(([name]) => name === process.argv[2]);
const commands = await Promise.all((named.length > 0 ? named : all).map(([, load]) => load()));

await runProgram({
  name: 'bulls',
  description: 'Play, solve and study Bulls and Cows and Mastermind.',
  examples: EXAMPLES,
  library: import.meta.resolve('@kit/bulls-solver/package.json'),
  commands,
  statusOf: (error) => (error instanceof BullsError ? 2 : undefined),
});
