import { checkObject } from '../checks.js';
import { checkPosition } from '../position/position.js';
import { formatReply } from '../rules/reply.js';
import { STRATEGIES } from '../strategies/built-in.js';
import type { Strategy } from '../strategies/strategy.js';
import type { Proof } from './prove.js';
import type { PlayTree } from './tree.js';

/** Plays the plan of a proof, at no cost for a move. Off the plan it plays as `optimal` does. */
export function followProof(proof: Proof): Strategy {
  const start = checkPosition(checkObject('A proof', proof).position);
  return {
    name: 'proof',
    choose(situation, request) {
      const { rules, history } = situation;
      const opening = { rules, history: history.slice(0, start.history.length) };
      let tree: PlayTree | null | undefined =
        JSON.stringify(opening) === JSON.stringify(start) ? proof.tree : null;
      for (const { guess, reply } of history.slice(start.history.length)) {
        if (tree?.guess === guess) checkObject("A plan's next", tree.next);
        tree = tree?.guess === guess ? tree.next[formatReply(reply)] : null;
      }
      if (!tree) return STRATEGIES.optimal.choose(situation, request);
      return [{ guess: tree.guess, total: tree.total, exact: proof.status === 'proved' }];
    },
  };
}
