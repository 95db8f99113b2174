// A partition's animals as rows, sorted by cell and then by species. A herd is one such run of rows.
//
// Age and stomach are columns beside the animals, and all rows are sorted afresh once a tick, so
// that a tick streams through memory. With these two kept in the objects, which lie scattered over
// the heap in 15 shapes, the island is several times slower, and slower still when large.
import { IslandError } from '../error.js';
import type { Animal, CauseOfDeath } from '../model/animal.js';
import { FULL, type AnimalStore } from '../model/internal.js';

/** How an animal's life ended. */
export interface Death {
  /** The tick in which it died. */
  readonly tick: number;
  /** `removed` is an intervention's doing. */
  readonly cause: CauseOfDeath | 'eaten' | 'removed';
  /** The species that ate it. */
  readonly by?: string;
}

/** The `target` of a row that is dropped at the next regrouping. */
export const DROPPED = -1;

function enlarged(column: Int32Array, length: number): Int32Array {
  const larger = new Int32Array(length);
  larger.set(column);
  return larger;
}

/** The herds of one partition. Herd `n * species + s` has the species `s` in its nth cell. */
export class Herds implements AnimalStore {
  animals: Animal[] = [];
  age: Int32Array = new Int32Array(64);
  stomach: Int32Array = new Int32Array(64);
  /** The herd that each row will be in after the next regrouping. */
  target: Int32Array = new Int32Array(64);
  /** Rows in use. The young and arrivals from other partitions follow the sorted ones. */
  length = 0;
  /** Each herd's first row. */
  readonly start: Int32Array;
  /** The places taken in each herd. */
  readonly size: Int32Array;
  /** The herd and the row of the animal whose turn it is. */
  herd = 0;
  row = 0;
  /** Told of each death while the animal is still in its row. */
  onDeath?: Herds['remove'];
  /** For each herd, the animals that have moved away but still count in its `size`. */
  private readonly vacated: Int32Array;
  /** For each herd, the row that a regrouping fills next. */
  private readonly cursor: Int32Array;
  /** How many rows the last regrouping sorted. */
  private sorted = 0;
  /** The second set of columns, which a regrouping sorts into. */
  private spare: Pick<Herds, 'animals' | 'age' | 'stomach'> = {
    animals: [],
    age: new Int32Array(0),
    stomach: new Int32Array(0),
  };

  constructor(herds: number) {
    this.start = new Int32Array(herds);
    this.size = new Int32Array(herds);
    this.vacated = new Int32Array(herds);
    this.cursor = new Int32Array(herds);
  }

  /** Adds a row at the end, which joins the herd `target` at the next regrouping. */
  append(animal: Animal, age: number, stomach: number, target: number): void {
    const row = this.length++;
    if (row === this.age.length) this.enlarge(Math.ceil(row * 1.25));
    animal.animalStore = this;
    this.animals[row] = animal;
    this.age[row] = age;
    this.stomach[row] = stomach;
    this.target[row] = target;
    if (target !== DROPPED) this.size[target]++;
  }

  /** Sends `count` rows to another herd, or away. Their old places stay taken until regrouping. */
  redirect(first: number, count: number, herd: number): void {
    const { target } = this;
    if (target[first] !== DROPPED) this.vacated[target[first]] += count;
    if (herd !== DROPPED) this.size[herd] += count;
    for (let row = first; row < first + count; row++) target[row] = herd;
  }

  /** Binds every row for the herd that it is in, for a regrouping outside a tick. */
  stayPut(): void {
    const { start, size, target } = this;
    for (let herd = 0; herd < size.length; herd++) {
      target.fill(herd, start[herd], start[herd] + size[herd]);
    }
  }

  /** Takes a dead animal out at once: the last of its herd fills the gap. */
  remove(herd: number, row: number, cause: Death['cause'], by?: string): void {
    this.onDeath?.(herd, row, cause, by);
    const { animals, age, stomach } = this;
    const last = this.start[herd] + --this.size[herd];
    animals[row] = animals[last];
    age[row] = age[last];
    stomach[row] = stomach[last];
    this.target[last] = DROPPED;
  }

  /**
   * Sorts every row into its target, with a counting sort. Within a herd the appended rows come
   * first, except those from `late` up to `lateEnd`, which follow the rows that were sorted before.
   */
  regroup(late = this.length, lateEnd = late): void {
    const { length, sorted } = this;
    const rows = this.layOutHerds();
    this.vacated.fill(0);
    this.cursor.set(this.start);
    const next = this.prepareSpare(rows);
    this.copy(lateEnd, length);
    this.copy(sorted, late);
    this.copy(0, sorted);
    this.copy(late, lateEnd);
    this.spare = { animals: this.animals, age: this.age, stomach: this.stomach };
    ({ animals: this.animals, age: this.age, stomach: this.stomach } = next);
    this.length = this.sorted = rows;
  }

  ageOf(animal: object): number {
    return this.age[this.rowOf(animal)];
  }

  fullnessOf(animal: object): number {
    return this.stomach[this.rowOf(animal)] / FULL;
  }

  setFullness(animal: object, fullness: number): void {
    this.stomach[this.rowOf(animal)] = Math.round(fullness * FULL);
  }

  /** A species' code is only handed the acting animal, its mate and the newest child. */
  private rowOf(animal: object): number {
    const { herd, length } = this;
    if (this.animals[this.row] === animal) return this.row;
    if (length > this.sorted && this.animals[length - 1] === animal) return length - 1;
    const end = this.start[herd] + this.size[herd];
    for (let row = this.start[herd]; row < end; row++) if (this.animals[row] === animal) return row;
    throw new IslandError(
      'invalid-argument',
      'An animal was used outside its turn; remember its id, not the object.',
    );
  }

  /** Gives every herd its new size and first row, and returns the number of rows. */
  private layOutHerds(): number {
    const { start, size, vacated } = this;
    let rows = 0;
    for (let herd = 0; herd < size.length; herd++) {
      start[herd] = rows;
      size[herd] -= vacated[herd];
      rows += size[herd];
    }
    return rows;
  }

  private enlarge(capacity: number): void {
    this.age = enlarged(this.age, capacity);
    this.stomach = enlarged(this.stomach, capacity);
    this.target = enlarged(this.target, capacity);
  }

  private prepareSpare(rows: number): Herds['spare'] {
    const { spare } = this;
    if (spare.age.length < this.age.length) {
      spare.age = new Int32Array(this.age.length);
      spare.stomach = new Int32Array(this.age.length);
    }
    // Writing past the end would turn the list into a slow, sparse one.
    while (spare.animals.length < rows) spare.animals.push(this.animals[0]);
    spare.animals.length = rows;
    return spare;
  }

  private copy(from: number, to: number): void {
    const { animals, age, stomach, target, cursor } = this;
    const { animals: nextAnimals, age: nextAge, stomach: nextStomach } = this.spare;
    for (let row = from; row < to; row++) {
      const herd = target[row];
      if (herd === DROPPED) continue;
      const place = cursor[herd]++;
      nextAnimals[place] = animals[row];
      nextAge[place] = age[row];
      nextStomach[place] = stomach[row];
    }
  }
}
