// The candidates for a beam's lines of one length.

import type { Move, Rating } from './line.js';

/** The share of a beam that may end in one robot state, or it would fill up with near copies. */
const STATE_SHARE = 0.03;

interface Candidate extends Move, Rating {
  readonly state: number;
}

export class Layer {
  /** The score that a further candidate has to beat. */
  cut = -Infinity;
  private candidates: Candidate[] = [];

  /** @param countByState All zero, and left so. */
  constructor(
    private readonly width: number,
    private readonly countByState: Int32Array,
  ) {}

  add(candidate: Candidate): void {
    if (this.candidates.push(candidate) === 2 * this.width) this.prune();
  }

  /** Drops all but the best, and gives those in order. */
  prune(): readonly Candidate[] {
    const { width, countByState, candidates } = this;
    this.candidates = [];
    for (const candidate of candidates.sort((a, b) => b.score - a.score)) {
      if (countByState[candidate.state]++ > STATE_SHARE * width) continue;
      if (this.candidates.push(candidate) < width) continue;
      this.cut = candidate.score;
      break;
    }
    for (const { state } of candidates) countByState[state] = 0;
    return this.candidates;
  }
}
