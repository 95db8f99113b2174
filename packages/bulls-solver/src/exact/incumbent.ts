import { costOf, type Objective } from './objective.js';
import type { PlayTree } from './tree.js';

/** The best plan so far for one position. */
export class Incumbent {
  /** The rank of the first plan's guess, which comes before that of every rival. */
  static readonly STARTING_RANK = -1;
  #cost: number;
  #rank = Incumbent.STARTING_RANK;

  constructor(
    start: PlayTree,
    private readonly objective: Objective,
    private readonly publish: (tree: PlayTree) => void,
  ) {
    this.#cost = costOf(start, objective);
  }

  get cost(): number {
    return this.#cost;
  }

  /** Takes a better plan. A tie goes to the lower rank, whichever worker is first to finish. */
  offer(tree: PlayTree, rank: number): void {
    const cost = costOf(tree, this.objective);
    if (cost > this.#cost || (cost === this.#cost && rank > this.#rank)) return;
    this.#cost = cost;
    this.#rank = rank;
    this.publish(tree);
  }
}
