import type { Board } from './board/board.js';
import { cellWorth } from './board/worth.js';
import { Effects, type Word } from './enumerate/effects.js';
import { Tape } from './enumerate/tape.js';
import { openings } from './enumerate/words.js';
import { Machine } from './program/machine.js';
import { Beam } from './route/beam.js';
import { coursesOf } from './route/course.js';
import { Tours } from './route/tour.js';

/** A level's tables, each built when a shape first asks. They never change what a unit finds. */
export class Tools {
  readonly worth: Int8Array;
  readonly totalWorth: number;
  #machine?: Machine;
  #effects?: Effects;
  #tape?: Tape;
  #openings?: Word[][];
  #beams?: Beam[];
  #tours?: Tours;

  constructor(readonly board: Board) {
    this.worth = cellWorth(board);
    this.totalWorth = this.worth.reduce((sum, value) => sum + Math.max(value, 0), 0);
  }

  get machine(): Machine {
    return (this.#machine ??= new Machine(this.board, this.worth));
  }

  get effects(): Effects {
    return (this.#effects ??= new Effects(this.board, this.worth));
  }

  get tape(): Tape {
    return (this.#tape ??= new Tape(this.board, this.worth));
  }

  get openings(): Word[][] {
    return (this.#openings ??= openings(this.board));
  }

  get tours(): Tours {
    return (this.#tours ??= new Tours(this.board));
  }

  /** One for each course. */
  get beams(): Beam[] {
    return (this.#beams ??= coursesOf(this.board).map((course) => new Beam(course)));
  }
}
