// The moves that a beam may make next, in a linked list for each gain, so that picking the best needs no sort.

/** The share of a beam that may end in one robot state, or it would fill up with near copies. */
const STATE_SHARE = 0.02;
const HASHES_PER_LINE = 32;

// A candidate's fields.
const NEXT = 0;
const STATE = 1;
const PLACE = 2;
const MOVE = 3;
const FIELDS = 4;

export class Candidates {
  private readonly heads: Int32Array;
  private readonly countByState: Int32Array;
  private pool = new Int32Array(1024);
  private top = 0;
  private highest = 0;
  /** A lost entry only lets a duplicate through. */
  private hashes = new Int32Array(0);
  private mask = 0;

  constructor(maxGain: number, states: number) {
    this.heads = new Int32Array(maxGain + 1);
    this.countByState = new Int32Array(states);
  }

  clear(width: number): void {
    this.mask = 2 ** Math.ceil(Math.log2(HASHES_PER_LINE * width)) - 1;
    if (this.mask >= this.hashes.length) this.hashes = new Int32Array(this.mask + 1);
    this.hashes.fill(0, 0, this.mask + 1);
    this.heads.fill(0, 0, this.highest + 1);
    this.highest = 0;
    // Address 0 ends a list.
    this.top = FIELDS;
  }

  /** Adds a move from the line at that place, unless one with the same hash is there. */
  add(hash: number, gain: number, state: number, place: number, move: number): void {
    if (this.hashes[hash & this.mask] === hash) return;
    this.hashes[hash & this.mask] = hash;
    if (this.top === this.pool.length) {
      const larger = new Int32Array(2 * this.top);
      larger.set(this.pool);
      this.pool = larger;
    }
    const { pool, top } = this;
    pool[top + NEXT] = this.heads[gain];
    pool[top + STATE] = state;
    pool[top + PLACE] = place;
    pool[top + MOVE] = move;
    this.countByState[state] = 0;
    this.heads[gain] = top;
    this.top += FIELDS;
    this.highest = Math.max(this.highest, gain);
  }

  /** Hands over the best, with a new place for each, and counts them. */
  select(width: number, keep: (before: number, move: number, place: number) => void): number {
    const { heads, pool, countByState } = this;
    let count = 0;
    for (let gain = this.highest; gain >= 0 && count < width; gain--) {
      for (let at = heads[gain]; at !== 0 && count < width; at = pool[at + NEXT]) {
        if (countByState[pool[at + STATE]]++ > STATE_SHARE * width) continue;
        keep(pool[at + PLACE], pool[at + MOVE], count++);
      }
    }
    return count;
  }
}
