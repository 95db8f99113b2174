import { checkInteger, checkKeys } from '../checks.js';
import type { Node } from '../engine/node.js';
import type { Reply } from '../rules/reply.js';
import { checkPosition, nodeOf, type Position } from './position.js';

/** The candidates that give one reply. */
export interface Part {
  /** The reply. */
  readonly reply: Reply;
  /** How many candidates give it. */
  readonly count: number;
}

/** How a guess divides the candidates among the replies. */
export interface Split {
  /** The guess. */
  readonly guess: string;
  /** Whether the guess is itself a candidate. */
  readonly canWin: boolean;
  /** Each reply that can come, by rising bulls and then cows. */
  readonly parts: readonly Part[];
  /** The candidates that fit after the reply, on average. */
  readonly expectedRemaining: number;
  /** The candidates that fit after the least helpful reply. */
  readonly worstRemaining: number;
}

/** How many secrets fit every reply. */
export function countCandidates(position: Position): number {
  return nodeOf(checkPosition(position)).secrets.length;
}

/** The secrets that fit every reply, lowest first: all of them, or the first `maxCount`. */
export function listCandidates(
  position: Position,
  options: { readonly maxCount?: number } = {},
): string[] {
  checkKeys('options', options, ['maxCount']);
  const { space, secrets } = nodeOf(checkPosition(position));
  const count = checkInteger('maxCount', options.maxCount ?? Infinity, 0);
  return secrets.slice(0, count).map((secret) => space.write(secret));
}

/** How `guess` would divide the secrets that still fit. */
export function splitCandidates(position: Position, guess: string): Split {
  const node = nodeOf(checkPosition(position));
  return splitOf(node, node.space.read(guess));
}

export function splitOf(
  node: Node,
  guess: number,
  sizes: readonly number[] = node.sizes(guess),
): Split {
  const { space, secrets } = node;
  return {
    guess: space.write(guess),
    canWin: sizes[space.win] > 0,
    parts: sizes.flatMap((count, reply) =>
      count ? { reply: space.scoring.unpack(reply), count } : [],
    ),
    expectedRemaining: sizes.reduce((sum, size) => sum + size * size, 0) / (secrets.length || 1),
    worstRemaining: Math.max(...sizes),
  };
}
