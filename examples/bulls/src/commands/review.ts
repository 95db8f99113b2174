import { createPosition, score, suggest, type Position } from '@kit/bulls-solver';
import { review } from '@kit/bulls-solver/coach';
import { flag, JSON_FLAG, print, readFile, UsageError, type FlagsOf } from '@kit/terminal';
import { drawReview, drawSuspects } from '../draw.js';
import { positionOf, RULES_FLAGS, rulesOf, SOLVER_FLAGS, solverOptionsOf } from '../flags.js';
import { NOTATION_FLAG, printResult, withNotation } from '../notation.js';
import { GAME_FILE } from '../play/saved-game.js';

/** A saved game has rules of its own. */
const RULES = RULES_FLAGS.filter((each) => each !== NOTATION_FLAG);

export const DESCRIPTION = 'judge each move of a game: the best move, skill and luck';
export const ARGUMENTS = {
  '[guesses...]': 'the guesses in order; without --secret, each as GUESS=REPLY',
};
export const FLAGS = [
  flag('--secret <code>', 'the secret, which gives the replies'),
  flag('--game <file>', 'a game that "bulls play" saved, or - for stdin').conflicts([
    'secret',
    ...RULES.map((each) => each.attributeName()),
  ]),
  JSON_FLAG,
  ...SOLVER_FLAGS,
];
export const HELP = `
"lost" is the guesses that a move gave away on average. Skill and luck run from 0 to 100.
Under a limit, "in time" is the chance to finish in time once the move was chosen.
If no secret fits the replies, the exit status is 1.

Examples:
  bulls review --secret 9035 1234 5678 1590 9035
  bulls review 1234=1b0c 5678=0b1c --strategy expected-size
  bulls review --secret 0129 0123 0124 0567 --max-guesses 3
  bulls review --game saved.json`;

type Flags = FlagsOf<typeof FLAGS>;

export async function run(guesses: string[], flags: Flags): Promise<void> {
  const position = await readGame(guesses, flags);
  const result = review(withNotation(position), await solverOptionsOf(flags, position.rules));
  const advice = result.status === 'contradiction' ? suggest(position) : undefined;
  const stuck = advice?.status === 'contradiction' ? advice : undefined;
  if (stuck) process.exitCode = 1;
  if (flags.json) printResult({ ...result, suspects: stuck?.suspects });
  else print(...drawReview(result), ...(stuck ? ['', ...drawSuspects(position, stuck)] : []));
}

async function readGame(guesses: readonly string[], flags: Flags): Promise<Position> {
  const { game, secret } = flags;
  if (game !== undefined) {
    if (guesses.length > 0) throw new UsageError('Give guesses or --game, not both.');
    return readFile(game, GAME_FILE);
  }
  if (guesses.length === 0 || (secret === undefined && !guesses[0].includes('='))) {
    throw new UsageError('Give --secret CODE and the guesses, or turns such as 0123=1b2c.');
  }
  const rules = await rulesOf(flags);
  if (secret === undefined) return positionOf(guesses, rules);
  const history = guesses.map((guess) => ({ guess, reply: score(secret, guess, rules) }));
  return createPosition({ rules, history });
}
