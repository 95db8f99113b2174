import { Node } from '../engine/node.js';
import { spaceOf } from '../engine/space.js';
import { splitOf, type Split } from '../position/candidates.js';
import { checkPosition, isWon, type Position, type Turn } from '../position/position.js';
import { readOptions, type SolverOptions } from '../solver/options.js';
import { guessesLeft } from '../strategies/limit.js';
import type { Move } from '../strategies/strategy.js';
import { appraise, type Appraisal, type SizedGuess } from './appraisal.js';
import { booksFor } from './books.js';
import { Pricer } from './pricer.js';
import { remarkOn, type Clash, type Remark } from './remarks.js';

/** One move, judged by what the player knew when making it. */
export interface MoveReview extends Turn {
  /** The turn, counted from 1. */
  readonly turn: number;
  /** How many secrets fitted before it. */
  readonly before: number;
  /** How many fit after it. */
  readonly remaining: number;
  /** How it divided the candidates. */
  readonly split: Split;
  /** The move of the marking strategy. Others may be as good: see `lost`. */
  readonly best: string;
  /** How that would have divided them. */
  readonly bestSplit: Split;
  /**
   * The guesses given away on average: 0 for a best move, 1 for a guess that can tell nothing. Under
   * a limit it is at least the share of the best move's chance that was given up.
   */
  readonly lost: number;
  /** False if `lost` is an estimate. */
  readonly exact: boolean;
  /**
   * Only under a limit: the chance to finish in time once this guess was chosen, before its reply.
   * Among very many codes it is missing where the budget had run out.
   */
  readonly winChance?: number;
  /** The same for `best`, where the two could be compared. */
  readonly bestWinChance?: number;
  /** From 0 to 100: 100 × (1 − `lost`), rounded down. */
  readonly skill: number;
  /** From 0 to 100: the share of the candidates whose reply would have left more, and half of the ties. */
  readonly luck: number;
  /** The earlier turns by whose replies this guess could not be the secret. */
  readonly ignoredTurns: readonly number[];
  /** What a coach would say, the verdict first. */
  readonly remarks: readonly Remark[];
}

/** A game, judged move by move. */
export interface Review {
  /** With `contradiction`, the moves end before the reply that left no secret. */
  readonly status: 'open' | 'won' | 'contradiction';
  /** The name of the marking strategy. */
  readonly strategy: string;
  /** The moves, in order. */
  readonly moves: readonly MoveReview[];
  /** The sum of the moves' `lost`. */
  readonly lost: number;
  /** Whether no move's `lost` is an estimate. */
  readonly exact: boolean;
  /** The mean skill of the moves, rounded down, or null without moves. */
  readonly skill: number | null;
  /** The mean luck of the moves that could have had more than one reply; 50 without any. */
  readonly luck: number;
}

/**
 * Reviews a game, won or not, under its own limit if it has one. However long the game, the work is
 * a fixed number of times `maxWork`; past that it estimates.
 */
export function review(position: Position, options: SolverOptions = {}): Review {
  const checked = checkPosition(position);
  const space = spaceOf(checked.rules);
  const { strategy, request } = readOptions(options, space, [], position);
  const books = booksFor(strategy, request);
  const pricer = new Pricer(strategy, { ...request, books }, checked.history.length);
  const moves: MoveReview[] = [];
  let node = new Node(space);
  let best: (Move & SizedGuess) | undefined;
  for (const turn of checked.history) {
    const guess = space.read(turn.guess);
    const reply = space.scoring.pack(turn.reply);
    const played = { guess, sizes: node.sizes(guess) };
    if (played.sizes[reply] === 0) break;
    best ??= withSizes(node, pricer.findBest(node));
    const appraisal = appraise(pricer, node, played, best);
    const isLate = guessesLeft(node, request) === 0;
    moves.push(reviewMove(checked, node, played, isLate ? { ...appraisal, won: 0 } : appraisal));

    const toldNothing = played.sizes[reply] === node.secrets.length;
    node = toldNothing ? node.withTurn(guess, reply, node.secrets) : node.after(guess, reply);
    // With the same candidates the best move stands, unless the limit had a say in it or has now.
    const heedsLimit = best.won !== undefined || guessesLeft(node, request) <= 2;
    if (!toldNothing || heedsLimit) best = undefined;
  }
  const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
  const lucks = moves.filter(({ split }) => split.parts.length > 1).map(({ luck }) => luck);
  const ending = isWon(checked) ? 'won' : 'open';
  return {
    status: moves.length < checked.history.length ? 'contradiction' : ending,
    strategy: strategy.name,
    moves,
    lost: sum(moves.map(({ lost }) => lost)),
    exact: moves.every(({ exact }) => exact),
    skill:
      moves.length > 0 ? Math.floor(sum(moves.map(({ skill }) => skill)) / moves.length) : null,
    luck: lucks.length > 0 ? Math.round(sum(lucks) / lucks.length) : 50,
  };
}

function withSizes(node: Node, move: Move): Move & SizedGuess {
  return { ...move, sizes: node.sizes(move.guess) };
}

function reviewMove(
  game: Position,
  node: Node,
  { guess, sizes }: SizedGuess,
  appraisal: Appraisal,
): MoveReview {
  const { space } = node;
  const { best, lost, exact, won, bestWon } = appraisal;
  const turn = game.history[node.played.length];
  const reply = space.scoring.pack(turn.reply);
  const before = node.secrets.length;
  const clashes = findClashes(node, guess);
  const move = {
    turn: node.played.length + 1,
    ...turn,
    before,
    remaining: sizes[reply],
    split: splitOf(node, guess, sizes),
    best: space.write(best.guess),
    bestSplit: splitOf(node, best.guess, best.sizes),
    lost,
    exact,
    ...(won !== undefined && { winChance: won / before }),
    ...(bestWon !== undefined && { bestWinChance: bestWon / before }),
    // The small term undoes the rounding of fractions such as 1 − 0.8.
    skill: Math.floor(100 * (1 - lost) + 1e-9),
    luck: luckOf(sizes, reply),
    ignoredTurns: clashes.map((clash) => clash.turn),
  };
  return { ...move, remarks: remarkOn(move, clashes, game) };
}

/** The percentage of the candidates whose reply would have left more, with ties counted half. */
function luckOf(sizes: readonly number[], reply: number): number {
  const win = sizes.length - 1;
  const leftBy = (each: number): number => (each === win ? 0 : sizes[each]);
  let lessLucky = 0;
  let all = 0;
  sizes.forEach((size, other) => {
    if (leftBy(other) > leftBy(reply)) lessLucky += size;
    if (leftBy(other) === leftBy(reply)) lessLucky += size / 2;
    all += size;
  });
  return Math.round((100 * lessLucky) / all);
}

function findClashes({ space, played, replies }: Node, guess: number): Clash[] {
  return played.flatMap((earlier, index) => {
    const needed = space.scoring.scorer(earlier)(guess);
    if (needed === replies[index]) return [];
    return {
      turn: index + 1,
      guess: space.write(earlier),
      given: space.scoring.unpack(replies[index]),
      needed: space.scoring.unpack(needed),
    };
  });
}
