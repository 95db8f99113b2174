import {
  rankGuesses,
  suggest,
  type OpenAdvice,
  type Position,
  type Suggestion,
} from '@kit/bulls-solver';
import { colors, flag, JSON_FLAG, print, wholeNumber, type FlagsOf } from '@kit/terminal';
import { describeCandidates, drawSplit, drawSuspects, drawTable, percent } from '../draw.js';
import { positionOf, rulesOf, SOLVER_FLAGS, solverOptionsOf } from '../flags.js';
import { printResult } from '../notation.js';

export const DESCRIPTION = 'give the next guess, or point at a mistaken reply';
export const ARGUMENTS = { '[turns...]': 'the game so far, each turn as GUESS=REPLY' };
export const FLAGS = [
  flag('--top <n>', 'also rank the n best guesses', wholeNumber(1, 100)),
  JSON_FLAG,
  ...SOLVER_FLAGS,
];
export const HELP = `
A reply may be written 1b2c, 1A2B, 1/2, bcc or +--, and with --feedback places gy--g, GYBBG or 21002.
If no secret fits, the exit status is 1.

Examples:
  bulls hint 0123=1b1c 0145=0b2c
  bulls hint 0012=1b1c --mastermind --top 3
  bulls hint 0123=0b1c --max-guesses 6
  bulls hint crane=-yg-- --secrets words.txt --feedback places`;

type Flags = FlagsOf<typeof FLAGS>;

export async function run(turns: string[], flags: Flags): Promise<void> {
  const position = positionOf(turns, await rulesOf(flags));
  const options = await solverOptionsOf(flags, position.rules);
  const advice = suggest(position, options);
  const ranking =
    flags.top === undefined ? undefined : rankGuesses(position, { ...options, count: flags.top });
  if (advice.status === 'contradiction') {
    process.exitCode = 1;
    const suspects = advice.suspects.map(({ turn, reply }) => ({ turn, reply }));
    if (flags.json) printResult({ ...advice, suspects });
    else print(...drawSuspects(position, advice));
  } else if (flags.json) {
    printResult({ ...advice, ranking });
  } else if (advice.status === 'won') {
    print(`The game is won: the secret is ${colors.bold(advice.secret)}.`);
  } else {
    print(...drawAdvice(position, advice), ...(ranking ? drawRanking(ranking) : []));
  }
}

function drawAdvice(position: Position, advice: OpenAdvice): string[] {
  const { guess, remaining, strategy, exact, expectedGuesses, winChance, reason } = advice;
  const notes = [exact ? strategy : `${strategy}, approximate`];
  if (expectedGuesses !== null && remaining > 1)
    notes.push(`${expectedGuesses.toFixed(2)} guesses to go on average`);
  if (winChance !== undefined) notes.push(`${percent(winChance)} to finish in time`);
  return [
    describeCandidates(position),
    `Play ${colors.bold(colors.green(guess))} ${colors.dim(`(${notes.join('; ')})`)}`,
    reason.text,
    ...(remaining > 1 ? ['', ...drawSplit(advice)] : []),
  ];
}

function drawRanking(ranking: readonly Suggestion[]): string[] {
  const rows = ranking.map((move) => [
    move.guess,
    move.canWin ? 'yes' : 'no',
    String(move.parts.length),
    move.expectedRemaining.toFixed(1),
    String(move.worstRemaining),
    move.expectedGuesses?.toFixed(3) ?? '-',
    ...(move.winChance === undefined ? [] : [percent(move.winChance)]),
  ]);
  const header = ['guess', 'can win', 'replies', 'mean left', 'most left', 'to go'];
  if (ranking.some(({ winChance }) => winChance !== undefined)) header.push('in time');
  return ['', ...drawTable(header, rows)];
}
