import type { Space } from './space.js';

/** A position in the engine's numbers. */
export class Node {
  constructor(
    readonly space: Space,
    /** The candidates, lowest first. */
    readonly secrets: Int32Array = space.codesFrom(space.firstSecret),
    readonly played: readonly number[] = [],
    readonly replies: readonly number[] = [],
  ) {}

  /** The position after one more turn. */
  after(guess: number, reply: number): Node {
    const replies = this.space.replies(guess, this.secrets);
    const secrets = new Int32Array(replies.length);
    let count = 0;
    for (let i = 0; i < replies.length; i++) {
      if (replies[i] === reply) secrets[count++] = this.secrets[i];
    }
    return this.child(guess, reply, secrets.subarray(0, count));
  }

  child(guess: number, reply: number, secrets: Int32Array): Node {
    return new Node(this.space, secrets, [...this.played, guess], [...this.replies, reply]);
  }

  /** The number of candidates for each reply to `guess`. */
  sizes(guess: number): Int32Array {
    const sizes = new Int32Array(this.space.win + 1);
    for (const reply of this.space.replies(guess, this.secrets)) sizes[reply]++;
    return sizes;
  }

  /** The positions that `guess` can lead to, the win apart, by rising reply. */
  children(guess: number): Node[] {
    const parts: (number[] | undefined)[] = [];
    this.space.replies(guess, this.secrets).forEach((reply, i) => {
      if (reply !== this.space.win) (parts[reply] ??= []).push(this.secrets[i]);
    });
    return parts.flatMap((part, reply) =>
      part ? this.child(guess, reply, new Int32Array(part)) : [],
    );
  }

  /** The reply that led here. */
  get reply(): number {
    return this.replies[this.replies.length - 1];
  }
}
