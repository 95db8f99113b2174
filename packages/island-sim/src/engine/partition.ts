import type { IslandConfig } from '../config/config.js';
import { IslandError } from '../error.js';
import { Random } from '../random.js';
import type { LifeForm } from '../species/registry.js';
import { Births } from './births.js';
import { ByteReader, ByteWriter, hashBytes } from './bytes.js';
import { Cell } from './cell.js';
import { Codec } from './codec.js';
import { speciesFailed } from './failure.js';
import { Herds } from './herds.js';
import { applyEdit, changeWorld, type Edit } from './interventions.js';
import { Ledger, type Totals } from './ledger.js';
import { LifeCycle } from './life-cycle.js';
import { takeSamples, type Sample } from './measures.js';
import { growPlants, sproutPlants } from './plants.js';
import { Reporter, type AnimalReport } from './reporter.js';
import { Survey, surveyCells, type Halo } from './survey.js';
import { addTally, emptyTally, type Tally } from './tally.js';
import { Movement, type MoveMessage } from './movement.js';
import { CurrentTurn } from './current-turn.js';
import { World } from './world.js';
import { worldsOf, type Zones } from './zones.js';

/** What a partition's cells are made from. */
export type Origin =
  /** For each cell, how many of each species it starts with. */
  | { readonly founders: Uint16Array }
  /** Each cell as a block of bytes. */
  | { readonly saved: Uint8Array };

/** All that a partition needs to be built. */
export interface PartitionPlan {
  readonly config: IslandConfig;
  /** The species that a user added or replaced. */
  readonly custom: readonly string[];
  readonly seed: string;
  readonly terrain: Uint8Array;
  /** The settings in force in a saved island, if interventions may have changed them. */
  readonly zones?: Zones;
  /** Each partition's first cell, then the number of cells. */
  readonly starts: readonly number[];
  readonly partition: number;
  readonly origin: Origin;
}

/** A limit that was passed, or a plant's failure, is not the fault of the acting animal. */
const ALREADY_EXPLAINED = ['too-large', 'species-failed'];

/** A run of cells, in reading order, with the real animals in them. One worker owns one partition. */
export class Partition {
  private readonly world: World;
  private readonly herds: Herds;
  private readonly codec: Codec;
  private readonly cells: Cell[];
  private readonly first: number;
  private readonly survey: Survey;
  private readonly movement: Movement;
  private readonly turn: CurrentTurn;
  private readonly births: Births;
  private readonly lifeCycle: LifeCycle;
  private readonly reporter: Reporter;

  constructor(
    plan: PartitionPlan,
    private readonly classes: readonly LifeForm[],
  ) {
    const { starts, partition, origin } = plan;
    const world = new World(plan.config, classes, plan.terrain);
    const end = starts[partition + 1];
    this.world = world;
    this.first = starts[partition];
    this.herds = new Herds((end - this.first) * world.species.length);
    this.codec = new Codec(world, this.herds);
    this.cells =
      'saved' in origin
        ? this.restore(origin.saved, plan.zones)
        : this.populate(origin.founders, plan.seed);
    this.herds.regroup();
    this.survey = new Survey(world, this.first, end);
    this.movement = new Movement(world, this.herds, this.codec, this.cells, starts, partition);
    this.turn = new CurrentTurn(world, this.herds, this.survey, emptyTally(world), this.cells[0]);
    this.births = new Births(this.herds, this.turn);
    this.lifeCycle = new LifeCycle(this.herds, this.turn, this.movement, this.births);
    this.reporter = new Reporter(world, this.herds, this.codec, this.first);
  }

  /** Settles the last tick's moves if that is still to do, grows the plants, and publishes. */
  grow({ tick, verdicts }: { tick: number; verdicts: readonly MoveMessage[] | undefined }): Halo[] {
    if (verdicts) this.settle(verdicts);
    for (const cell of this.cells) growPlants(cell.world, cell, tick);
    return this.publish();
  }

  /** Records what the animals will see, and returns the parts that other partitions can see. */
  publish(): Halo[] {
    const { first, cells, survey, world } = this;
    const end = first + cells.length;
    const edge = Math.min(world.grid.sight, cells.length);
    survey.take(cells, this.herds);
    return [survey.halo(first, first + edge), survey.halo(end - edge, end)];
  }

  /** Lets every animal act, and returns those who want to leave the partition. */
  act({ tick, halos }: { tick: number; halos: readonly Halo[] }): MoveMessage[] {
    const { turn } = this;
    for (const halo of halos) this.survey.paste(halo);
    turn.tick = this.reporter.tick = tick;
    try {
      for (const cell of this.cells) this.lifeCycle.runCell(cell);
    } catch (cause) {
      if (cause instanceof IslandError && ALREADY_EXPLAINED.includes(cause.code)) throw cause;
      throw speciesFailed(cause, turn.species, this.world, turn.cell.index);
    }
    return this.movement.emigrants();
  }

