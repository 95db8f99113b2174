import { checkMethod, checkWhole } from '../arguments.js';
import type { Band, BandPlan, Origin } from '../engine/band.js';
import { checkInheritingBirths, checkPopulation } from '../engine/births.js';
import { sliceEdit, type Edit } from '../engine/interventions.js';
import type { Strip } from '../engine/survey.js';
import { addTally, type Tally } from '../engine/tally.js';
import { bandOf, type Parcel } from '../engine/movement.js';
import type { Zones } from '../engine/zones.js';
import { IslandError, reasonOf } from '../error.js';
import { LIMITS } from '../limits.js';
import type { LifeForm } from '../species/registry.js';
import type { Executor, Lane } from './executor.js';
import type { JobResult } from './jobs.js';

type Input<Kind extends keyof Band> = Parameters<Band[Kind]>[0];
type Output<Kind extends keyof Band> = ReturnType<Band[Kind]>;

/** An island before it is cut into bands. */
export interface IslandPlan extends Omit<BandPlan, 'starts' | 'band' | 'origin'> {
  readonly classes: readonly LifeForm[];
}

function addressedTo(band: number, sent: readonly Parcel[][]): Parcel[] {
  return sent.flatMap((parcels) => parcels.filter(({ receiver }) => receiver === band));
}

/**
 * Sends each step of a tick to all the bands of an island, and waits for every answer before the
 * next step. That wait is the barrier.
 *
 * A barrier costs a round trip to every worker, so three short steps are merged into others:
 * `grow` also ends the last tick's moves and returns the band's edges, and `admit` also counts.
 * A tick in the usual order then has three barriers, not six.
 */
export class Coordinator {
  private readonly lanes: Lane[] = [];
  private readonly starts: number[];
  /** Each band's border cells, from `grow`, until `act` shows them to the other bands. */
  private edges?: Strip[][];
  /** The tick's tally, from `admit`, until `count` hands it out. */
  private counted?: Tally;
  /** Each band's answers to those who asked to move in, until their home bands are told. */
  private unsettled?: Parcel[][];

  private constructor(cells: number, size: number) {
    const bands = Math.min(cells, size);
    this.starts = Array.from({ length: bands + 1 }, (_, i) => Math.floor((cells * i) / bands));
  }

  /** Opens the lanes, fills each band in order with its `origin`, and counts what is there. */
  static async start(
    executor: Executor,
    plan: IslandPlan,
    origin: (first: number, end: number) => Origin,
  ): Promise<[Coordinator, Tally]> {
    checkMethod('executor', executor, 'open');
    const { config, custom, seed, terrain, zones } = plan;
    const coordinator = new Coordinator(
      terrain.length,
      checkWhole('executor.size', executor.size, 1, LIMITS.workers),
    );
    const { starts, lanes } = coordinator;
    try {
      const plans = starts.slice(1).map((end, band): BandPlan => {
        return {
          config,
          custom,
          seed,
          terrain,
          zones,
          starts,
          band,
          origin: origin(starts[band], end),
        };
      });
      while (lanes.length < plans.length) lanes.push(executor.open(plan.classes));
      await coordinator.send('start', (band) => plans[band]);
      return [coordinator, await coordinator.count()];
    } catch (error) {
      await coordinator.close();
      if (error instanceof IslandError) throw error;
      const message = `A worker cannot be started: ${reasonOf(error)}`;
      throw new IslandError('worker-failed', message, {}, { cause: error });
    }
  }

  /** Gives every band the same step, and returns their answers in order. */
  async all<Kind extends keyof Band>(
    kind: Kind,
    input?: (band: number) => Input<Kind>,
  ): Promise<Output<Kind>[]> {
    await this.settle();
    return (await this.send(kind, input)) as Output<Kind>[];
  }

  /** The plants' part of a tick. */
  async grow(tick: number): Promise<void> {
    const verdicts = this.takeVerdicts();
    this.edges = await this.all('grow', (band) => ({ tick, verdicts: verdicts?.(band) }));
  }

  /** The animals' part of a tick. */
  async act(tick: number): Promise<void> {
    const edges = this.edges ?? (await this.all('publish'));
    this.edges = undefined;
    const emigrants = await this.all('act', (band) => ({
      tick,
      strips: edges.flatMap((strips, sender) => (sender === band ? [] : strips)),
    }));
    const admitted = await this.all('admit', (band) => addressedTo(band, emigrants));
    this.unsettled = admitted.map(({ verdicts }) => verdicts);
    this.counted = admitted.map(({ tally }) => tally).reduce(addTally);
    // Before the moves are settled, which is when the young take up memory.
    checkPopulation(this.counted.population);
    checkInheritingBirths(admitted.reduce((sum, band) => sum + band.inheritingBirths, 0));
  }

  /** What is alive, and what happened since the last count. */
  async count(): Promise<Tally> {
    const { counted } = this;
    this.counted = undefined;
    const grownSince = this.edges !== undefined;
    if (counted && !grownSince) return counted;
    const fresh = (await this.all('count')).reduce(addTally);
    return counted ? { ...counted, plantGrams: fresh.plantGrams } : fresh;
  }

  /** One part of an intervention, given for all the cells of the island. */
  async edit(edit: Edit): Promise<void> {
    const { starts } = this;
    // What the bands have seen of each other no longer holds.
    this.edges = undefined;
    await this.all('edit', (band) => sliceEdit(edit, starts[band], starts[band + 1]));
  }

  /** Puts the cells under new settings. */
  async rezone(zones: Zones): Promise<void> {
    this.edges = undefined;
    await this.all('rezone', () => zones);
  }

  /** The contents of one cell. */
  async inspect(cell: number): Promise<Output<'inspect'>> {
    await this.settle();
    return unwrap(await this.ask(bandOf(this.starts, cell), 'inspect', cell)) as Output<'inspect'>;
  }

  /** Closes every lane, whether or not the others can be closed. */
  async close(): Promise<void> {
    await Promise.allSettled(this.lanes.splice(0).map(async (lane) => lane.close()));
  }

  /** Each band's verdicts, if the last tick's moves are still open. The caller must deliver them. */
  private takeVerdicts(): ((band: number) => Parcel[]) | undefined {
    const { unsettled } = this;
    this.unsettled = undefined;
    return unsettled && ((band) => addressedTo(band, unsettled));
  }

  private async settle(): Promise<void> {
    const verdicts = this.takeVerdicts();
    if (verdicts) await this.send('settle', verdicts);
  }

  /** Of several failing species, the first in reading order is reported, as on one thread. */
  private async send(kind: string, input?: (band: number) => unknown): Promise<unknown[]> {
    const asked = this.lanes.map((_, band) => this.ask(band, kind, input?.(band)));
    return (await Promise.all(asked)).map(unwrap);
  }

  private async ask(band: number, kind: string, input: unknown): Promise<JobResult> {
    try {
      return await this.lanes[band].run({ kind, input });
    } catch (cause) {
      const message = `Worker ${band + 1} of ${this.starts.length - 1} failed: ${reasonOf(cause)}`;
      throw new IslandError('worker-failed', message, {}, { cause });
    }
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
