import type { Node } from '../engine/node.js';
import { createDice } from '../random.js';
import type { Move, StrategyRequest } from './strategy.js';

/** Plays a secret that fits: the lowest, or with a seed any of them. */
export function rankCandidates(
  { secrets, played, replies }: Node,
  { count, seed }: StrategyRequest,
): Move[] {
  const first =
    seed === undefined ? 0 : createDice([seed, played, replies].join('/'))(secrets.length);
  return Array.from({ length: Math.min(count, secrets.length) }, (_, i) => ({
    guess: secrets[(first + i) % secrets.length],
    exact: true,
  }));
}
