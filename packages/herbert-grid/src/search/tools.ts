import type { Board } from './board/board.js';
import { cellWorth } from './board/worth.js';
import { Effects, type Word } from './enumerate/effects.js';
import { openings } from './enumerate/words.js';
import { Machine } from './program/machine.js';
import { type Course, coursesOf } from './route/course.js';

/** A level's tables, each built when a shape first asks. They never change what a unit finds. */
export class Tools {
  readonly worth: Int8Array;
  #machine?: Machine;
  #effects?: Effects;
  #openings?: Word[][];
  #courses?: Course[];

  constructor(readonly board: Board) {
    this.worth = cellWorth(board);
  }

  get machine(): Machine {
    return (this.#machine ??= new Machine(this.board, this.worth));
  }

  get effects(): Effects {
    return (this.#effects ??= new Effects(this.board, this.worth));
  }

  get openings(): Word[][] {
    return (this.#openings ??= openings(this.board));
  }

  get courses(): Course[] {
    return (this.#courses ??= coursesOf(this.board));
  }
}
