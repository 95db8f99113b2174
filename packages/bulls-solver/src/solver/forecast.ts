// How a guess will fare under a limit, found by playing on with a strategy.
import type { Node } from '../engine/node.js';
import { sampleOf } from '../engine/sample.js';
import { playsOptimally, STRATEGIES } from '../strategies/built-in.js';
import { consult } from '../strategies/consult.js';
import { guessesLeft } from '../strategies/limit.js';
import type { Strategy, StrategyRequest } from '../strategies/strategy.js';

/** Both figures are sums over all the candidates, scaled up if only a sample was played. */
export interface Forecast {
  /** The candidates that are found in time. */
  readonly won: number;
  /** The guesses still to be played. A lost game counts all that it is allowed. */
  readonly total: number;
  /** False for an estimate. */
  readonly exact: boolean;
}

/** Playing every candidate may take so many budgets of a move. */
const BUDGETS = 3;
/** The games to play where that is not enough. */
const SAMPLE = 50;

/** Plays on from `guess`. `optimal` is too slow for that, so `entropy` gives an estimate for it. */
export function forecast(
  node: Node,
  guess: number,
  strategy: Strategy,
  request: StrategyRequest,
): Forecast {
  const { space, secrets } = node;
  const isAffordable = secrets.length * space.size <= BUDGETS * request.maxWork;
  const isShort = guessesLeft(node, request) <= 2;
  const sample = new Set(isAffordable || isShort ? secrets : sampleOf(secrets, SAMPLE));
  const player = playsOptimally(strategy) ? STRATEGIES.entropy : strategy;
  const maxWork = isAffordable ? request.maxWork : Math.ceil(request.maxWork / SAMPLE);
  let exact = isShort || (isAffordable && player === strategy);
  let won = 0;
  let total = 0;

  const play = (position: Node, move: number): void => {
    total += position.secrets.filter((secret) => sample.has(secret)).length;
    if (sample.has(move) && position.secrets.includes(move)) won++;
    for (const child of position.children(move)) {
      const left = guessesLeft(child, request);
      if (left === 0 || !child.secrets.some((secret) => sample.has(secret))) continue;
      if (left === 1) {
        // Any candidate wins for itself alone, so a sampled one stands for its share of that win.
        const sampled = child.secrets.filter((secret) => sample.has(secret)).length;
        total += sampled;
        won += sampled / child.secrets.length;
      } else {
        const [next] = consult(player, child, { ...request, count: 1, maxWork });
        exact &&= next.exact;
        play(child, next.guess);
      }
    }
  };
  play(node, guess);
  const scale = secrets.length / sample.size;
  return { won: won * scale, total: total * scale, exact };
}
