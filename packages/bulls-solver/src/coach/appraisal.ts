// What a move cost: the guesses that the game needs on average after it, less those after the best
// move. Under a limit it is at least the share of the best move's chance that was given up.
import { canWin } from '../engine/measures.js';
import type { Node } from '../engine/node.js';
import { Symmetry } from '../engine/symmetry.js';
import { UNLIMITED } from '../search/floors.js';
import type { Move } from '../strategies/strategy.js';
import type { Price, Pricer } from './pricer.js';

/** A guess, and the number of candidates for each reply to it. */
export interface SizedGuess {
  readonly guess: number;
  readonly sizes: readonly number[];
}

export interface Appraisal {
  readonly best: SizedGuess;
  readonly lost: number;
  readonly exact: boolean;
  /** Under a limit, the candidates that the move wins in time, where the budget allowed. */
  readonly won?: number;
  /** The same for the best move, where the two can be compared. */
  readonly bestWon?: number;
}

export function appraise(
  pricer: Pricer,
  node: Node,
  played: SizedGuess,
  best: Move & SizedGuess,
): Appraisal {
  const isLimited = pricer.depthAt(node) < UNLIMITED;
  const isUseless = !canWin(played.sizes) && played.sizes.includes(node.secrets.length);
  if (isUseless) {
    const won = isLimited ? findWins(pricer, node, played.guess) : undefined;
    return { best, lost: 1, exact: true, won };
  }
  if (!areAlike(node, played, best, pricer.isOptimal)) {
    return compare(pricer, node, played, best) ?? estimate(pricer, node, played, best);
  }
  if (!isLimited) return { best, lost: 0, exact: best.exact };
  const won = (pricer.isOptimal ? best.won : undefined) ?? pricer.forecast(node, played.guess)?.won;
  return { best, lost: 0, exact: best.exact, won, bestWon: won };
}

function findWins(pricer: Pricer, node: Node, guess: number): number | undefined {
  return (pricer.price(node, guess) ?? pricer.forecast(node, guess))?.won;
}

function areAlike(node: Node, a: SizedGuess, b: SizedGuess, isOptimal: boolean): boolean {
  if (a.guess === b.guess) return true;
  if (shapeOf(a.sizes) !== shapeOf(b.sizes)) return false;
  // A greedy strategy cannot tell guesses with the same split apart; only its tie-break does.
  if (!isOptimal) return true;
  const symmetry = new Symmetry(node.space, node.played, node.secrets);
  return symmetry.lowest(a.guess) === symmetry.lowest(b.guess);
}

/** The sizes of the parts, whichever replies they belong to, and whether one is the win. */
function shapeOf(sizes: readonly number[]): string {
  return `${String(canWin(sizes))} ${sizes.toSorted().join()}`;
}

/** By the true prices of both moves, if they can be had. */
function compare(
  pricer: Pricer,
  node: Node,
  played: SizedGuess,
  best: Move & SizedGuess,
): Appraisal | undefined {
  const size = node.secrets.length;
  const depth = pricer.depthAt(node);
  const wasSearched = pricer.isOptimal && depth > 2;
  let least: Price | undefined;
  if (!wasSearched) least = pricer.price(node, best.guess);
  else if (best.total !== undefined) least = { total: best.total, won: best.won ?? size };
  const price = least && pricer.price(node, played.guess);
  if (!least || !price) return undefined;

  const isBetter = price.won > least.won || (price.won === least.won && price.total < least.total);
  // A search that was cut short may have missed the player's move.
  const [better, betterPrice] = isBetter && pricer.isOptimal ? [played, price] : [best, least];
  return {
    best: better,
    lost: isBetter ? 0 : lostOf((price.total - least.total) / size, price.won, least.won),
    exact: best.exact,
    ...(depth < UNLIMITED && { won: price.won, bestWon: betterPrice.won }),
  };
}

/** By the sizes of the parts, and under a limit by forecasts too. */
function estimate(pricer: Pricer, node: Node, played: SizedGuess, best: SizedGuess): Appraisal {
  const extraGuesses =
    (guessesAfter(node, played) - guessesAfter(node, best)) / node.secrets.length;
  const own = pricer.depthAt(node) < UNLIMITED ? pricer.forecast(node, played.guess) : undefined;
  // Forecasts from a sample are too rough to tell two moves apart.
  const rival = own?.isSampled === false ? pricer.forecast(node, best.guess) : undefined;
  if (!own || !rival) return { best, lost: lostOf(extraGuesses), exact: false, won: own?.won };
  const lost = own.won > rival.won ? 0 : lostOf(extraGuesses, own.won, rival.won);
  return { best, lost, exact: false, won: own.won, bestWon: rival.won };
}

function lostOf(extraGuesses: number, won = 1, bestWon = 1): number {
  const chanceGivenUp = bestWon > 0 ? (bestWon - won) / bestWon : 0;
  return Math.min(1, Math.max(0, extraGuesses, chanceGivenUp));
}

/** Roughly what is left to do after a guess, by a curve that is fitted to the classic game. */
function guessesAfter({ space }: Node, { sizes }: SizedGuess): number {
  const slope = 1.2 / Math.log(space.scoring.branches + 1);
  const totalOf = (size: number): number => size * (1.2 + slope * Math.log(size)) - 0.2;
  const parts = sizes.slice(0, space.win).filter((size) => size > 0);
  return parts.reduce((sum, size) => sum + totalOf(size), 0);
}
