import type { Node } from '../engine/node.js';
import { formatReply } from '../rules/reply.js';

/** A whole plan of play from one position on. */
export interface PlayTree {
  /** The guess to play. */
  readonly guess: string;
  /** How many secrets fit before it. */
  readonly secrets: number;
  /** The guesses from here on, this one included, summed over those secrets. */
  readonly total: number;
  /** The guesses of the longest game from here on. */
  readonly max: number;
  /** The plan after each reply but the win, under keys such as `1b2c`. */
  readonly next: Readonly<Record<string, PlayTree>>;
}

/** The key under which the parent of `node` keeps its plan. */
export function keyOf({ space, replies }: Node): string {
  return formatReply(space.scoring.unpack(replies[replies.length - 1]));
}

export function joinTrees(guess: string, secrets: number, next: PlayTree['next']): PlayTree {
  const branches = Object.values(next);
  return {
    guess,
    secrets,
    total: branches.reduce((sum, { total }) => sum + total, secrets),
    max: 1 + Math.max(0, ...branches.map(({ max }) => max)),
    next,
  };
}

/** The wins in 1, 2, 3 … guesses. */
export function histogramOf(root: PlayTree): number[] {
  const histogram = new Array<number>(root.max).fill(0);
  const count = ({ secrets, next }: PlayTree, depth: number): void => {
    histogram[depth] += secrets;
    for (const branch of Object.values(next)) {
      histogram[depth] -= branch.secrets;
      count(branch, depth + 1);
    }
  };
  count(root, 0);
  return histogram;
}

/** The secrets that a plan finds with at most `depth` guesses. */
export function winsWithin(tree: PlayTree, depth: number): number {
  if (tree.max <= depth) return tree.secrets;
  return histogramOf(tree)
    .slice(0, depth)
    .reduce((sum, wins) => sum + wins, 0);
}
