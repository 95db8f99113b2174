// What a limit on the guesses changes for every strategy.
import { fewParts, type Measure } from '../engine/measures.js';
import type { Node } from '../engine/node.js';
import { rankGreedily } from './greedy.js';
import type { Move, StrategyRequest } from './strategy.js';

/** Infinity without a limit, and 0 once it has passed. */
export function guessesLeft({ played }: Node, { maxGuesses = Infinity }: StrategyRequest): number {
  return Math.max(0, maxGuesses - played.length);
}

/** The best guesses by `measure`, unless the limit is so near that the measure does not matter. */
export function rankInTime(node: Node, measure: Measure, request: StrategyRequest): Move[] {
  // The last guess wins for one candidate of each part, so the one before it wants the most parts.
  return rankGreedily(node, guessesLeft(node, request) === 2 ? fewParts : measure, request);
}

/** The moves that can win, and then other candidates: on the last guess, all are equally good. */
export function keepWinners({ secrets }: Node, moves: readonly Move[], count: number): Move[] {
  const winners = moves.map(({ guess }) => guess).filter((guess) => secrets.includes(guess));
  return [...winners, ...secrets.slice(0, count)].map((guess) => ({ guess, exact: true }));
}
