// The bytes of animals and cells, for moves between bands, digests and snapshots alike.
// A `count` is an unsigned LEB128 number, and a `block` is a count and so many bytes.
//
//   animal  count birthCell, count birthOrder, count age, count stomach,
//           block state (JSON in UTF-8; empty for none)
//   cell    4 x int32 random stream, count births, a float64 of kg for each growing kind of plant,
//           then for each species a count and so many animals
import { FULL, type Animal, type PlainData } from '../model/animal.js';
import { Random } from '../random.js';
import { damaged, type ByteReader, type ByteWriter } from './bytes.js';
import { Cell, construct, type Aging } from './cell.js';
import { speciesFailed } from './failure.js';
import { checkState } from './state.js';
import type { Species, World } from './world.js';

const MAX_COUNT = 2 ** 30;

/** Writes and reads the animals and cells of one world. */
export class Codec {
  private readonly encoder = new TextEncoder();
  private readonly decoder = new TextDecoder();

  constructor(private readonly world: World) {}

  /** Writes a count and the animals, which are in the cell `place`. */
  writeAnimals(out: ByteWriter, animals: readonly Animal[], species: Species, place: number): void {
    out.count(animals.length);
    for (const { birthCell, birthOrder, age, stomach, state } of animals) {
      out.count(birthCell);
      out.count(birthOrder);
      out.count(age);
      out.count(stomach);
      if (state === undefined) out.count(0);
      else out.block(this.encoder.encode(this.stateText(state, species, place)));
    }
  }

  readAnimals(input: ByteReader, species: Species, place: number): Animal[] {
    const animals: Animal[] = [];
    for (let left = input.count(species.traits.maxPerCell, 'a herd'); left > 0; left--) {
      const animal = this.revive(species, place);
      animal.birthCell = input.count(this.world.terrain.length - 1, 'a birthplace');
      animal.birthOrder = input.count(MAX_COUNT, 'an id');
      (animal as Aging).age = input.count(species.traits.lifespan, 'an age');
      animal.stomach = input.count(FULL, 'a stomach');
      animal.state = this.readState(input.block());
      animals.push(animal);
    }
    return animals;
  }

  writeCell(out: ByteWriter, cell: Cell): void {
    for (const word of cell.random.position()) out.word(word);
    out.count(cell.births);
    for (const plant of cell.plants) out.real(plant.kg);
    for (const species of this.world.species) {
      this.writeAnimals(out, cell.herds[species.index], species, cell.index);
    }
  }

  readCell(input: ByteReader, index: number): Cell {
    const random = new Random([input.word(), input.word(), input.word(), input.word()]);
    const cell = new Cell(this.world, index, random);
    cell.births = input.count(MAX_COUNT, 'a count of births');
    for (const plant of cell.plants) {
      plant.kg = input.real();
      if (!(plant.kg >= 0 && plant.kg <= plant.maxKg)) throw damaged('a plant is out of range');
    }
    for (const species of this.world.species) {
      cell.herds[species.index] = this.readAnimals(input, species, index);
    }
    if (!input.done) throw damaged('a cell is too long');
    return cell;
  }

  /** An animal's state as JSON. */
  stateText(state: unknown, species: Species, place: number): string {
    try {
      checkState(state);
      return JSON.stringify(state);
    } catch (cause) {
      throw speciesFailed(cause, species, this.world, place);
    }
  }

  private revive(species: Species, place: number): Animal {
    try {
      return construct(species);
    } catch (cause) {
      throw speciesFailed(cause, species, this.world, place);
    }
  }

  private readState(bytes: Uint8Array): PlainData | undefined {
    if (bytes.length === 0) return undefined;
    try {
      const state = JSON.parse(this.decoder.decode(bytes)) as PlainData;
      checkState(state);
      return state;
    } catch {
      throw damaged("an animal's state is not JSON");
    }
  }
}
