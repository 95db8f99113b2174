// How a guess will fare under a limit, found by playing on with a strategy.
import { familiesOf } from '../engine/families.js';
import { Node } from '../engine/node.js';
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
  /** Whether only some of the candidates were played. */
  readonly isSampled: boolean;
}

/** Playing every candidate may take so many budgets of a move. */
const BUDGETS = 4;
/** The games to play where that is not enough. */
const SAMPLE = 50;
/** The work of handing a candidate down from one position to the next, through a whole game. */
const WORK_PER_CANDIDATE = 32;

/** Plays on from `guess`. `optimal` is too slow for that, so `entropy` gives an estimate for it. */
export function forecast(
  node: Node,
  guess: number,
  strategy: Strategy,
  request: StrategyRequest,
): Forecast {
  const { space, secrets } = node;
  const isAffordable = workOfAllGames(node) <= BUDGETS * request.maxWork;
  const isShort = guessesLeft(node, request) <= 2;
  const sample = isAffordable || isShort ? secrets : sampleOf(secrets, SAMPLE);
  const player = playsOptimally(strategy) ? STRATEGIES.entropy : strategy;
  const maxWork = isAffordable ? request.maxWork : Math.ceil(request.maxWork / SAMPLE);
  let exact = isShort || (isAffordable && player === strategy);
  let won = 0;
  let total = 0;

  /** Plays `move` in the games of `sampled`, which are candidates of `position`. */
  const play = (position: Node, move: number, sampled: readonly number[]): void => {
    const parts = new Node(space, sampled).parts(move);
    total += sampled.length;
    won += parts[space.win].length;
    for (const child of position.children(move)) {
      const part = parts[child.replies[position.replies.length]];
      const left = guessesLeft(child, request);
      if (left === 0 || part.length === 0) continue;
      if (left === 1) {
        // The last guess wins one of the child's games, and each is as likely to be that one.
        total += part.length;
        won += part.length / child.secrets.length;
      } else {
        const [next] = consult(player, child, { ...request, count: 1, maxWork });
        exact &&= next.exact;
        play(child, next.guess, part);
      }
    }
  };
  play(node, guess, sample);
  const scale = secrets.length / sample.length;
  return {
    won: Math.round(won * scale),
    total: Math.round(total * scale),
    exact,
    isSampled: scale > 1,
  };
}

/** About the work that `forecast` does. */
export function workOfForecast(node: Node, request: StrategyRequest): number {
  const splitting = WORK_PER_CANDIDATE * node.secrets.length;
  if (guessesLeft(node, request) <= 2) return splitting;
  return splitting + Math.min(workOfAllGames(node), BUDGETS * request.maxWork);
}

/** About what a greedy strategy needs. A list has nearly as many families as codes. */
function workOfAllGames({ space, secrets }: Node): number {
  return secrets.length * (space.size + 10 * familiesOf(space).length);
}
