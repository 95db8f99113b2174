import { Node } from '../engine/node.js';
import { sampleOf } from '../engine/sample.js';
import type { Reply } from '../rules/reply.js';

/** One correction after which a secret would fit again. */
export interface Suspect {
  /** The turn whose reply may be wrong, counted from 1. */
  readonly turn: number;
  /** What the reply would have to be. */
  readonly reply: Reply;
  /** How many secrets would then fit. The more, the likelier that this is the mistake. */
  readonly remaining: number;
}

/** The secrets to score in all. Only hundreds of turns that tell nothing come near it. */
const MAX_WORK = 30_000_000;
/** Past the budget, so many secrets are kept for each suspect. */
const SAMPLE = 100;

/**
 * Every single correction that fixes a position which no secret fits, by turn and reply. One pass
 * over the turns follows the secrets that have missed one reply at most. If it is not `exact`, each
 * suspect is still a true one, but some may be missing, and the counts are too low.
 */
export function findSuspects({ space, played, replies }: Node): {
  suspects: Suspect[];
  exact: boolean;
} {
  let trusted = new Node(space);
  let doubted: { turn: number; reply: number; node: Node }[] = [];
  let work = 0;
  let exact = true;
  const afford = (node: Node): Node => {
    work += node.secrets.length;
    if (work <= MAX_WORK || node.secrets.length <= SAMPLE) return node;
    exact = false;
    return new Node(space, sampleOf(node.secrets, SAMPLE));
  };
  played.forEach((guess, index) => {
    for (const each of doubted) each.node = afford(each.node).after(guess, replies[index]);
    const parts = afford(trusted).parts(guess);
    parts.forEach((part, reply) => {
      const node = new Node(space, part);
      if (reply === replies[index]) trusted = node;
      else doubted.push({ turn: index + 1, reply, node });
    });
    doubted = doubted.filter(({ node }) => node.secrets.length > 0);
  });
  const suspects = doubted.map(({ turn, reply, node }) => ({
    turn,
    reply: space.scoring.unpack(reply),
    remaining: node.secrets.length,
  }));
  return { suspects, exact };
}
