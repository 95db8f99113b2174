import { LEFT, RIGHT, STEP } from '../program/tree.js';
import { type Board, move } from './board.js';

const COMMANDS = 110;

/** The ways to take the next step, in the orders in which a walk may prefer them. */
const [AHEAD, TO_LEFT, TO_RIGHT, BACK] = [[STEP], [LEFT, STEP], [RIGHT, STEP], [LEFT, LEFT, STEP]];
const PREFERENCES = [
  [TO_LEFT, AHEAD, TO_RIGHT, BACK],
  [TO_RIGHT, AHEAD, TO_LEFT, BACK],
  [AHEAD, TO_LEFT, TO_RIGHT, BACK],
  [AHEAD, TO_RIGHT, TO_LEFT, BACK],
];

/**
 * The start of a walk over the white pads that prefers the same turns throughout, as one does with
 * a hand on a maze's wall. It treats like parts of a figure alike, which a shortest tour does not.
 */
function contour({ ahead, tiles, start }: Board, ways: number[][], prefersNew: boolean): number[] {
  const visited = new Set([start >> 2]);
  const route: number[] = [];
  for (let state = start; route.length < COMMANDS;) {
    const from = state;
    const open = ways
      .map((way) => ({ way, to: way.reduce((at, command) => move(ahead, at, command), from) }))
      .filter(
        ({ to }) => to >> 2 !== from >> 2 && (tiles[to >> 2] === 'white' || to >> 2 === start >> 2),
      );
    const next = open.find(({ to }) => prefersNew && !visited.has(to >> 2)) ?? open.at(0);
    if (!next) break;
    route.push(...next.way);
    state = next.to;
    visited.add(state >> 2);
  }
  return route;
}

export const contours = (board: Board): number[][] =>
  PREFERENCES.flatMap((ways) => [contour(board, ways, false), contour(board, ways, true)]);
