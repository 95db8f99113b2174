import { checkMethod, checkWhole } from '../arguments.js';
import type { Partition, PartitionPlan, Origin } from '../engine/partition.js';
import { joinSamples, type Measures } from '../engine/measures.js';
import type { Halo } from '../engine/survey.js';
import { addTally, type Tally } from '../engine/tally.js';
import type { MoveMessage } from '../engine/movement.js';
import { IslandError, reasonOf } from '../error.js';
import { checkLimit, LIMITS } from '../limits.js';
import { sum } from '../records.js';
import { animalClasses, type LifeForm } from '../species/registry.js';
import { createInlineExecutor, type Channel } from './executor.js';
import type { JobResult } from './jobs.js';

type Input<Kind extends keyof Partition> = Parameters<Partition[Kind]>[0];
type Output<Kind extends keyof Partition> = ReturnType<Partition[Kind]>;

/** An island before it is cut into partitions. */
export interface IslandPlan extends Omit<PartitionPlan, 'starts' | 'partition' | 'origin'> {
  readonly classes: readonly LifeForm[];
}

function addressedTo(partition: number, sent: readonly MoveMessage[][]): MoveMessage[] {
  return sent.flatMap((messages) => messages.filter(({ receiver }) => receiver === partition));
}

/**
 * Sends each step of a tick to all the partitions of an island, and waits for every answer before
 * the next step. That wait is the barrier.
 *
 * A barrier costs a round trip to every worker, so three short steps are merged into others:
 * `grow` also ends the last tick's moves and returns the halos, and `admit` also counts.
 * A tick in the usual order then has three barriers, not six.
 */
export class Coordinator {
  private readonly channels: Channel[] = [];
  private readonly starts: number[];
  /** Each partition's border cells, from `grow`, until `act` shows them to the other partitions. */
  private halos?: Halo[][];
  /** The tick's tally, from `admit`, until `count` hands it out. */
  private counted?: Tally;
  /** Each partition's answers to those who asked to move in, until their home partitions are told. */
  private unsettled?: MoveMessage[][];

  private constructor(
    cells: number,
    size: number,
    private readonly hasMeasures: boolean,
  ) {
    const partitions = Math.min(cells, size);
    this.starts = Array.from({ length: partitions + 1 }, (_, i) =>
      Math.floor((cells * i) / partitions),
    );
  }

  /** Opens the channels, fills each partition in order with its `origin`, and counts what is there. */
  static async start(
    plan: IslandPlan,
    origin: (first: number, end: number) => Origin,
    executor = createInlineExecutor(),
  ): Promise<[Coordinator, Tally, Measures | undefined]> {
    checkMethod('executor', executor, 'open');
    const { classes, ...shared } = plan;
    const coordinator = new Coordinator(
      plan.terrain.length,
      checkWhole('executor.size', executor.size, 1, LIMITS.workers),
      animalClasses(classes).some(({ measures = {} }) => Object.keys(measures).length > 0),
    );
    const { starts, channels } = coordinator;
    try {
      const plans = starts.slice(1).map((end, partition): PartitionPlan => {
        return { ...shared, starts, partition, origin: origin(starts[partition], end) };
      });
      while (channels.length < plans.length) channels.push(executor.open(classes));
      await coordinator.send('start', (partition) => plans[partition]);
      return [coordinator, await coordinator.count(), await coordinator.measure()];
    } catch (error) {
      await coordinator.close();
      if (error instanceof IslandError) throw error;
      const message = `A worker cannot be started: ${reasonOf(error)}`;
      throw new IslandError('worker-failed', message, {}, { cause: error });
    }
  }

  /** Gives every partition the same step, and returns their answers in order. */
  async all<Kind extends keyof Partition>(
    kind: Kind,
    input?: (partition: number) => Input<Kind>,
  ): Promise<Output<Kind>[]> {
    await this.settle();
    return (await this.send(kind, input)) as Output<Kind>[];
  }

  /** The plants' part of a tick. */
  async grow(tick: number): Promise<void> {
    const verdicts = this.takeVerdicts();
    this.halos = await this.all('grow', (partition) => ({ tick, verdicts: verdicts?.(partition) }));
  }

  /** The animals' part of a tick. */
  async act(tick: number): Promise<void> {
    const halos = this.halos ?? (await this.all('publish'));
    this.halos = undefined;
    const emigrants = await this.all('act', (partition) => ({
      tick,
      halos: halos.filter((_, sender) => sender !== partition).flat(),
    }));
    const admitted = await this.all('admit', (partition) => addressedTo(partition, emigrants));
    this.unsettled = admitted.map(({ verdicts }) => verdicts);
    this.counted = admitted.map(({ tally }) => tally).reduce(addTally);
    // Before the moves are settled, which is when the young take up memory.
    checkLimit('too-many-animals', sum(this.counted.population), LIMITS.animals);
    const heirs = sum(admitted.map(({ inheritingBirths }) => inheritingBirths));
    checkLimit('too-many-births', heirs, LIMITS.inheritingBirths);
  }

  /** What is alive, and what happened since the last count. */
  async count(): Promise<Tally> {
    const { counted } = this;
    this.counted = undefined;
    const grownSince = this.halos !== undefined;
    if (counted && !grownSince) return counted;
    const fresh = (await this.all('count')).reduce(addTally);
    return counted ? { ...counted, plantGrams: fresh.plantGrams } : fresh;
  }

  /** The measures now. They cost two more barriers, which an island without any is spared. */
  async measure(): Promise<Measures | undefined> {
    return this.hasMeasures ? joinSamples(await this.all('measure')) : undefined;
  }

  /** One part of an intervention. What the partitions have seen of each other then no longer holds. */
  async change<Kind extends 'edit' | 'rezone'>(kind: Kind, input: Input<Kind>): Promise<void> {
    this.halos = undefined;
    await this.all(kind, () => input);
  }

  /** Closes every channel, whether or not the others can be closed. */
  async close(): Promise<void> {
    await Promise.allSettled(this.channels.splice(0).map(async (channel) => channel.close()));
  }

  /** Each partition's verdicts, if the last tick's moves are still open. The caller must deliver them. */
  private takeVerdicts(): ((partition: number) => MoveMessage[]) | undefined {
    const { unsettled } = this;
    this.unsettled = undefined;
    return unsettled && ((partition) => addressedTo(partition, unsettled));
  }

  private async settle(): Promise<void> {
    const verdicts = this.takeVerdicts();
    if (verdicts) await this.send('settle', verdicts);
  }

  /** Of several failing species, the first in reading order is reported, as on one thread. */
  private async send(kind: string, input?: (partition: number) => unknown): Promise<unknown[]> {
    const asked = this.channels.map(async (channel, partition) => {
      try {
        return await channel.run({ kind, input: input?.(partition) });
      } catch (cause) {
        const message = `Worker ${partition + 1} of ${this.starts.length - 1} failed: ${reasonOf(cause)}`;
        throw new IslandError('worker-failed', message, {}, { cause });
      }
    });
    return (await Promise.all(asked)).map(unwrap);
  }
}

function unwrap(result: JobResult): unknown {
  if (typeof result === 'object' && (result as unknown) !== null) {
    if ('output' in result) return result.output;
    if ('code' in result) {
      throw new IslandError(result.code, result, result.place, { cause: result.cause });
    }
  }
  throw new IslandError('worker-failed', "A worker sent something other than its job's result.");
}
