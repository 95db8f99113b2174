// What guesses come to when the marking strategy plays on from them, within one budget for a review.
import type { Node } from '../engine/node.js';
import { MAX_LOADED } from '../engine/splitter.js';
import { UNLIMITED } from '../search/floors.js';
import type { Memory } from '../search/memory.js';
import { LOSS, MostWinsSearch, readCost } from '../search/most-wins.js';
import { Scanner } from '../search/scanner.js';
import { Search } from '../search/search.js';
import { forecast, workOfForecast, type Forecast } from '../solver/forecast.js';
import { playOut } from '../solver/play-out.js';
import { playsOptimally } from '../strategies/built-in.js';
import { consult } from '../strategies/consult.js';
import { isSearchable } from '../strategies/least-total.js';
import { guessesLeft } from '../strategies/limit.js';
import { lookUp } from '../strategies/look-up.js';
import { rankOptimally } from '../strategies/optimal.js';
import type { Move, Strategy, StrategyRequest } from '../strategies/strategy.js';

/** Sums over the candidates: the guesses still to be played, and the games won in time. */
export type Price = Pick<Forecast, 'total' | 'won'>;

// The budget of a review, in budgets of a move.
/** For finding the best moves. A longer game shares them out. */
const MOVE_BUDGETS = 8;
/** For searches and play-outs. */
const SEARCH_BUDGETS = 6;
/** For forecasts of the chance to finish in time. */
const FORECAST_BUDGETS = 12;

export class Pricer {
  readonly isOptimal: boolean;
  readonly #request: StrategyRequest;
  readonly #memory: Memory = new Map();
  /** By turn and guess. */
  readonly #forecasts = new Map<string, Forecast>();
  #searchWorkLeft: number;
  #forecastWorkLeft: number;

  constructor(
    private readonly strategy: Strategy,
    request: StrategyRequest,
    turns: number,
  ) {
    const { maxWork } = request;
    this.isOptimal = playsOptimally(strategy);
    this.#request = { ...request, maxWork: Math.ceil(maxWork * Math.min(1, MOVE_BUDGETS / turns)) };
    this.#searchWorkLeft = SEARCH_BUDGETS * maxWork;
    this.#forecastWorkLeft = FORECAST_BUDGETS * maxWork;
  }

  /** The guesses left in a position, or `UNLIMITED` if there is no limit to play for any more. */
  depthAt(node: Node): number {
    const left = guessesLeft(node, this.#request);
    return left === 0 ? UNLIMITED : Math.min(left, UNLIMITED);
  }

  /** The move of the marking strategy. */
  findBest(node: Node): Move {
    const needsSearch = this.isOptimal && this.depthAt(node) > 2;
    if (!needsSearch) return consult(this.strategy, node, this.#request)[0];
    const search = this.#createSearch(node);
    const request = { ...this.#request, maxWork: this.#allowance() };
    const [best] = rankOptimally(node, request, search);
    this.#searchWorkLeft -= search.scanner.work;
    return best;
  }

  /** The true price of a guess, if the budget allows. */
  price(node: Node, guess: number): Price | undefined {
    const depth = this.depthAt(node);
    if (this.isOptimal && depth > 2) return this.#search(node, guess, depth);
    if (depth === UNLIMITED) return this.#playOut(node, guess);
    const result = this.forecast(node, guess);
    return result?.exact ? result : undefined;
  }

  /** How a guess fares under the limit, perhaps roughly, if the budget allows. */
  forecast(node: Node, guess: number): Forecast | undefined {
    const key = `${node.played.length} ${guess}`;
    if (this.#forecasts.has(key)) return this.#forecasts.get(key);
    const work = workOfForecast(node, this.#request);
    if (this.#forecastWorkLeft <= 0 && work > this.#request.maxWork / 4) return undefined;
    this.#forecastWorkLeft -= work;
    const result = forecast(node, guess, this.strategy, this.#request);
    this.#forecasts.set(key, result);
    return result;
  }

  /** A search may spend half of what is left. When that has run low, it still gets a small budget. */
  #allowance(): number {
    return Math.max(this.#searchWorkLeft / 2, this.#request.maxWork / 4);
  }

  #createSearch({ space, secrets }: Node): Search {
    return new Search(new Scanner(space, Math.min(secrets.length, MAX_LOADED)), this.#memory);
  }

  #search(node: Node, guess: number, depth: number): Price | undefined {
    const size = node.secrets.length;
    const maxWork = this.#allowance();
    const maxGuesses = depth === UNLIMITED ? Infinity : this.#request.maxGuesses;
    const search = this.#createSearch(node);
    search.scanner.pauseAt = maxWork;
    const costOf = (child: Node): number | undefined => {
      const candidates = child.secrets.length;
      const line = lookUp(child, { books: this.#request.books, maxGuesses });
      if (line?.exact && line.total)
        return (candidates - (line.won ?? candidates)) * LOSS + line.total;
      if (!isSearchable(candidates, maxWork)) return undefined;
      if (depth === UNLIMITED) return search.total(child, depth).next().value;
      return new MostWinsSearch(search).total(child, depth - 1, Infinity).next().value;
    };

    let cost: number | undefined = size;
    // The largest part comes first: if it is out of reach, no work goes to the others.
    for (const child of node.children(guess).sort((a, b) => b.secrets.length - a.secrets.length)) {
      const part = costOf(child);
      cost = part === undefined ? undefined : cost + part;
      if (cost === undefined) break;
    }
    this.#searchWorkLeft -= search.scanner.work;
    if (cost === undefined) return undefined;
    const { lost, total } = readCost(cost);
    return { total, won: size - lost };
  }

  #playOut(node: Node, guess: number): Price | undefined {
    const size = node.secrets.length;
    // Strategies do not report their work. This is about what a greedy one needs.
    const work = size * node.space.size;
    if (work > this.#searchWorkLeft / 2) return undefined;
    this.#searchWorkLeft -= work;
    let total = size;
    for (const child of node.children(guess)) {
      for (const step of playOut(child, this.strategy, this.#request)) {
        if (!step.move.exact) return undefined;
        total += step.node.secrets.length;
      }
    }
    return { total, won: size };
  }
}
