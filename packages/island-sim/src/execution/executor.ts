import { checkOptions, checkWhole } from '../arguments.js';
import { LIMITS } from '../limits.js';
import type { SpeciesClass } from '../model/animal.js';
import type { PlantClass } from '../model/plant.js';
import { createJobRunner, type Job, type JobResult } from './jobs.js';

/** The way to one job runner, which owns a partition of cells for as long as the island lives. */
export interface Channel {
  /** Hands a job to the runner. It is not called again until it has answered. */
  run(job: Job): Promise<JobResult>;
  /** Frees the runner. */
  close(): void | Promise<void>;
}

/** Decides where the cells' work is done. The result is the same on any number of channels. */
export interface Executor {
  /** How many channels it offers. An island with fewer cells opens fewer. */
  readonly size: number;
  /** Opens a channel to a fresh runner. `species` are the classes that the island was given. */
  open(species: readonly (SpeciesClass | PlantClass)[]): Channel;
}

/** Options of `createInlineExecutor`. */
export interface InlineExecutorOptions {
  /** Partitions to cut the island into, 1 by default. More let a test cross them without threads. */
  readonly size?: number;
}

/** An executor that works on the calling thread. It is the default. */
export function createInlineExecutor(options: InlineExecutorOptions = {}): Executor {
  checkOptions(options, ['size']);
  return {
    size: checkWhole('size', options.size ?? 1, 1, LIMITS.workers),
    open(species) {
      const runJob = createJobRunner({ species });
      return { run: (job) => Promise.resolve(runJob(job)), close: () => undefined };
    },
  };
}
