// The bytes of animals and cells, for moves between partitions, digests and snapshots alike.
// A `count` is an unsigned LEB128 number, and a `block` is a count and so many bytes.
//
//   animal  count birthCell, count birthOrder, count age, count stomach,
//           block state (JSON in UTF-8; empty for none)
//   plant   float64 kg; then a block state, only if its kind has a user's class
//   cell    4 x int32 random stream, count births, a plant for each kind that grows,
//           then for each species a count and so many animals
import type { Animal } from '../model/animal.js';
import { FULL } from '../model/internal.js';
import type { PlainData } from '../model/plain-data.js';
import { Random } from '../random.js';
import { damaged, type ByteReader, type ByteWriter } from './bytes.js';
import { Cell, construct } from './cell.js';
import { speciesFailed } from './failure.js';
import type { Herds } from './herds.js';
import { copyState } from './state.js';
import type { PlantKind, Species, World } from './world.js';

const MAX_COUNT = 2 ** 30;

/** Writes and reads the animals and cells of one world. */
export class Codec {
  private readonly encoder = new TextEncoder();
  private readonly decoder = new TextDecoder();

  constructor(
    private readonly world: World,
    private readonly herds: Herds,
  ) {}

  /** Writes a count and the animals from the row `first` on, which are in the cell `place`. */
  writeAnimals(
    out: ByteWriter,
    species: Species,
    place: number,
    first: number,
    size: number,
  ): void {
    const { age, stomach } = this.herds;
    out.count(size);
    for (let row = first; row < first + size; row++) {
      const { birthCell, birthOrder, state } = this.herds.animals[row];
      out.count(birthCell);
      out.count(birthOrder);
      out.count(age[row]);
      out.count(stomach[row]);
      this.writeState(out, state, species, place);
    }
  }

  /** Appends the animals to the partition's rows, bound for the herd `target`. */
  readAnimals(input: ByteReader, species: Species, place: number, target: number): void {
    for (let left = input.count(species.traits.maxPerCell, 'a herd'); left > 0; left--) {
      const animal = this.constructAt(species, place);
      animal.birthCell = input.count(this.world.terrain.length - 1, 'a birthplace');
      animal.birthOrder = input.count(MAX_COUNT, 'an id');
      const age = input.count(MAX_COUNT, 'an age');
      const stomach = input.count(FULL, 'a stomach');
      animal.state = this.readState(input.block());
      this.herds.append(animal, age, stomach, target);
    }
  }

  writeCell(out: ByteWriter, cell: Cell): void {
    for (const word of cell.random.position()) out.word(word);
    out.count(cell.births);
    this.world.plants.forEach((kind, i) => {
      out.real(cell.plants[i].kg);
      if (kind.custom) this.writeState(out, cell.plants[i].state, kind, cell.index);
    });
    for (const species of this.world.species) {
      const herd = cell.firstHerd + species.index;
      this.writeAnimals(out, species, cell.index, this.herds.start[herd], this.herds.size[herd]);
    }
  }

  readCell(input: ByteReader, world: World, index: number, firstHerd: number): Cell {
    const random = new Random([input.word(), input.word(), input.word(), input.word()]);
    const cell = new Cell(world, index, firstHerd, random);
    cell.births = input.count(MAX_COUNT, 'a count of births');
    cell.plants.forEach((plant, i) => {
      plant.kg = input.real();
      if (!(plant.kg >= 0 && plant.kg <= plant.maxKg)) throw damaged('a plant is out of range');
      if (this.world.plants[i].custom) plant.state = this.readState(input.block());
    });
    for (const species of this.world.species) {
      this.readAnimals(input, species, index, firstHerd + species.index);
    }
    if (!input.done) throw damaged('a cell is too long');
    return cell;
  }

  /** The state of an animal or a plant as JSON. */
  stateText(state: unknown, species: Species | PlantKind, place: number): string {
    try {
      return JSON.stringify(copyState(state));
    } catch (cause) {
      throw speciesFailed(cause, species, this.world, place);
    }
  }

  private writeState(
    out: ByteWriter,
    state: unknown,
    species: Species | PlantKind,
    place: number,
  ): void {
    if (state === undefined) out.count(0);
    else out.block(this.encoder.encode(this.stateText(state, species, place)));
  }

  private constructAt(species: Species, place: number): Animal {
    try {
      return construct(species);
    } catch (cause) {
      throw speciesFailed(cause, species, this.world, place);
    }
  }

  private readState(bytes: Uint8Array): PlainData | undefined {
    if (bytes.length === 0) return undefined;
    try {
      return copyState(JSON.parse(this.decoder.decode(bytes)));
    } catch {
      throw damaged('a state is not JSON');
    }
  }
}
