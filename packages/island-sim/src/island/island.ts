import { badArgument, checkList, checkName, checkOptions, checkWhole } from '../arguments.js';
import type { IslandConfig } from '../config/config.js';
import type { Partition } from '../engine/partition.js';
import type { AnimalReport } from '../engine/reporter.js';
import { addTally } from '../engine/tally.js';
import { IslandError } from '../error.js';
import type { Coordinator, IslandPlan } from '../execution/coordinator.js';
import { TERRAINS, type Terrain } from '../model/terrain.js';
import { sum } from '../records.js';
import { INTERVENTION_FIELDS } from '../scenario/entry.js';
import type { Intervention, Scenario } from '../scenario/scenario.js';
import type { Accounts } from './accounts.js';
import { describeAccounts } from './describe-accounts.js';
import type { Census } from './census.js';
import { Listeners, type IslandEvents } from './events.js';
import { iterate } from './iterate.js';
import type { RunResult, StopReason } from './run-result.js';
import { checkRunOptions, ruleMet, Run, type RunOptions } from './run.js';
import { ScenarioPlayer } from './scenario-player.js';
import { writeSnapshot } from './snapshot.js';
import { diedOut, type Counts, type Legend, type Progress, type TickStats } from './stats.js';
import { TaskQueue } from './task-queue.js';

/** A copy of all that is in one cell. */
export interface CellReport {
  /** Its column. */
  readonly x: number;
  /** Its row. */
  readonly y: number;
  /** Its ground. */
  readonly terrain: Terrain;
  /** Its plants, by kind. */
  readonly plantsKg: Counts;
  /** Its animals, species by species. */
  readonly animals: readonly AnimalReport[];
}

/** The sum of 32-bit words, as eight hex digits. */
function hexSum(words: readonly number[]): string {
  return (sum(words) >>> 0).toString(16).padStart(8, '0');
}

/** A living island, made by `createIsland`. Looking at it never changes its future. */
export class Island {
  /** The complete settings that it started with. */
  readonly config: IslandConfig;
  /** The seed that repeats this run. */
  readonly seed: string;
  /** A copy of the ground: at `y * width + x`, an index into `TERRAINS`. */
  readonly terrain: Uint8Array;
  private readonly listeners = new Listeners();
  private running?: Run;
  /** Settles when the latest run has ended. */
  private runEnded?: Promise<unknown>;
  /** The signal of that run, once it is an iterator that has waited for its loop. */
  private loopSignal?: AbortSignal;
  /** The species whose accounts are kept, and since when. */
  private kept = { species: [] as readonly string[], fromTick: 0 };
  private readonly plan: IslandPlan;
  private readonly legend: Legend;
  private readonly queue: TaskQueue;

  /** @internal */
  constructor(plan: IslandPlan, coordinator: Coordinator, start: Progress, scenario?: Scenario) {
    const player = new ScenarioPlayer(plan, coordinator, scenario, start.tick);
    this.plan = plan;
    this.legend = player.legend;
    this.queue = new TaskQueue(coordinator, player, start);
    this.config = plan.config;
    this.seed = plan.seed;
    this.terrain = plan.terrain.slice();
  }

  /** The statistics of the last finished tick. */
  get stats(): TickStats {
    return this.queue.stats;
  }

  /** Every intervention so far and to come. With `config` and `seed`, it repeats this run. */
  get scenario(): Scenario {
    return this.queue.player.scenario;
  }

  /** The stop rule of `config` that holds now, so that `run()` would end at once; or null. */
  get stopReason(): StopReason | null {
    return ruleMet(this.queue, this.config.stop);
  }

  /** Runs until a stop rule is met, `until` says so, or `signal` aborts. It can then run again. */
  async run(options: RunOptions = {}): Promise<RunResult> {
    checkRunOptions(options);
    const result = await this.runUnder(this.config, options);
    await this.listeners.wait(this.listeners.emit('stop', result), options.signal);
    return result;
  }

  /** The same run as an async iterator of each new tick. Leaving the loop ends the run. */
  ticks(options: RunOptions = {}): AsyncGenerator<TickStats, RunResult, void> {
    checkRunOptions(options);
    return iterate(this, options, () => (this.loopSignal = options.signal));
  }

  /** Runs one tick now, whatever the stop rules say. */
  async step(): Promise<TickStats> {
    const rules = { stop: { ticks: null, when: 'never' }, tickMs: 0 };
    return (await this.runUnder(rules, { until: () => true })).stats;
  }

  /**
   * Adds or removes animals, cuts plants or changes settings, as the end of the last finished tick,
   * and gives that tick's statistics anew. It waits for the tick under way.
   */
  async intervene(intervention: Intervention): Promise<TickStats> {
    checkOptions(intervention, INTERVENTION_FIELDS);
    return this.changeScenario((tick) => {
      this.queue.player.insert(intervention, tick);
    });
  }

  /**
   * Replaces the interventions to come. Entries that have acted already are passed over, any other
   * of the last finished tick acts now, and one of an earlier tick is refused.
   */
  async setScenario(scenario: Scenario): Promise<void> {
    await this.changeScenario((tick) => {
      this.queue.player.replace(scenario, tick);
    });
  }

  /** Adds a listener, and returns the function that removes it. The run waits for an async one. */
  on<Name extends keyof IslandEvents>(
    name: Name,
    listener: (event: IslandEvents[Name]) => unknown,
  ): () => void {
    return this.listeners.add(name, listener);
  }

