import { checkInteger } from '../checks.js';
import type { Node } from '../engine/node.js';
import { Symmetry } from '../engine/symmetry.js';
import { splitOf } from '../position/candidates.js';
import { checkPosition, isWon, nodeOf, type Position } from '../position/position.js';
import { findSuspects, type Suspect } from '../position/suspects.js';
import { consult } from '../strategies/consult.js';
import { guessesLeft } from '../strategies/limit.js';
import type { Move, Strategy, StrategyRequest } from '../strategies/strategy.js';
import { forecast } from './forecast.js';
import { readOptions, type SolverOptions } from './options.js';
import { explain, type Suggestion } from './reason.js';

/** The game goes on: play `guess`. */
export interface OpenAdvice extends Suggestion {
  /** Tells the three kinds of advice apart. */
  readonly status: 'open';
  /** How many secrets fit now. */
  readonly remaining: number;
  /** The name of the strategy that chose. */
  readonly strategy: string;
}

/** The last guess was the secret. */
export interface WonAdvice {
  /** Tells the three kinds of advice apart. */
  readonly status: 'won';
  /** A won game gets no further guess. */
  readonly guess: null;
  /** Only the secret fits. */
  readonly remaining: 1;
  /** The winning guess. */
  readonly secret: string;
}

/** No secret fits, so a reply is wrong. */
export interface ContradictionAdvice {
  /** Tells the three kinds of advice apart. */
  readonly status: 'contradiction';
  /** There is nothing to guess. */
  readonly guess: null;
  /** No secret fits. */
  readonly remaining: 0;
  /** Each single correction that would fix it. Empty if no single one is enough. */
  readonly suspects: readonly Suspect[];
  /** False if the work ran out: suspects may then be missing, and their counts low. */
  readonly exact: boolean;
}

/** What to do in a position. */
export type Advice = OpenAdvice | WonAdvice | ContradictionAdvice;

/** Options of `rankGuesses`. */
export interface RankOptions extends SolverOptions {
  /** How many guesses to list, at most: from 1 to 100. Default 5. */
  readonly count?: number;
}

/** The next guess; or that the game is won; or, if no secret fits, which reply may be wrong. */
export function suggest(position: Position, options: SolverOptions = {}): Advice {
  const checked = checkPosition(position);
  const node = nodeOf(checked);
  const { strategy, request } = readOptions(options, node.space, [], position);
  const remaining = node.secrets.length;
  if (remaining === 0) {
    return { status: 'contradiction', guess: null, remaining, ...findSuspects(node) };
  }
  if (isWon(checked)) {
    return { status: 'won', guess: null, remaining: 1, secret: node.space.write(node.secrets[0]) };
  }
  return suggestMove(node, strategy, request);
}

/** The advice for a game that is open. */
export function suggestMove(node: Node, strategy: Strategy, request: StrategyRequest): OpenAdvice {
  const [move] = consult(strategy, node, request);
  return {
    status: 'open',
    remaining: node.secrets.length,
    strategy: strategy.name,
    ...describe(node, move, strategy, request),
  };
}

/**
 * The best guesses, best first, and one for each set that is alike by symmetry. The list is empty
 * if the game is won or no secret fits.
 */
export function rankGuesses(position: Position, options: RankOptions = {}): Suggestion[] {
  const checked = checkPosition(position);
  const node = nodeOf(checked);
  const { strategy, request } = readOptions(options, node.space, ['count'], position);
  const count = checkInteger('count', options.count ?? 5, 1, 100);
  if (node.secrets.length === 0 || isWon(checked)) return [];
  const symmetry = new Symmetry(node.space, node.played, node.secrets);
  const distinct = new Map<number, Move>();
  for (const move of consult(strategy, node, { ...request, count })) {
    if (distinct.size === count) break;
    const lowest = symmetry.lowest(move.guess);
    if (!distinct.has(lowest)) distinct.set(lowest, move);
  }
  return Array.from(distinct.values(), (move, rank) =>
    describe(node, move, strategy, request, rank),
  );
}

function describe(
  node: Node,
  move: Move,
  strategy: Strategy,
  request: StrategyRequest,
  rank = 0,
): Suggestion {
  const size = node.secrets.length;
  const { exact, total, won } = addWins(node, move, strategy, request);
  const figures = {
    ...splitOf(node, move.guess),
    exact,
    expectedGuesses: total === undefined ? null : total / size,
    ...(won !== undefined && { winChance: won / size }),
  };
  return { ...figures, reason: explain(node, figures, strategy, rank === 0) };
}

/** The move with `won` filled in if there is a limit, and without it if there is none. */
function addWins(node: Node, move: Move, strategy: Strategy, request: StrategyRequest): Move {
  const left = guessesLeft(node, request);
  if (left === Infinity) return { ...move, won: undefined };
  if (left === 0) return { ...move, won: 0 };
  if (move.won !== undefined) return move;
  const { won, total, exact } = forecast(node, move.guess, strategy, request);
  return { ...move, won, total: exact ? total : move.total, exact: move.exact && exact };
}
