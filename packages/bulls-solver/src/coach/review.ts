import { Node } from '../engine/node.js';
import { spaceOf } from '../engine/space.js';
import { splitOf } from '../position/candidates.js';
import { checkPosition, isWon, type Position } from '../position/position.js';
import { readOptions, type SolverOptions } from '../solver/options.js';
import { guessesLeft } from '../strategies/limit.js';
import type { Move } from '../strategies/strategy.js';
import { appraise, type Appraisal, type SizedGuess } from './appraisal.js';
import { booksFor } from './books.js';
import { Pricer } from './pricer.js';
import { remarkOn, type MoveReview } from './remarks.js';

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
    const move = best ?? pricer.findBest(node);
    best ??= { ...move, sizes: node.sizes(move.guess) };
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
  const misses = (earlier: number, index: number): boolean =>
    space.scoring.scorer(earlier)(guess) !== node.replies[index];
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
    ignoredTurns: node.played.flatMap((earlier, index) =>
      misses(earlier, index) ? index + 1 : [],
    ),
  };
  return { ...move, remarks: remarkOn(move, game) };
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
