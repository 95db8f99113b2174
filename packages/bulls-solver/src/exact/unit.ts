import { checkInteger, checkObject } from '../checks.js';
import type { Node } from '../engine/node.js';
import { MAX_LOADED } from '../engine/splitter.js';
import { BullsError } from '../error.js';
import { checkPosition, nodeOf, type Position } from '../position/position.js';
import { afterGuess, IMPOSSIBLE, UNLIMITED } from '../search/floors.js';
import { Scanner, type Steps } from '../search/scanner.js';
import { Search, type Memory } from '../search/search.js';
import { joinTrees, keyOf, type PlayTree } from './tree.js';

/** A piece of a proof, as plain data. Hand it to `runProofUnit` of the same version, unchanged. */
export interface ProofUnit {
  /** Where to start. */
  readonly position: Position;
  /** The first guess, or null to find the best. */
  readonly guess: string | null;
  /** The guesses that a game may still take, or null for any number. */
  readonly maxGuesses: number | null;
  /** The best total so far. Only a lower one is wanted. */
  readonly bound: number;
  /** The budget, or null for none. */
  readonly maxWork: number | null;
}

/** What came of a `ProofUnit`. */
export interface ProofUnitResult {
  /** The best plan, if it beats the bound. */
  readonly tree: PlayTree | null;
  /** False if the budget ran out. */
  readonly finished: boolean;
  /** The work spent. */
  readonly work: number;
}

/** The units of a proof meet the same positions, so a worker remembers those of its last rules. */
let remembered: { readonly rules: string; readonly memory: Memory } | undefined;

/** Does one unit, for a worker to call. It holds its thread, and keeps a cache of up to about 200 MB. */
export function runProofUnit(unit: ProofUnit): ProofUnitResult {
  const position = checkPosition(checkObject('A unit', unit).position);
  const node = checkSize(nodeOf(position));
  const rules = JSON.stringify(position.rules);
  if (remembered?.rules !== rules) remembered = { rules, memory: new Map() };
  const scanner = new Scanner(node.space, node.secrets.length);
  scanner.pauseAt = checkInteger('maxWork', unit.maxWork ?? Infinity, 0);
  const step = solveUnit(new Search(scanner, remembered.memory), node, unit).next();
  return { tree: step.value ?? null, finished: step.done === true, work: scanner.work };
}

export function checkSize(node: Node): Node {
  if (node.secrets.length <= MAX_LOADED) return node;
  throw new BullsError(
    'too-large',
    `${node.secrets.length} secrets fit; a proof takes at most ${MAX_LOADED}. Start from a later position.`,
  );
}

export function depthOf(maxGuesses: unknown): number {
  return maxGuesses === null ? UNLIMITED : checkInteger('maxGuesses', maxGuesses, 1, 50);
}

export function* solveUnit(search: Search, node: Node, unit: ProofUnit): Steps<PlayTree | null> {
  const depth = depthOf(unit.maxGuesses);
  const bound = checkInteger('bound', unit.bound, 0, IMPOSSIBLE);
  if (unit.guess === null) {
    const total = yield* search.total(node, depth, bound);
    return total < bound ? yield* bestTree(search, node, depth) : null;
  }
  const guess = node.space.read(unit.guess);
  const total = yield* search.totalAfter(node, guess, depth, bound);
  return total < bound ? yield* treeAfter(search, node, guess, depth) : null;
}

// The search keeps totals and no moves. With the totals in memory, the moves are quick to find.
function* bestTree(search: Search, node: Node, depth: number): Steps<PlayTree> {
  if (node.secrets.length <= 2) return yield* treeAfter(search, node, node.secrets[0], depth);
  const bound = (yield* search.total(node, depth)) + 1;
  for (const { guess } of yield* search.scanner.contenders(node, depth, bound)) {
    if ((yield* search.totalAfter(node, guess, depth, bound)) < bound) {
      return yield* treeAfter(search, node, guess, depth);
    }
  }
  throw new Error('No guess reaches the total that the search found.');
}

function* treeAfter(search: Search, node: Node, guess: number, depth: number): Steps<PlayTree> {
  const next: Record<string, PlayTree> = {};
  for (const child of node.children(guess)) {
    next[keyOf(child)] = yield* bestTree(search, child, afterGuess(depth));
  }
  return joinTrees(node.space.write(guess), node.secrets.length, next);
}
