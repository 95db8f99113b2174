import { fewParts } from '../engine/measures.js';
import type { Node } from '../engine/node.js';
import type { Scanner, Steps } from '../search/scanner.js';
import { rankGreedily } from '../strategies/greedy.js';
import { DEFAULT_WORK } from '../strategies/strategy.js';
import { joinTrees, keyOf, type PlayTree } from './tree.js';

const REQUEST = { count: 1, maxWork: DEFAULT_WORK };
/** A greedy move does not count its own work. This is about what it takes for each candidate. */
const WORK_PER_CANDIDATE = 2000;

/** A whole plan that looks one move ahead, after `firstGuess` if one is given. */
export function* greedyTree(scanner: Scanner, node: Node, firstGuess?: number): Steps<PlayTree> {
  // With repeats, the opening with the most parts is a better bet than the most telling one.
  const { rules, scoring } = node.space;
  const measure = node.played.length === 0 && rules.repeats ? fewParts : scoring.guide;
  const guess = firstGuess ?? rankGreedily(node, measure, REQUEST)[0].guess;
  scanner.work += WORK_PER_CANDIDATE * node.secrets.length;
  if (scanner.mustPause) yield;
  const next: Record<string, PlayTree> = {};
  for (const child of node.children(guess)) next[keyOf(child)] = yield* greedyTree(scanner, child);
  return joinTrees(node.space.write(guess), node.secrets.length, next);
}
