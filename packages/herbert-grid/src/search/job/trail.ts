// The path of a depth-first enumeration. It lets the enumeration stop anywhere, travel to another
// thread as a list of numbers and go on, and it deals the subtrees out among workers and shards.

import { mix } from '../work/bits.js';
import type { Job } from './job.js';

export class Trail {
  /** Where to go on, once the job's work has run out. */
  rest: number[] | undefined;
  private readonly path: number[] = [];
  private retracing = true;

  /** @param dealingDepth Where subtrees are dealt. There should be thousands. */
  constructor(
    private readonly job: Job,
    private readonly from: readonly number[],
    private readonly dealingDepth = 5,
  ) {}

  /** The first choice to try at a depth: 0, except on the way back down to where it stopped. */
  first(depth: number): number {
    return this.retracing && depth < this.from.length ? this.from[depth] : 0;
  }

  /** Whether to explore this choice. */
  enter(depth: number, choice: number): boolean {
    if (this.rest || choice < this.first(depth)) return false;
    this.path[depth] = choice;
    this.retracing &&= depth < this.from.length && choice === this.from[depth];
    if (this.job.spent && !this.retracing) {
      this.rest = this.path.slice(0, depth + 1);
      return false;
    }
    return depth !== this.dealingDepth || this.isOurs();
  }

  private isOurs(): boolean {
    let hash = 0;
    for (let depth = 0; depth <= this.dealingDepth; depth++) hash = mix(hash, this.path[depth]);
    return this.job.owns(hash);
  }
}
