import type { Board } from '../board/board.js';
import { openings } from '../board/openings.js';
import { cellWorth } from '../board/worth.js';
import { Machine } from '../evaluate/machine.js';
import { Tape } from '../evaluate/tape.js';
import type { Word } from '../program/words.js';

/** A level's tables, each built when a shape first asks. They never change what a unit finds. */
export class Tools {
  readonly worth: Int8Array;
  #machine?: Machine;
  #tape?: Tape;
  #openings?: Word[][];
  readonly #built = new Map<unknown, unknown>();

  constructor(readonly board: Board) {
    this.worth = cellWorth(board);
  }

  get machine(): Machine {
    return (this.#machine ??= new Machine(this.board, this.worth));
  }

  get tape(): Tape {
    return (this.#tape ??= new Tape(this.board, this.worth));
  }

  get openings(): Word[][] {
    return (this.#openings ??= openings(this.board));
  }

  /** A table that only one method needs: what `build` makes of the board, made once. */
  cached<Table>(build: (board: Board) => Table): Table {
    if (!this.#built.has(build)) this.#built.set(build, build(this.board));
    return this.#built.get(build) as Table;
  }
}
