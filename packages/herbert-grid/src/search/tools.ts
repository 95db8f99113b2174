import type { Board } from './board/board.js';
import { cellWorth, landmarks } from './board/worth.js';
import { Effects, MAX_LANDMARKS, type Word } from './enumerate/effects.js';
import { openings } from './enumerate/words.js';
import { Machine } from './program/machine.js';
import { Beam } from './route/beam.js';
import { coursesOf } from './route/course.js';

/** A level's tables, each built when a shape first asks. They never change what a unit finds. */
export class Tools {
  readonly worth: Int8Array;
  readonly totalWorth: number;
  #machine?: Machine;
  #effects?: Effects;
  #spareEffects?: Effects;
  #finerEffects?: Effects;
  #openings?: Word[][];
  #beams?: Beam[];

  constructor(readonly board: Board) {
    this.worth = cellWorth(board);
    this.totalWorth = this.worth.reduce((sum, value) => sum + Math.max(value, 0), 0);
  }

  get machine(): Machine {
    return (this.#machine ??= new Machine(this.board, this.worth));
  }

  get effects(): Effects {
    return (this.#effects ??= this.effectsOn(0, MAX_LANDMARKS));
  }

  get spareEffects(): Effects {
    return (this.#spareEffects ??= this.effectsOn(0, MAX_LANDMARKS));
  }

  /** Tracks the white pads that come next after the landmarks, if there are any. */
  get finerEffects(): Effects {
    const end = Math.min(2 * MAX_LANDMARKS, this.board.pads.length);
    return (this.#finerEffects ??= this.effectsOn(MAX_LANDMARKS, end));
  }

  get openings(): Word[][] {
    return (this.#openings ??= openings(this.board));
  }

  /** One for each course. */
  get beams(): Beam[] {
    return (this.#beams ??= coursesOf(this.board).map((course) => new Beam(course)));
  }

  private effectsOn(start: number, end: number): Effects {
    const { board, worth } = this;
    return new Effects(board, worth, landmarks(board, worth, end).slice(start));
  }
}
