import type { Job } from './job.js';
import type { Exhaustion, ShapeName } from './types.js';

/** One way to look for programs. Several may have one name, and differ in how far they run each. */
export interface Shape<Memory = unknown> {
  readonly name: ShapeName;
  /** Its claim on the time, given the bytes of the best program and those that it has exhausted. */
  share(bytes: number, exhausted: number): number;
  /** The work, over all threads, that it gets before any shape without a head start begins. */
  readonly headStart?: number;
  /** Works until `job.spent`, and gives each program that may win to `job.offer`. */
  advance(job: Job, memory: Memory | undefined): Turn<Memory>;
  /** How thoroughly it tries each program, if it tries them all. */
  readonly thoroughness?: Pick<Exhaustion, 'maxSteps' | 'maxNumber'>;
}

/** What a turn of work leaves behind. */
export interface Turn<Memory> {
  /** Plain data for the next turn, which may run on another thread. None if nothing is left to do. */
  readonly memory?: Memory;
  /** The length up to which every program has now been tried. */
  readonly exhausted?: number;
}

export type Advance<Memory> = Shape<Memory>['advance'];
