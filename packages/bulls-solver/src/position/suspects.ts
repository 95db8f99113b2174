import { Node } from '../engine/node.js';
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

/** Every single correction that mends a position which no secret fits, by turn and reply. */
export function findSuspects({ space, played, replies }: Node): Suspect[] {
  const suspects: Suspect[] = [];
  let trusted = new Node(space);
  played.forEach((doubted, index) => {
    let others = trusted;
    for (let later = index + 1; later < played.length; later++) {
      others = others.after(played[later], replies[later]);
    }
    others.sizes(doubted).forEach((remaining, reply) => {
      if (remaining) suspects.push({ turn: index + 1, reply: space.unpackReply(reply), remaining });
    });
    trusted = trusted.after(doubted, replies[index]);
  });
  return suspects;
}