  /** Admits arrivals, and returns the tally and the verdicts on those from other partitions. */
  admit(messages: readonly MoveMessage[]): {
    verdicts: MoveMessage[];
    tally: Tally;
    inheritingBirths: number;
  } {
    // Counted first, while each moving animal is still counted once, in its old cell.
    const tally = this.count();
    const verdicts = this.movement.admit(messages, tally);
    return { verdicts, tally, inheritingBirths: this.births.inheriting };
  }

  /** Ends the births and the moves, given the verdicts on this partition's emigrants. */
  settle(verdicts: readonly MoveMessage[]): void {
    this.births.deliver();
    this.movement.settle(verdicts);
  }

  /** Carries out one part of an intervention. */
  edit(edit: Edit): void {
    if ('tick' in edit) this.reporter.tick = edit.tick;
    applyEdit(this.cells, this.herds, edit);
  }

  /** Puts each cell under the settings of its zone. */
  rezone(zones: Zones): void {
    const worldOf = worldsOf(zones, this.classes, this.world.terrain);
    for (const cell of this.cells) changeWorld(cell, worldOf(cell.index));
  }

  /** What is alive, and what happened since the last count. */
  count(): Tally {
    const { tally, ledger } = this.turn;
    const { population, plantGrams } = tally;
    for (const { firstHerd, plants } of this.cells) {
      for (let i = 0; i < population.length; i++) population[i] += this.herds.size[firstHerd + i];
      for (let i = 0; i < plants.length; i++) plantGrams[i] += Math.round(plants[i].kg * 1000);
    }
    this.turn.tally = emptyTally(this.world);
    if (ledger) addTally<Tally>(ledger.totals, tally);
    return tally;
  }

  /** Every cell's counts and weights, laid out as in a halo. */
  census(): Float32Array {
    const values = new Float32Array(this.cells.length * this.survey.stride);
    surveyCells(this.cells, this.herds, values, 0);
    return values;
  }

  /** The plants and animals of one cell, if it lies here. */
  inspect(index: number): { plantsKg: number[]; animals: AnimalReport[] } | undefined {
    if (index < this.first || index >= this.first + this.cells.length) return undefined;
    const { plants, firstHerd } = this.cells[index - this.first];
    const animals = this.world.species.flatMap((kind) =>
      this.reporter.reportHerd(firstHerd + kind.index),
    );
    return { plantsKg: plants.map(({ kg }) => kg), animals };
  }

  /** The animals of one species, cell by cell. */
  list(species: number): AnimalReport[] {
    return this.cells.flatMap(({ firstHerd }) => this.reporter.reportHerd(firstHerd + species));
  }

  follow(id: number): AnimalReport | undefined {
    return this.reporter.follow(id);
  }

  measure(): Sample[] {
    return this.world.species.flatMap((species) => takeSamples(species, this.cells, this.herds));
  }

  /** Starts new accounts of these species, or with none ends them. */
  keepAccounts(species: readonly string[]): void {
    this.turn.ledger = species.length > 0 ? new Ledger(this.turn, species) : undefined;
  }

  /** A copy of what the accounts have counted so far. */
  accounts(): Totals | undefined {
    return structuredClone(this.turn.ledger?.totals);
  }

  /** The sum of the cells' hashes, which is the same however the island is cut. */
  digest(): [number, number] {
    let [high, low] = [0, 0];
    this.encodeCells((bytes, index) => {
      const [a, b] = hashBytes(bytes, index);
      high = (high + a) >>> 0;
      low = (low + b) >>> 0;
    });
    return [high, low];
  }

  /** Each cell as a block of bytes. */
  save(): Uint8Array {
    const out = new ByteWriter();
    this.encodeCells((bytes) => {
      out.block(bytes);
    });
    return out.copy();
  }

  private encodeCells(use: (bytes: Uint8Array, index: number) => void): void {
    const out = new ByteWriter();
    for (const cell of this.cells) {
      out.length = 0;
      this.codec.writeCell(out, cell);
      use(out.view(), cell.index);
    }
  }

  private populate(founders: Uint16Array, seed: string): Cell[] {
    const { world } = this;
    return Array.from({ length: founders.length / world.species.length }, (_, i) => {
      const index = this.first + i;
      const random = new Random(`${seed}/cell/${index}`);
      const cell = new Cell(world, index, i * world.species.length, random);
      sproutPlants(world, cell);
      for (const species of world.species) {
        cell.addFounders(this.herds, species, founders[cell.firstHerd + species.index]);
      }
      return cell;
    });
  }

  private restore(saved: Uint8Array, zones: Zones | undefined): Cell[] {
    const { world, classes } = this;
    const worldOf = zones ? worldsOf(zones, classes, world.terrain) : () => world;
    const input = new ByteReader(saved);
    const cells: Cell[] = [];
    while (!input.done) {
      const firstHerd = cells.length * this.world.species.length;
      const index = this.first + cells.length;
      const block = new ByteReader(input.block());
      cells.push(this.codec.readCell(block, worldOf(index), index, firstHerd));
    }
    return cells;
  }
}
