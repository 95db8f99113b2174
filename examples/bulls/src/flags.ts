import {
  createPosition,
  createRules,
  MASTERMIND,
  STRATEGIES,
  type Position,
  type Rules,
  type SolverOptions,
  type StrategyName,
} from '@kit/bulls-solver';
import { UsageError, wholeNumber } from '@kit/terminal';
import { InvalidArgumentError, Option, type Command } from 'commander';

export interface RulesFlags {
  length?: number;
  symbols?: number | string | string[];
  repeats?: true;
  leadingZero: boolean;
  anyGuess?: true;
  mastermind?: true;
}

export interface SolverFlags {
  strategy?: StrategyName;
  maxWork?: number;
  seed?: string;
}

export const RULES_FLAGS = [
  'length',
  'symbols',
  'repeats',
  'leadingZero',
  'anyGuess',
  'mastermind',
];

function symbolList(text: string): RulesFlags['symbols'] {
  // No count is written with a leading zero, so 012 is three symbols.
  if (/^(?!0\d)-?[\d.]{1,3}$/.test(text)) return Number(text);
  if (text.includes(',')) return text.split(',').map((name) => name.trim());
  if (/\w(-|\.\.)\w/.test(text)) {
    throw new InvalidArgumentError('Write a range out in full, as in 123456 or a,b,c.');
  }
  return text;
}

export function addRulesFlags(command: Command): Command {
  return command
    .optionsGroup('Rules:')
    .option('--length <n>', 'symbols in a code, 2 to 6 (default: 4)', wholeNumber(2, 6))
    .option(
      '--symbols <n>',
      'the first n of 0-9a-z, or your own: 123456 or red,green,… (default: 10)',
      symbolList,
    )
    .option('--repeats', 'let a symbol stand in a code more than once')
    .option('--no-leading-zero', 'no secret or guess starts with 0')
    .option('--any-guess', 'with --no-leading-zero, let guesses start with 0')
    .option('--mastermind', 'short for --symbols 6 --repeats');
}

export function rulesOf(flags: RulesFlags): Rules {
  const base = flags.mastermind ? MASTERMIND : {};
  const ban = flags.anyGuess ? 'guesses-only' : 'never';
  return createRules({
    length: flags.length,
    symbols: flags.symbols ?? base.symbols,
    repeats: flags.repeats ?? base.repeats,
    leadingZero: flags.leadingZero ? 'allowed' : ban,
  });
}

export function addSolverFlags(command: Command): Command {
  return command
    .addOption(
      new Option(
        '--strategy <name>',
        'default: optimal for the classic game and Mastermind, otherwise expected-size',
      ).choices(Object.keys(STRATEGIES)),
    )
    .option('--max-work <n>', 'the budget of a move, in guesses scored', wholeNumber(1))
    .option('--seed <seed>', 'vary the play, where the strategy has a choice');
}

export function solverOptionsOf({ strategy, maxWork, seed }: SolverFlags): SolverOptions {
  return { strategy, maxWork, seed };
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
  return createPosition({ rules, history });
}
