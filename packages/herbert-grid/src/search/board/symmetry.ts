// Half and quarter turns about the middle of the white pads.

import { NONE } from '../program/tree.js';
import type { Board } from './board.js';

export interface Symmetry {
  /** How many turns make a full circle. */
  readonly laps: number;
  /** The state after each of them, or none if one leaves the board. */
  readonly images: (state: number) => number[];
  /** For each cell, its set of pads that the turn maps onto each other, or `NONE`. */
  readonly orbitAt: Int32Array;
  readonly orbits: number;
}

/** A turn may leave this many times the orbits that a perfect one would. */
const TOLERANCE = 1.4;

const middleOf = (values: number[]): number =>
  (values.reduce((a, b) => Math.min(a, b)) + values.reduce((a, b) => Math.max(a, b))) / 2;

/** The full turn, then any half and quarter turn that maps most of the white pads onto others. */
export function symmetriesOf({ width, height, pads }: Board): Symmetry[] {
  const middleRow = middleOf(pads.map((pad) => Math.floor(pad / width)));
  const middleColumn = middleOf(pads.map((pad) => pad % width));

  function symmetry(laps: number): Symmetry {
    function images(state: number): number[] {
      let down = Math.floor((state >> 2) / width) - middleRow;
      let across = ((state >> 2) % width) - middleColumn;
      const states: number[] = [];
      for (let turns = 0; turns < 4; turns++, [down, across] = [across, -down]) {
        if (turns % (4 / laps) !== 0) continue;
        const [row, column] = [middleRow + down, middleColumn + across];
        if (row < 0 || row >= height || column < 0 || column >= width) return [];
        states.push(4 * (row * width + column) + ((state + turns) & 3));
      }
      return states;
    }

    const orbitAt = new Int32Array(width * height).fill(NONE);
    let orbits = 0;
    for (const pad of pads) {
      if (orbitAt[pad] !== NONE) continue;
      for (const image of images(4 * pad)) orbitAt[image >> 2] = orbits;
      orbits++;
    }
    return { laps, images, orbitAt, orbits };
  }

  return (Number.isInteger(middleRow + middleColumn) ? [1, 2, 4] : [1, 2])
    .map(symmetry)
    .filter(({ laps, orbits }) => orbits <= (TOLERANCE * pads.length) / laps + 1);
}
