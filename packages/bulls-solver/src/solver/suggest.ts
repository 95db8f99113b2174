import { checkInteger } from '../checks.js';
import type { Node } from '../engine/node.js';
import { Symmetry } from '../engine/symmetry.js';
import { splitOf, type Split } from '../position/candidates.js';
import { checkPosition, isWon, nodeOf, type Position } from '../position/position.js';
import { findSuspects, type Suspect } from '../position/suspects.js';
import { consult } from '../strategies/consult.js';
import type { Move } from '../strategies/strategy.js';
import { readOptions, type SolverOptions } from './options.js';
import { explain, type Reason } from './reason.js';

/** A guess worth playing, how it splits the candidates, and why it is good. */
export interface Suggestion extends Split {
  /** Whether this is certainly what the strategy would pick without a budget. */
  readonly exact: boolean;
  /** The guesses still needed on average, this one included, where the strategy knows it. */
  readonly expectedGuesses: number | null;
  /** Why to play it. */
  readonly reason: Reason;
}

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
  /** Each single correction that would mend it. Empty if no single one is enough. */
  readonly suspects: readonly Suspect[];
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
  const { strategy, request } = readOptions(options, node.space);
  const remaining = node.secrets.length;
  if (remaining === 0) {
    return { status: 'contradiction', guess: null, remaining, suspects: findSuspects(node) };
  }
  if (isWon(checked)) {
    return { status: 'won', guess: null, remaining: 1, secret: node.space.write(node.secrets[0]) };
  }
  const [move] = consult(strategy, node, request);
  return { status: 'open', remaining, strategy: strategy.name, ...describe(node, move) };
}

/**
 * The best guesses, best first, and one for each set that is alike by symmetry. The list is empty
 * if the game is won or no secret fits.
 */
export function rankGuesses(position: Position, options: RankOptions = {}): Suggestion[] {
  const checked = checkPosition(position);
  const node = nodeOf(checked);
  const { strategy, request } = readOptions(options, node.space, ['count']);
  const count = checkInteger('count', options.count ?? 5, 1, 100);
  if (node.secrets.length === 0 || isWon(checked)) return [];
  const symmetry = new Symmetry(node.space, node.played, node.secrets);
  const distinct = new Map<number, Move>();
  for (const move of consult(strategy, node, { ...request, count })) {
    if (distinct.size === count) break;
    const lowest = symmetry.lowest(move.guess);
    if (!distinct.has(lowest)) distinct.set(lowest, move);
  }
  return Array.from(distinct.values(), (move) => describe(node, move));
}

function describe(node: Node, { guess, exact, total }: Move): Suggestion {
  const split = splitOf(node, guess);
  const expectedGuesses = total === undefined ? null : total / node.secrets.length;
  return { ...split, exact, expectedGuesses, reason: explain(node, split) };
}
