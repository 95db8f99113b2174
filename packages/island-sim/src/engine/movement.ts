// Moves, in three steps with a barrier between them: leave, admit, settle.
//
// A mover keeps its place at home until it is admitted, so a refused one can always stay. Every
// cell takes its applicants in the order of the cells that they come from. Partitions are runs of
// cells, so however the island is cut, that is lower partitions, this one and then higher ones.
import { ByteReader, ByteWriter } from './bytes.js';
import type { Cell } from './cell.js';
import type { Codec } from './codec.js';
import { DROPPED, type Herds } from './herds.js';
import type { Tally } from './tally.js';
import type { World } from './world.js';

/** A message between partitions: the animals that want to move, or a yes or no for each party. */
export interface MoveMessage {
  readonly sender: number;
  readonly receiver: number;
  readonly bytes: Uint8Array;
}

/** The partition that holds a cell. `starts` has each partition's first cell, then the number of cells. */
function partitionOf(starts: readonly number[], cell: number): number {
  return starts.findLastIndex((start) => start <= cell);
}

/** Requested moves, each of one animal or a pack. In columns, as there are thousands a tick. */
class MoveQueue {
  readonly species: number[] = [];
  readonly to: number[] = [];
  readonly row: number[] = [];
  readonly size: number[] = [];
  length = 0;

  add(species: number, to: number, row: number, size: number): void {
    const i = this.length++;
    this.species[i] = species;
    this.to[i] = to;
    this.row[i] = row;
    this.size[i] = size;
  }
}

/** The moves that start or end in one partition. */
export class Movement {
  private readonly local = new MoveQueue();
  private readonly outgoing = new Map<number, MoveQueue>();
  private readonly first: number;
  /** For each herd, the animals that ask to join and have no answer yet. */
  private readonly applicants: Int32Array;
  /** The rows of the arrivals from higher partitions. */
  private fromHigher = { first: 0, end: 0 };

  constructor(
    private readonly world: World,
    private readonly herds: Herds,
    private readonly codec: Codec,
    private readonly cells: readonly Cell[],
    private readonly starts: readonly number[],
    private readonly partition: number,
  ) {
    this.first = starts[partition];
    this.applicants = new Int32Array(herds.size.length);
  }

  /** Notes that the `size` animals from `row` on want to go to the cell `to`. */
  leave(species: number, to: number, row: number, size: number): void {
    const local = to >= this.first && to < this.first + this.cells.length;
    (local ? this.local : this.queueFor(partitionOf(this.starts, to))).add(species, to, row, size);
  }

  /** Copies of the travellers who are bound for other partitions. */
  emigrants(): MoveMessage[] {
    const { world, herds, codec } = this;
    return Array.from(this.outgoing, ([receiver, { species, to, row, size, length }]) => {
      const out = new ByteWriter();
      for (let i = 0; i < length; i++) {
        const from = this.first + Math.floor(herds.target[row[i]] / world.species.length);
        out.count(species[i]);
        out.count(to[i]);
        codec.writeAnimals(out, world.species[species[i]], from, row[i], size[i]);
      }
      return { sender: this.partition, receiver, bytes: out.copy() };
    });
  }

  /** Answers everyone who is bound for this partition. `messages` are in the order of their senders. */
  admit(messages: readonly MoveMessage[], tally: Tally): MoveMessage[] {
    const unpack = ({ bytes }: MoveMessage): MoveQueue => this.unpack(bytes);
    const lower = messages.filter(({ sender }) => sender < this.partition).map(unpack);
    const first = this.herds.length;
    const higher = messages.slice(lower.length).map(unpack);
    this.fromHigher = { first, end: this.herds.length };
    const queues = [...lower, this.local, ...higher];
    for (const queue of queues) this.countApplicants(queue);
    for (const queue of queues) this.admitQueue(queue, tally);
    return [...lower, ...higher].map(({ row }, i) => ({
      sender: this.partition,
      receiver: messages[i].sender,
      bytes: new Uint8Array(row.map((first) => (this.herds.target[first] === DROPPED ? 0 : 1))),
    }));
  }

  /** Lets go of those whom other partitions admitted, and puts everybody in their new herd. */
  settle(verdicts: readonly MoveMessage[]): void {
    for (const { sender, bytes } of verdicts) {
      const { row, size } = this.queueFor(sender);
      bytes.forEach((admitted, i) => {
        if (admitted) this.herds.redirect(row[i], size[i], DROPPED);
      });
    }
    this.herds.regroup(this.fromHigher.first, this.fromHigher.end);
    this.outgoing.clear();
    this.local.length = 0;
  }

  private countApplicants({ species, to, size, length }: MoveQueue): void {
    for (let i = 0; i < length; i++) this.applicants[this.herdAt(to[i], species[i])] += size[i];
  }

  /** When not all fit, each has the same chance, wherever it stands in the queue. */
  private admitQueue({ species, to, row, size, length }: MoveQueue, { moves }: Tally): void {
    const { applicants, herds } = this;
    for (let i = 0; i < length; i++) {
      const herd = this.herdAt(to[i], species[i]);
      const party = size[i];
      const room = this.world.species[species[i]].traits.maxPerCell - herds.size[herd];
      const waiting = applicants[herd];
      applicants[herd] = waiting - party;
      if (waiting > room) {
        if (party > room || this.cells[to[i] - this.first].random.below(waiting) >= room) continue;
      }
      moves[species[i]] += party;
      this.herds.redirect(row[i], party, herd);
    }
  }

  private unpack(bytes: Uint8Array): MoveQueue {
    const { world, herds } = this;
    const input = new ByteReader(bytes);
    const queue = new MoveQueue();
    while (!input.done) {
      const species = input.count(world.species.length, 'a species');
      const to = input.count(world.terrain.length, 'a cell');
      const row = herds.length;
      this.codec.readAnimals(input, world.species[species], to, DROPPED);
      queue.add(species, to, row, herds.length - row);
    }
    return queue;
  }

  private queueFor(partition: number): MoveQueue {
    const queue = this.outgoing.get(partition) ?? new MoveQueue();
    this.outgoing.set(partition, queue);
    return queue;
  }

  private herdAt(cell: number, species: number): number {
    return (cell - this.first) * this.world.species.length + species;
  }
}
