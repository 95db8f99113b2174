import { SYMBOLS, type Level, type Position } from '../level/level.js';

// In the order of `SYMBOLS`, which also runs from the easiest to enter to the hardest.
export const FLOOR = 0;
export const WHITE = 1;
export const GRAY = 2;
export const WALL = 3;

/** A level as one flat array, with walls all round so that a step needs no test of bounds. */
export class Board {
  readonly cells: Uint8Array;
  /** What a step adds to a square's index, for each heading. */
  readonly strides: Int32Array;
  /** The squares of the white pads, in reading order. */
  readonly pads: number[] = [];
  readonly #rowLength: number;

  constructor({ rows, width, height }: Level) {
    this.#rowLength = width + 2;
    this.strides = Int32Array.of(-this.#rowLength, 1, this.#rowLength, -1);
    this.cells = new Uint8Array(this.#rowLength * (height + 2)).fill(WALL);
    rows.forEach((row, y) => {
      for (let x = 0, square = this.squareOf({ x, y }); x < width; x++, square++) {
        this.cells[square] = SYMBOLS.indexOf(row[x]);
        if (this.cells[square] === WHITE) this.pads.push(square);
      }
    });
  }

  squareOf({ x, y }: Position): number {
    return (y + 1) * this.#rowLength + x + 1;
  }

  positionOf(square: number): Position {
    return { x: (square % this.#rowLength) - 1, y: Math.floor(square / this.#rowLength) - 1 };
  }
}
