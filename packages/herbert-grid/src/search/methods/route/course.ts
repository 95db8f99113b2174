// What a main line has to do. On a level that looks the same after a half or a quarter turn, it need
// only reach each orbit, a set of pads that the turn maps onto itself, and end where the turn takes
// the start: repeating it then presses the rest. In a single lap, each pad is an orbit.

import { type Board, FORBIDDEN, isLarge, move, safeSteps } from '../../board/board.js';
import { type Symmetry, symmetriesOf } from '../../board/symmetry.js';
import { NONE, RIGHT, STEP } from '../../program/tree.js';

/** The tables of distances grow with this. */
const MAX_CELLS_TIMES_PADS = 400_000;
/**
 * A beam takes the easy orbits first, and leaves the awkward ones to the end, where they cost most. So
 * an orbit weighs more for each command to the next, each side with a wall or gray, and lying far away.
 */
const [WEIGHT, PER_GAP, PER_SHUT_SIDE, FURTHEST] = [12, 3, 10, 20];

export class Course {
  readonly orbits: number;
  readonly orbitAt: Int32Array;
  /** The state after a step, or `FORBIDDEN`. */
  readonly ahead: Int32Array;
  /** What each orbit counts for. */
  readonly weights: number[] = [];
  /** For each orbit, the four beside it. `orbits` stands for none. */
  readonly neighbours: Int32Array;
  readonly pairs: number;
  /** From each state, how many commands it takes to end the lap. */
  readonly homeward: Int32Array;
  private readonly nearest: (Uint16Array | undefined)[];

  constructor(
    readonly board: Board,
    { laps, orbits, orbitAt, images }: Symmetry,
  ) {
    [this.orbits, this.orbitAt] = [orbits, orbitAt];
    const safe = safeSteps(board);
    // A step is allowed if it is safe in every lap, and blocked in all or in none.
    this.ahead = safe.map((next, state) => {
      const isAlike = (image: number): boolean =>
        safe[image] !== FORBIDDEN && (safe[image] === image) === (next === state);
      return images(state).length > 0 && images(state).every(isAlike) ? next : FORBIDDEN;
    });
    this.nearest = Array.from(safe, () => undefined);

    this.homeward = new Int32Array(safe.length).fill(laps === 1 ? 0 : safe.length);
    // An odd number of turns, so that the laps go through all the images.
    for (const finish of images(board.start).filter((_, lap) => lap % 2 === 1)) {
      // A way can be walked backwards by a robot that faces the other way.
      this.spread(finish ^ 2, (state, distance) => {
        this.homeward[state ^ 2] = Math.min(this.homeward[state ^ 2], distance);
      });
    }

    this.neighbours = new Int32Array(4 * orbits).fill(orbits);
    const fromStart = this.nearestOrbits(board.start);
    const distances: number[] = [];
    for (let i = 0; i < fromStart.length; i += 2) distances[fromStart[i]] = fromStart[i + 1];
    for (const pad of board.pads) {
      const orbit = orbitAt[pad];
      if (orbit === NONE || orbit in this.weights) continue;
      const states = [0, 1, 2, 3].map((heading) => 4 * pad + heading);
      const beside = states.map((state) => orbitAt[board.ahead[state] >> 2]);
      this.neighbours.set(
        beside.map((other) => (other === NONE || other === orbit ? orbits : other)),
        4 * orbit,
      );
      const gap = beside.some((other) => other !== NONE && other !== orbit)
        ? 1
        : Math.min(...states.map((state) => this.nearestOrbits(state).at(3) ?? 1));
      const shut = states.filter((state) => safe[state] === FORBIDDEN || safe[state] === state);
      const remoteness = distances[orbit] / (1 + (fromStart.at(-1) ?? 0));
      this.weights[orbit] =
        WEIGHT + PER_GAP * gap + PER_SHUT_SIDE * shut.length + FURTHEST * remoteness;
    }
    this.pairs = this.neighbours.filter((other) => other < orbits).length / 2;
  }

  get canBeRun(): boolean {
    const { start } = this.board;
    const reachesAll = this.nearestOrbits(start).length === 2 * this.orbits;
    return reachesAll && this.homeward[start] < this.homeward.length;
  }

  /** Pairs of an orbit and its distance in commands, nearest first. */
  nearestOrbits(origin: number): Uint16Array {
    return (this.nearest[origin] ??= this.listNearest(origin));
  }

  private listNearest(origin: number): Uint16Array {
    const pairs: number[] = [];
    const listed = new Uint8Array(this.orbits);
    this.spread(origin, (state, distance) => {
      const orbit = this.orbitAt[state >> 2];
      if (orbit === NONE || listed[orbit]) return;
      listed[orbit] = 1;
      pairs.push(orbit, distance);
    });
    return Uint16Array.from(pairs);
  }

  /** Visits the states in order of their distance from the origin. */
  private spread(origin: number, visit: (state: number, distance: number) => void): void {
    const distances = new Int16Array(this.ahead.length).fill(NONE);
    const queue = [origin];
    distances[origin] = 0;
    for (const state of queue) {
      visit(state, distances[state]);
      for (let command = STEP; command <= RIGHT; command++) {
        const next = move(this.ahead, state, command);
        if (next === FORBIDDEN || distances[next] !== NONE) continue;
        distances[next] = distances[state] + 1;
        queue.push(next);
      }
    }
  }
}

/** The courses that can be run, from the fewest laps to the most. None if the level is too large. */
export function coursesOf(board: Board): Course[] {
  if (isLarge(board) || board.tiles.length * board.pads.length > MAX_CELLS_TIMES_PADS) return [];
  return symmetriesOf(board)
    .map((symmetry) => new Course(board, symmetry))
    .filter((course) => course.canBeRun);
}
