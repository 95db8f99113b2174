// What a route has to do. On a level that looks the same after a half or a quarter turn, it need
// only press one pad of each set that the turn maps onto itself, and end where the turn takes the
// start: repeating it then presses the rest.

import { type Board, FORBIDDEN, safeSteps, turnLeft, turnRight } from '../../board/board.js';
import { type Symmetry, symmetriesOf } from '../../board/symmetry.js';
import { NONE } from '../../program/tree.js';

export const UNREACHED = 0xffff;
/** With less symmetry, a lap has as much to do as the whole route. */
const SYMMETRY_TOLERANCE = 1.4;

export class Course {
  /** For each target, the commands that it takes to get there from the next one. */
  readonly isolation: number[] = [];
  /** From each state, how many commands it takes to end the lap. */
  readonly homeward: Int32Array;
  /** How many 32-bit words hold a set of targets. */
  readonly words: number;
  private readonly nearest: (Uint16Array | undefined)[];
  private readonly byTarget: (Uint16Array | undefined)[];
  private readonly distances: Int32Array;

  /**
   * @param laps How often the route is repeated.
   * @param ahead The state after a step, or `FORBIDDEN`.
   * @param targetAt Which target each cell counts for, or `NONE`.
   * @param finishes The states in which a lap may end. Any will do for a single lap.
   */
  constructor(
    readonly laps: number,
    readonly start: number,
    readonly ahead: Int32Array,
    readonly targetAt: Int32Array,
    readonly targets: number,
    finishes: readonly number[],
  ) {
    this.words = Math.ceil(targets / 32);
    this.nearest = Array.from(ahead, () => undefined);
    this.byTarget = Array.from(ahead, () => undefined);
    this.distances = new Int32Array(ahead.length).fill(NONE);
    this.homeward = laps === 1 ? new Int32Array(ahead.length) : this.distancesTo(finishes);
    targetAt.forEach((target, cell) => {
      if (target === NONE || target in this.isolation) return;
      const gaps = [0, 1, 2, 3].map(
        (heading) => this.nearestTargets(4 * cell + heading).at(3) ?? 1,
      );
      this.isolation[target] = Math.min(...gaps);
    });
  }

  /** From each state, the commands that it takes to get to one of these. */
  distancesTo(finishes: readonly number[]): Int32Array {
    const distances = new Int32Array(this.ahead.length).fill(this.ahead.length);
    // A way can be walked backwards by a robot that faces the other way.
    for (const finish of finishes) {
      this.spread(finish ^ 2, (state, distance) => {
        distances[state ^ 2] = Math.min(distances[state ^ 2], distance);
        return false;
      });
    }
    return distances;
  }

  /** Pairs of a target and its distance in commands, nearest first. */
  nearestTargets(state: number): Uint16Array {
    return (this.nearest[state] ??= this.listNearest(state));
  }

  /** The same distances, by target. */
  distancesFrom(state: number): Uint16Array {
    let distances = this.byTarget[state];
    if (distances) return distances;
    distances = this.byTarget[state] = new Uint16Array(this.targets).fill(UNREACHED);
    const pairs = this.nearestTargets(state);
    for (let at = 0; at < pairs.length; at += 2) distances[pairs[at]] = pairs[at + 1];
    return distances;
  }

  private listNearest(origin: number): Uint16Array {
    const pairs: number[] = [];
    const listed = new Uint8Array(this.targets);
    this.spread(origin, (state, distance) => {
      const target = this.targetAt[state >> 2];
      if (target === NONE || listed[target]) return false;
      listed[target] = 1;
      return pairs.push(target, distance) === 2 * this.targets;
    });
    return Uint16Array.from(pairs);
  }

  /** Visits states by their distance from the origin until `visit` returns true. */
  spread(origin: number, visit: (state: number, distance: number) => boolean): void {
    const { distances } = this;
    const queue = [origin];
    distances[origin] = 0;
    for (const state of queue) {
      if (visit(state, distances[state])) break;
      for (let way = 0; way < 3; way++) {
        const next = way === 0 ? this.ahead[state] : way === 1 ? turnLeft(state) : turnRight(state);
        if (next === FORBIDDEN || distances[next] !== NONE) continue;
        distances[next] = distances[state] + 1;
        queue.push(next);
      }
    }
    for (const state of queue) distances[state] = NONE;
  }
}

/** The whole level in one lap, then each symmetric course that can be run. */
export function coursesOf(board: Board): Course[] {
  const laps = symmetriesOf(board, SYMMETRY_TOLERANCE).flatMap(
    (symmetry) => turningCourse(board, symmetry) ?? [],
  );
  return [wholeCourse(board), ...laps];
}

function wholeCourse(board: Board): Course {
  const targetAt = new Int32Array(board.tiles.length).fill(NONE);
  board.pads.forEach((pad, target) => (targetAt[pad] = target));
  return new Course(1, board.start, safeSteps(board), targetAt, board.pads.length, []);
}

function turningCourse(board: Board, symmetry: Symmetry): Course | undefined {
  const { laps, images, orbitAt: targetAt, orbits: targets } = symmetry;
  // A step is allowed if it is safe in every lap, and blocked in all or in none.
  const ahead = board.ahead.map((next, state) => {
    const all = images(state);
    const alike = all.every((image) => {
      const after = board.ahead[image];
      return board.tiles[after >> 2] !== 'gray' && (after === image) === (next === state);
    });
    return all.length > 0 && alike ? next : FORBIDDEN;
  });

  // An odd number of turns, so that the laps go through all the images.
  const finishes = images(board.start).filter((_, lap) => lap % 2 === 1);
  const course = new Course(laps, board.start, ahead, targetAt, targets, finishes);
  const reached = new Set([NONE]);
  const ends: number[] = [];
  course.spread(board.start, (state) => {
    reached.add(targetAt[state >> 2]);
    if (finishes.includes(state)) ends.push(state);
    return false;
  });
  return reached.size > targets && ends.length > 0 ? course : undefined;
}