  /** The count of every species and the weight of every plant, cell by cell. */
  census(): Promise<Census> {
    return this.queue.betweenTasks(async () => {
      const { width, height } = this.config;
      const layers = await this.queue.player.census();
      const terrain = this.plan.terrain.slice();
      return { tick: this.stats.tick, width, height, terrain, ...layers };
    });
  }

  /** The plants and every animal of one cell, counted from 0 at the north-west corner. */
  async inspect(x: number, y: number): Promise<CellReport> {
    const { width, height } = this.config;
    const cell = checkWhole('x', x, 0, width - 1) + checkWhole('y', y, 0, height - 1) * width;
    const [{ plantsKg, animals }] = await this.find('inspect', cell);
    const kinds = Object.fromEntries(this.legend.plants.map((name, i) => [name, plantsKg[i]]));
    return { x, y, terrain: TERRAINS[this.plan.terrain[cell]], plantsKg: kinds, animals };
  }

  /** Every animal of one species, cell by cell. */
  async animals(species: string): Promise<AnimalReport[]> {
    return (await this.find('list', checkName('species', species, this.legend.species))).flat();
  }

  /**
   * Where an animal is now or, if it has died since the first call for its id, how it died. It is
   * undefined for any other id.
   */
  async follow(id: number): Promise<AnimalReport | undefined> {
    checkWhole('id', id, 0, Number.MAX_SAFE_INTEGER);
    return (await this.find('follow', id)).at(0);
  }

  /** Starts the accounts of these species for `why`, in place of any earlier ones. `[]` ends them. */
  async keepAccounts(species: readonly string[]): Promise<void> {
    checkList('species', species, 'names');
    const names = [...species];
    for (const name of names) checkName('species', name, this.legend.species);
    await this.queue.betweenTicks(async (coordinator) => {
      await coordinator.all('keepAccounts', () => names);
      this.kept = { species: names, fromTick: this.stats.tick };
    });
  }

  /** What a species ate, how it died and why it had no more young, with advice if it is dying out. */
  async why(species: string): Promise<Accounts> {
    checkName('species', species, this.legend.species);
    return this.queue.betweenTicks(async (coordinator) => {
      const { kept, stats } = this;
      if (!kept.species.includes(species)) {
        const message = `Call keepAccounts(["${species}"]) before the ticks that why() is to explain.`;
        throw new IslandError('invalid-argument', message);
      }
      const totals = (await coordinator.all('accounts'))
        .flatMap((part) => part ?? [])
        .reduce(addTally);
      const [inForce] = this.queue.player.zones.configs;
      return describeAccounts(species, { totals, fromTick: kept.fromTick }, inForce, stats);
    });
  }

  /** A hash of every animal, plant and random stream, as 16 hex digits. It waits for the tick's end. */
  digest(): Promise<string> {
    return this.queue.betweenTicks(async (coordinator) => {
      const parts = await coordinator.all('digest');
      return hexSum(parts.map(([high]) => high)) + hexSum(parts.map(([, low]) => low));
    });
  }

  /**
   * The whole island as bytes for `restoreIsland`, about 11 an animal. It waits for the tick's end.
   * A `note` is your own text, such as a name or a history, for `readSnapshotNote`.
   */
  async snapshot(options: { readonly note?: string } = {}): Promise<Uint8Array<ArrayBuffer>> {
    checkOptions(options, ['note']);
    const note: unknown = options.note;
    if (note !== undefined && typeof note !== 'string') throw badArgument('note', 'text', note);
    return this.queue.betweenTicks(async (coordinator) => {
      const { seed, custom, config, terrain } = this.plan;
      const { tick, tally, outcome } = this.queue.progress;
      const header = { seed, tick, custom, config, tally };
      const { scenario } = this;
      const interventions = scenario.length > 0 ? { scenario, outcome } : {};
      const partitions = await coordinator.all('save');
      return writeSnapshot({ ...header, ...interventions, note }, terrain, partitions);
    });
  }

  /** Frees the workers. A run under way rejects; `stats` stays readable. */
  async close(): Promise<void> {
    const closed = new IslandError('closed', 'The island is closed.');
    this.running?.close(closed);
    await this.queue.end(closed);
  }

  /** Asks every partition about a cell, a species or an animal, and gives the answers of those that know it. */
  private async find<Kind extends 'inspect' | 'list' | 'follow'>(
    kind: Kind,
    key: number,
  ): Promise<NonNullable<ReturnType<Partition[Kind]>>[]> {
    const answers = await this.queue.betweenTasks((coordinator) =>
      coordinator.all(kind, () => key),
    );
    return answers.flatMap((answer) => (answer ? [answer] : []));
  }

  private async changeScenario(change: (tick: number) => void): Promise<TickStats> {
    const { before, after } = await this.queue.intervene(change);
    const lost = diedOut(after).filter((name) => before.population[name] > 0);
    await this.listeners.wait(this.listeners.announceLosses(lost, after.tick));
    return after;
  }

  private async runUnder(
    rules: Pick<IslandConfig, 'stop' | 'tickMs'>,
    options: RunOptions,
  ): Promise<RunResult> {
    // An aborted iterator ends by itself, though nobody awaits it.
    if (this.loopSignal?.aborted) await this.runEnded;
    this.queue.checkOpen();
    if (this.running) {
      throw new IslandError('busy', 'The island is already running. Abort that run and await it.');
    }
    this.running = new Run(this.queue, rules, options, this.listeners);
    const result = this.running.toEnd().finally(() => {
      this.running = undefined;
      this.loopSignal = undefined;
    });
    this.runEnded = result.catch(() => undefined);
    return result;
  }
}
