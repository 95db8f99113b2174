import { checkOptions } from '../arguments.js';
import type { SpeciesOptions } from '../config/resolve.js';
import { Partition, type PartitionPlan } from '../engine/partition.js';
import { IslandError, reasonOf, type ErrorData } from '../error.js';
import { checkSameSpecies, gatherSpecies, type LifeForm } from '../species/registry.js';

/** A piece of work for one partition. It survives `postMessage`; what is in it is private. */
export interface Job {
  /** The step, for logs and profiles. The set of steps may change in any version. */
  readonly kind: string;
  /** What the step needs. */
  readonly input: unknown;
}

/** A runner's answer. It survives `postMessage`, and an executor passes it on unread. */
export type JobResult = { readonly output: unknown } | (ErrorData & { readonly cause?: unknown });

function failure(thrown: unknown): JobResult {
  if (thrown instanceof IslandError) return { ...thrown.toJSON(), cause: thrown.cause };
  return { ...new IslandError('worker-failed', reasonOf(thrown)).toJSON(), cause: thrown };
}

function startPartition(plan: PartitionPlan, classes: readonly LifeForm[]): Partition {
  checkSameSpecies(plan.custom, classes, 'island');
  return new Partition(plan, classes);
}

/** The far end of a channel: a function that owns one partition and does its jobs. It never throws. */
export function createJobRunner(options: SpeciesOptions = {}): (job: Job) => JobResult {
  checkOptions(options, ['species']);
  let partition: Partition | undefined;
  return ({ kind, input }) => {
    try {
      if (kind === 'start') {
        partition = startPartition(input as PartitionPlan, gatherSpecies(options.species));
        return { output: undefined };
      }
      if (!partition) throw new Error('The executor sent a job to a runner other than the first.');
      const steps = partition as unknown as Record<string, (input: unknown) => unknown>;
      return { output: steps[kind](input) };
    } catch (thrown) {
      return failure(thrown);
    }
  };
}
