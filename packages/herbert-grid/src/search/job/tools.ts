import { type Board, flood } from '../board/board.js';
import { openings } from '../board/openings.js';
import { GRAY, cellWorth } from '../board/worth.js';
import { Machine } from '../evaluate/machine.js';
import { Tape } from '../evaluate/tape.js';
import { NONE } from '../program/tree.js';
import type { Word } from '../program/words.js';

/** A level's tables, each built when a shape first asks. They never change what a unit finds. */
export class Tools {
  readonly worth: Int8Array;
  /** For a state, the cell ahead. */
  readonly next: Int32Array;
  readonly #distances = new Map<number, Int16Array>();
  #machine?: Machine;
  #tape?: Tape;
  #openings?: Word[][];
  readonly #built = new Map<unknown, unknown>();

  constructor(readonly board: Board) {
    this.worth = cellWorth(board);
    this.next = board.ahead.map((state) => state >> 2);
  }

  get machine(): Machine {
    return (this.#machine ??= new Machine(this.board, this.worth));
  }

  get tape(): Tape {
    return (this.#tape ??= new Tape(this.board, this.worth, this.next));
  }

  get openings(): Word[][] {
    return (this.#openings ??= openings(this.board));
  }

  /** From each cell, the steps to this one that keep off gray, or `NONE`. */
  distancesTo(target: number): Int16Array {
    let distances = this.#distances.get(target);
    if (distances) return distances;
    this.#distances.set(target, (distances = new Int16Array(this.worth.length).fill(NONE)));
    if (this.worth[target] === GRAY) return distances;
    for (const [cell, before] of flood(this.board, target)) distances[cell] = distances[before] + 1;
    return distances;
  }

  /** A table that only one method needs: what `build` makes of the board, made once. */
  cached<Table>(build: (board: Board) => Table): Table {
    if (!this.#built.has(build)) this.#built.set(build, build(this.board));
    return this.#built.get(build) as Table;
  }
}
