import type { Job } from './job.js';

/** A family of programs, or a way of making them. `docs/search.md` defines each. */
export type ShapeName =
  | 'plain'
  | 'loop'
  | 'growth'
  | 'two-arguments'
  | 'three-arguments'
  | 'fractal'
  | 'counted'
  | 'rhythm'
  | 'helper'
  | 'repeater'
  | 'nested'
  | 'drift'
  | 'route'
  | 'mutation'
  | 'template';

/** No program of this shape and at most `maxBytes` wins within `maxSteps`. */
export interface Exhaustion {
  readonly shape: ShapeName;
  readonly maxBytes: number;
  /** Calls and uses of a parameter count as steps here, as well as commands. */
  readonly maxSteps: number;
  /** The largest number tried, if the shape has numbers. */
  readonly maxNumber?: number;
}

/** One way to look for programs. Several may have one name, and differ in how far they run each. */
export interface Shape<Memory = unknown> {
  /** Names its random numbers and its saved progress, so that other rows can come and go. */
  readonly id: string;
  readonly name: ShapeName;
  /** Its claim on the time, given the bytes of the best program and those that it has exhausted. */
  share(bytes: number, exhausted: number): number;
  /** The work, over all threads, that it gets before any shape without a head start begins. */
  readonly headStart?: number;
  /** Whether it shortens programs a little at a time, where others may leap. */
  readonly isGradual?: boolean;
  /** Whether it hopes for a long walk that presses the pads by chance. */
  readonly isChaotic?: boolean;
  /** Whether its jobs are given the near misses of all shapes. */
  readonly usesNearMisses?: boolean;
  /** Works until `job.spent`, and gives each program that may win to `job.offer`. */
  advance(job: Job, memory: Memory | undefined): Turn<Memory>;
  /** The steps that it gives each program, if it tries them all. */
  readonly maxSteps?: number;
}

/** What a turn of work leaves behind. */
export interface Turn<Memory> {
  /** Plain data for the next turn, which may run on another thread. None if nothing is left to do. */
  readonly memory?: Memory;
  /** The length up to which every program has now been tried. */
  readonly exhausted?: number;
}

export type Advance<Memory> = Shape<Memory>['advance'];
