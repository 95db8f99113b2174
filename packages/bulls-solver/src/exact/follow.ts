import { checkObject } from '../checks.js';
import { checkPosition, type Position } from '../position/position.js';
import { formatReply } from '../rules/reply.js';
import { STRATEGIES } from '../strategies/built-in.js';
import type { Strategy } from '../strategies/strategy.js';
import type { Proof } from './prove.js';
import type { PlayTree } from './tree.js';

/** Plays the plan of a proof, at no cost for a move. Off the plan it plays as `optimal` does. */
export function followProof(proof: Proof): Strategy {
  const start = checkPosition(checkObject('proof', proof).position);
  return {
    name: 'proof',
    choose(situation, request) {
      const tree = findBranch(proof.tree, start, situation);
      if (!tree) return STRATEGIES.optimal.choose(situation, request);
      return [{ guess: tree.guess, total: tree.total, exact: proof.status === 'proved' }];
    },
  };
}

/** The part of a plan from `start` that a game has come to, or null if the game is off the plan. */
function findBranch(
  plan: PlayTree | null,
  start: Position,
  { rules, history }: Position,
): PlayTree | null {
  const areEqual = (a: unknown, b: unknown): boolean =>
    a === b || JSON.stringify(a) === JSON.stringify(b);
  const opening = history.slice(0, start.history.length);
  if (!areEqual(rules, start.rules) || !areEqual(opening, start.history)) return null;
  let tree = plan;
  for (const { guess, reply } of history.slice(start.history.length)) {
    if (tree?.guess !== guess) return null;
    checkObject("A plan's next", tree.next);
    tree = tree.next[formatReply(reply)] ?? null;
  }
  return tree;
}
