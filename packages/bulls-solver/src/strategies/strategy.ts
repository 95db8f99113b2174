import type { Node } from '../engine/node.js';
import type { Space } from '../engine/space.js';
import { memoize } from '../memoize.js';
import { splitOf, type Split } from '../position/candidates.js';
import {
  checkPosition,
  nodeOf,
  positionOf,
  type Position,
  type Turn,
} from '../position/position.js';
import type { Rules } from '../rules/rules.js';

/** A way to pick the next guess. Pass your own wherever the name of a strategy goes. */
export interface Strategy {
  /** What results call it. */
  readonly name: string;
  /**
   * Gives a guess, or several with the best first. It is asked only while the game is open and a
   * secret fits, and must give the same answer to the same arguments.
   */
  choose(situation: Situation, request: StrategyRequest): string | readonly Choice[];
}

/** A position, with what a strategy needs to know about it. The lists are made on first use. */
export interface Situation extends Position {
  /** The secrets that fit, lowest first. */
  readonly candidates: readonly string[];
  /** Every guess that the rules allow, lowest first. */
  readonly guesses: readonly string[];
  /** How a guess would divide the candidates. */
  split(guess: string): Split;
}

/** What the caller asks of a strategy. */
export interface StrategyRequest {
  /** How many guesses are wanted, at most. */
  readonly count: number;
  /** The budget: about one unit for each guess scored against a secret. */
  readonly maxWork: number;
  /** The caller's seed, if any. */
  readonly seed?: string;
}

/** A guess, and what the strategy knows about it. */
export interface Choice {
  /** The guess. */
  readonly guess: string;
  /** False if the budget cut the strategy short. Default true. */
  readonly exact?: boolean;
  /** The guesses still needed, this one included, summed over all candidates. */
  readonly total?: number;
}

/** The situation that the solver hands out. It spares our own strategies the trip through text. */
export class NodeSituation implements Situation {
  readonly rules: Rules;
  #history?: readonly Turn[];
  #candidates?: string[];

  constructor(readonly node: Node) {
    this.rules = node.space.rules;
  }

  get history(): readonly Turn[] {
    return (this.#history ??= positionOf(this.node).history);
  }

  get candidates(): readonly string[] {
    const { space, secrets } = this.node;
    return (this.#candidates ??= secrets.map((secret) => space.write(secret)));
  }

  get guesses(): readonly string[] {
    return guessesOf(this.node.space);
  }

  split(guess: string): Split {
    return splitOf(this.node, this.node.space.read(guess));
  }
}

const guessesOf = /* @__PURE__ */ memoize((space: Space) =>
  Object.freeze(space.codesFrom(space.firstGuess).map((guess) => space.write(guess))),
);

/** A `Choice` in the engine's numbers. */
export interface Move {
  readonly guess: number;
  readonly exact: boolean;
  readonly total?: number;
}

/** Makes a strategy of a function that works in the engine's numbers. */
export function defineStrategy(
  name: string,
  rank: (node: Node, request: StrategyRequest) => Move[],
): Strategy {
  return {
    name,
    choose(situation, request) {
      const node =
        situation instanceof NodeSituation ? situation.node : nodeOf(checkPosition(situation));
      return rank(node, request).map((move) => ({ ...move, guess: node.space.write(move.guess) }));
    },
  };
}
