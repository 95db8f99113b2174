import {
  bookApplies,
  createPosition,
  createRules,
  MASTERMIND,
  parseBook,
  STRATEGIES,
  type Position,
  type Rules,
  type RulesOptions,
  type SolverOptions,
  type StrategyName,
} from '@kit/bulls-solver';
import {
  fileName,
  flag,
  InvalidArgumentError,
  printNote,
  readFile,
  UsageError,
  wholeNumber,
  type FlagsOf,
} from '@kit/terminal';
import { readCodeLists, storedFile } from './files.js';
import { chosenNotation, NOTATION_FLAG } from './notation.js';

function symbolList(text: string): RulesOptions['symbols'] {
  // No count is written with a leading zero, so 012 is three symbols.
  if (/^(?!0\d)-?[\d.]{1,3}$/.test(text)) return Number(text);
  if (text.includes(',')) return text.split(',').map((name) => name.trim());
  if (/\w(-|\.\.)\w/.test(text)) {
    throw new InvalidArgumentError('Write a range out in full, as in 123456 or a,b,c.');
  }
  return text;
}

export const RULES_FLAGS = [
  NOTATION_FLAG,
  flag('--length <n>', 'symbols in a code, 2 to 8 (default: 4)', wholeNumber(2, 8)),
  flag(
    '--symbols <n>',
    'the first n of 0-9a-z, or your own: 123456 or red,green,… (default: 10)',
    symbolList,
  ),
  flag('--repeats', 'let a symbol stand in a code more than once'),
  flag('--guess-repeats', 'let a guess repeat a symbol, although the secret cannot'),
  flag('--no-leading-zero', 'no secret or guess starts with 0'),
  flag('--any-guess', 'with --no-leading-zero, let guesses start with 0'),
  flag('--mastermind', 'short for --symbols 6 --repeats'),
  flag(
    '--feedback <kind>',
    'count bulls and cows, or mark each place as in gy--g (default: counts)',
    ['counts', 'places'],
  ),
  flag(
    '--secrets <file>',
    'the only codes or words that may be the secret, one to a line',
    fileName,
  ),
  flag('--guesses <file>', 'with --secrets, what else may be guessed', fileName),
].map((each) => each.helpGroup('Rules:'));

type RulesFlags = FlagsOf<typeof RULES_FLAGS>;

export async function rulesOf(flags: RulesFlags): Promise<Rules> {
  if (flags.guesses !== undefined && flags.secrets === undefined) {
    throw new UsageError('--guesses needs --secrets. For one list, give it as --secrets.');
  }
  const base = flags.mastermind ? MASTERMIND : {};
  const ban = flags.anyGuess ? 'guesses-only' : 'never';
  const rules: RulesOptions = {
    length: flags.length,
    symbols: flags.symbols ?? base.symbols,
    repeats: flags.repeats ?? base.repeats,
    leadingZero: flags.leadingZero ? 'allowed' : ban,
    guessRepeats: flags.guessRepeats,
    feedback: flags.feedback,
  };
  return createRules({ ...rules, ...(await readCodeLists(flags, rules)) });
}

/** The flags of the solver, and those of the rules after them. */
export const SOLVER_FLAGS = [
  flag(
    '--strategy <name>',
    'default: optimal with a book, a limit or --feedback places, otherwise expected-size',
    Object.keys(STRATEGIES) as StrategyName[],
  ),
  flag('--book <file>', 'play a plan that "bulls prove --write-book" saved', fileName),
  flag(
    '--max-guesses <n>',
    'the guesses that the whole game may take: play to win in time',
    wholeNumber(1, 200),
  ),
  flag('--max-work <n>', 'the budget of a move, in guesses scored', wholeNumber(1)),
  flag('--seed <seed>', 'vary the play, where the strategy has a choice'),
  ...RULES_FLAGS,
];

type SolverFlags = FlagsOf<typeof SOLVER_FLAGS>;

export async function solverOptionsOf(flags: SolverFlags, rules: Rules): Promise<SolverOptions> {
  const { strategy, maxGuesses, maxWork, seed, book: path } = flags;
  const options = { strategy, maxGuesses, maxWork, seed };
  if (path === undefined) return options;
  const book = await readFile(path, storedFile(parseBook));
  if (!bookApplies(book, rules, maxGuesses)) {
    printNote(`${path} is not used: it is a book for other rules, other lists or another limit.`);
  } else if (strategy && strategy !== 'optimal') {
    printNote(`${path} is not used: only the strategy optimal reads books.`);
  }
  return { ...options, books: [book] };
}

/** Reads arguments such as `0123=1b2c`. */
export function positionOf(turns: readonly string[], rules: Rules): Position {
  const history = turns.map((turn, index) => {
    const sign = turn.lastIndexOf('=');
    if (sign < 0) {
      throw new UsageError(
        `Turn ${index + 1}: "${turn}" has no reply. Write GUESS=REPLY, as in 0123=1b2c.`,
      );
    }
    return { guess: turn.slice(0, sign), reply: turn.slice(sign + 1) };
  });
  return createPosition({ rules, history, notation: chosenNotation() });
}
