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

  /** The position after one more turn. */
  after(guess: number, reply: number): Node {
    const { played, replies } = this;
    const isRepeat = played.some((earlier, turn) => earlier === guess && replies[turn] === reply);
    return this.withTurn(guess, reply, isRepeat ? this.secrets : this.#giving(guess, reply));
  }

  /** The same, for a caller who knows the candidates that are left. */
  withTurn(guess: number, reply: number, secrets: readonly number[]): Node {
    return new Node(this.space, secrets, append(this.played, guess), append(this.replies, reply));
  }

  #giving(guess: number, reply: number): number[] {
    const secrets: number[] = [];
    const replyTo = this.space.scoring.scorer(guess);
    for (const secret of this.secrets) if (replyTo(secret) === reply) secrets.push(secret);
    return secrets;
  }

  /** The candidates that give each reply to `guess`. */
  parts(guess: number): number[][] {
    const parts: number[][] = [];
    while (parts.length <= this.space.win) parts.push([]);
    const replyTo = this.space.scoring.scorer(guess);
    for (const secret of this.secrets) parts[replyTo(secret)].push(secret);
    return parts;
  }

  /** The number of candidates for each reply to `guess`. */
  sizes(guess: number): number[] {
    const sizes = new Array<number>(this.space.win + 1).fill(0);
    const replyTo = this.space.scoring.scorer(guess);
    for (const secret of this.secrets) sizes[replyTo(secret)]++;
    return sizes;
  }

  /** The positions that `guess` can lead to, the win apart, by rising reply. */
  children(guess: number): Node[] {
    const { space } = this;
    // Unlike `parts`, this makes a list only for a reply that comes: of hundreds, few may.
    const parts = new Array<number[] | undefined>(space.win + 1);
    const replyTo = space.scoring.scorer(guess);
    for (const secret of this.secrets) (parts[replyTo(secret)] ??= []).push(secret);
    const played = append(this.played, guess);
    const children: Node[] = [];
    for (let reply = 0; reply < space.win; reply++) {
      const part = parts[reply];
      if (part) children.push(new Node(space, part, played, append(this.replies, reply)));
    }
    return children;
  }
}

/** A search makes millions of these, and `concat` takes several times as long. */
function append(items: readonly number[], last: number): number[] {
  const longer = new Array<number>(items.length + 1);
  for (let i = 0; i < items.length; i++) longer[i] = items[i];
  longer[items.length] = last;
  return longer;
}
