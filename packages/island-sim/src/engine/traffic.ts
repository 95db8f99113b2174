// Moves, in three steps with a barrier between them: leave, admit, settle.
//
// A mover keeps its place at home until it is admitted, so a refused one can always stay. Every
// cell hears its applicants in the order of the cells that they come from. Bands are runs of cells,
// so that order is "lower bands, this band, higher bands" however the island is cut, with no sort.
import type { Animal } from '../model/animal.js';
import { ByteReader, ByteWriter } from './bytes.js';
import type { Cell } from './cell.js';
import type { Codec } from './codec.js';
import type { Tally } from './tally.js';
import type { World } from './world.js';

/** One animal or a pack on its way. */
interface Journey {
  readonly species: number;
  readonly from: number;
  readonly to: number;
  readonly animals: Animal[];
  admitted: boolean;
}

/** Bytes from one band to another: travellers, or one verdict for each party of them. */
export interface Parcel {
  readonly sender: number;
  readonly receiver: number;
  readonly bytes: Uint8Array;
}

/** The band that holds a cell. `starts` has each band's first cell, then the number of cells. */
export function bandOf(starts: readonly number[], cell: number): number {
  return starts.findLastIndex((start) => start <= cell);
}

/** The moves that start or end in one band. */
export class Traffic {
  private journeys: Journey[] = [];
  private readonly abroad = new Map<number, Journey[]>();
  private readonly first: number;
  /** For each herd, the places that its travellers keep. */
  private readonly kept: Uint16Array;
  /** For each herd, the animals that ask to join and have no answer yet. */
  private readonly applicants: Int32Array;

  constructor(
    private readonly world: World,
    private readonly codec: Codec,
    private readonly cells: readonly Cell[],
    private readonly starts: readonly number[],
    private readonly band: number,
  ) {
    this.first = starts[band];
    this.kept = new Uint16Array(cells.length * world.species.length);
    this.applicants = new Int32Array(this.kept.length);
  }

  /** Takes charge of animals that their herd has let go. */
  leave(species: number, from: number, to: number, animals: Animal[]): void {
    const journey = { species, from, to, animals, admitted: false };
    this.journeys.push(journey);
    this.kept[this.slot(from, species)] += animals.length;
    if (this.holds(to)) return;
    const band = bandOf(this.starts, to);
    const queue = this.abroad.get(band);
    if (queue) queue.push(journey);
    else this.abroad.set(band, [journey]);
  }

  /** Copies of the travellers who are bound for other bands. */
  emigrants(): Parcel[] {
    return Array.from(this.abroad, ([receiver, journeys]) => {
      const out = new ByteWriter();
      for (const { species, from, to, animals } of journeys) {
        out.count(species);
        out.count(to);
        this.codec.writeAnimals(out, animals, this.world.species[species], from);
      }
      return { sender: this.band, receiver, bytes: out.copy() };
    });
  }

  /** Answers everyone who is bound for this band. `parcels` are in the order of their senders. */
  admit(parcels: readonly Parcel[]): Parcel[] {
    const foreign = parcels.map(({ bytes }) => this.unpack(bytes));
    const lower = parcels.filter(({ sender }) => sender < this.band).length;
    const queues = foreign.toSpliced(lower, 0, this.journeys);
    for (const queue of queues) {
      for (const { species, to, animals } of queue) {
        if (this.holds(to)) this.applicants[this.slot(to, species)] += animals.length;
      }
    }
    for (const queue of queues) {
      for (const journey of queue) if (this.holds(journey.to)) this.judge(journey);
    }
    return parcels.map(({ sender }, i) => ({
      sender: this.band,
      receiver: sender,
      bytes: new Uint8Array(foreign[i].map(({ admitted }) => (admitted ? 1 : 0))),
    }));
  }

  /** Frees the places of the admitted, and takes the refused back. */
  settle(verdicts: readonly Parcel[], tally: Tally): void {
    for (const { sender, bytes } of verdicts) {
      this.abroad.get(sender)?.forEach((journey, i) => (journey.admitted = bytes[i] === 1));
    }
    for (const { species, from, animals, admitted } of this.journeys) {
      if (admitted) tally.moves[species] += animals.length;
      else this.cells[from - this.first].herds[species].push(...animals);
    }
    this.kept.fill(0);
    this.abroad.clear();
    this.journeys = [];
  }

  /** When not all fit, each has the same chance, wherever it stands in the queue. */
  private judge(journey: Journey): void {
    const { species, to, animals } = journey;
    const { herds, random } = this.cells[to - this.first];
    const herd = herds[species];
    const slot = this.slot(to, species);
    const room = this.world.species[species].traits.maxPerCell - herd.length - this.kept[slot];
    const waiting = this.applicants[slot];
    this.applicants[slot] = waiting - animals.length;
    if (waiting > room && (animals.length > room || random.below(waiting) >= room)) return;
    journey.admitted = true;
    for (const animal of animals) herd.push(animal);
  }

  private unpack(bytes: Uint8Array): Journey[] {
    const input = new ByteReader(bytes);
    const journeys: Journey[] = [];
    while (!input.done) {
      const species = input.count(this.world.species.length, 'a species');
      const to = input.count(this.world.terrain.length, 'a cell');
      const animals = this.codec.readAnimals(input, this.world.species[species], to);
      journeys.push({ species, from: -1, to, animals, admitted: false });
    }
    return journeys;
  }

  private holds(cell: number): boolean {
    return cell >= this.first && cell < this.first + this.cells.length;
  }

  private slot(cell: number, species: number): number {
    return (cell - this.first) * this.world.species.length + species;
  }
}
