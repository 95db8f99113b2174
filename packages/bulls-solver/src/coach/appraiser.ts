// What a move cost: the guesses that the game needs on average after it, less those after the best
// move, when the marking strategy plays on from both.
import type { Node } from '../engine/node.js';
import { MAX_LOADED } from '../engine/splitter.js';
import { Symmetry } from '../engine/symmetry.js';
import { UNLIMITED } from '../search/floors.js';
import type { Memory } from '../search/memory.js';
import { Scanner } from '../search/scanner.js';
import { Search } from '../search/search.js';
import { playOut } from '../solver/play-out.js';
import { findBook, lookUp } from '../strategies/book.js';
import { playsOptimally } from '../strategies/built-in.js';
import { consult } from '../strategies/consult.js';
import { isSearchable } from '../strategies/least-total.js';
import { rankOptimally } from '../strategies/optimal.js';
import type { Move, Strategy, StrategyRequest } from '../strategies/strategy.js';
import { coachBooks } from './books.js';

export interface Appraisal {
  readonly best: number;
  readonly lost: number;
  readonly exact: boolean;
}

/** The budgets of a move that one review may spend on searches. */
const BUDGETS = 6;

/** Appraises the moves of one game in order. Each step may spend half of the budget that is left. */
export class Appraiser {
  readonly #books = coachBooks();
  readonly #memory: Memory = new Map();
  #workLeft: number;

  constructor(
    private readonly strategy: Strategy,
    private readonly request: StrategyRequest,
  ) {
    this.#workLeft = BUDGETS * request.maxWork;
  }

  appraise(node: Node, guess: number): Appraisal {
    const { space, secrets, played } = node;
    const isOptimal = playsOptimally(this.strategy);
    const best = isOptimal ? this.#searchBest(node) : consult(this.strategy, node, this.request)[0];
    const sizes = node.sizes(guess);
    if (sizes[space.win] === 0 && sizes.includes(secrets.length))
      return { best: best.guess, lost: 1, exact: true };

    // A greedy strategy cannot tell guesses with the same split apart; only its tie-break does.
    const symmetry = new Symmetry(space, played, secrets);
    const isAlike = isOptimal
      ? symmetry.lowest(guess) === symmetry.lowest(best.guess)
      : shapeOf(sizes) === shapeOf(node.sizes(best.guess));
    if (isAlike) return { best: best.guess, lost: 0, exact: best.exact };

    const least = isOptimal ? best.total : this.#playOut(node, best.guess);
    const total =
      least && (isOptimal ? this.#searchAfter(node, guess) : this.#playOut(node, guess));
    const gap = least && total ? total - least : estimate(node, guess) - estimate(node, best.guess);
    return {
      best: isOptimal && total && gap < 0 ? guess : best.guess,
      lost: Math.min(1, Math.max(0, gap / secrets.length)),
      exact: best.exact && total !== undefined,
    };
  }

  #searchBest(node: Node): Move {
    const search = this.#createSearch(node);
    const maxWork = Math.max(this.#workLeft / 2, this.request.maxWork / 4);
    const [best] = rankOptimally(node, { ...this.request, maxWork }, this.#books, search);
    this.#workLeft -= search.scanner.work;
    return best;
  }

  #searchAfter(node: Node, guess: number): number | undefined {
    const book = findBook(node.space, this.#books);
    const search = this.#createSearch(node);
    const maxWork = (search.scanner.pauseAt = Math.max(
      this.#workLeft / 2,
      this.request.maxWork / 4,
    ));
    let total: number | undefined = node.secrets.length;
    for (const child of node.children(guess).sort((a, b) => b.secrets.length - a.secrets.length)) {
      let part = book && lookUp(book, child).at(0)?.total;
      if (isSearchable(child.secrets.length, maxWork))
        part ??= search.total(child, UNLIMITED).next().value;
      total = part && total + part;
      if (total === undefined) break;
    }
    this.#workLeft -= search.scanner.work;
    return total;
  }

  #createSearch({ space, secrets }: Node): Search {
    return new Search(new Scanner(space, Math.min(secrets.length, MAX_LOADED)), this.#memory);
  }

  #playOut(node: Node, guess: number): number | undefined {
    // Strategies do not report their work. This is about what a greedy one needs.
    const work = node.secrets.length * node.space.size;
    if (work > this.#workLeft / 2) return undefined;
    this.#workLeft -= work;
    let total = node.secrets.length;
    for (const child of node.children(guess)) {
      for (const step of playOut(child, this.strategy, this.request)) {
        if (!step.move.exact) return undefined;
        total += step.node.secrets.length;
      }
    }
    return total;
  }
}

/** The sizes of the parts, whichever replies they belong to, and whether one is the win. */
function shapeOf(sizes: readonly number[]): string {
  return `${sizes[sizes.length - 1]} ${sizes.toSorted().join()}`;
}

/** Roughly what is left to do after a guess, by a curve that is fitted to the classic game. */
function estimate(node: Node, guess: number): number {
  const { win, length } = node.space;
  const guessesPerNat = 1.2 / Math.log((length * (length + 3)) / 2);
  const totalOf = (size: number): number =>
    size && size * (1.2 + guessesPerNat * Math.log(size)) - 0.2;
  return node
    .sizes(guess)
    .slice(0, win)
    .reduce((sum, size) => sum + totalOf(size), 0);
}
