import type { Space } from './space.js';

/** A position in the engine's numbers. */
export class Node {
  constructor(
    readonly space: Space,
    /** The candidates, lowest first. */
    readonly secrets: readonly number[] = space.secrets,
    readonly played: readonly number[] = [],
    readonly replies: readonly number[] = [],
  ) {}

  /** The position after one more turn, in which `secrets` are left. */
  after(guess: number, reply: number, secrets = this.parts(guess)[reply]): Node {
    return new Node(this.space, secrets, [...this.played, guess], [...this.replies, reply]);
  }

  /** The candidates that give each reply to `guess`. */
  parts(guess: number): number[][] {
    const { length, symbols, pegs, win } = this.space;
    const inGuess: number[] = new Array<number>(this.space.pegCount).fill(0);
    for (let place = 0; place < length; place++) inGuess[pegs[guess * length + place]] = 1;
    const parts: number[][] = [];
    while (parts.length <= win) parts.push([]);
    for (const secret of this.secrets) {
      // A shared symbol counts 1, and a bull `length` more: see the packing of replies in space.ts.
      let reply = 0;
      for (let place = 0, cell = secret * length; place < length; place++, cell++) {
        reply += inGuess[pegs[cell]];
        if (symbols[cell] === symbols[guess * length + place]) reply += length;
      }
      parts[reply].push(secret);
    }
    return parts;
  }

  /** The number of candidates for each reply to `guess`. */
  sizes(guess: number): number[] {
    return this.parts(guess).map((part) => part.length);
  }

  /** The positions that `guess` can lead to, the win apart, by rising reply. */
  children(guess: number): Node[] {
    const children: Node[] = [];
    this.parts(guess).forEach((part, reply) => {
      if (part.length > 0 && reply < this.space.win) children.push(this.after(guess, reply, part));
    });
    return children;
  }
}
