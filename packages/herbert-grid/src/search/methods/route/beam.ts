// The shortest route in a given vocabulary, by beam search: of all the routes of each length in
// bytes, only the few that seem to have least left to do are extended. It runs thousands of times
// a search, so routes are rows of one typed array.

import { COST } from '../../work/costs.js';
import { type Code, NONE, type Term } from '../../program/tree.js';
import { type Course, UNREACHED } from './course.js';
import { BYTES, END, Legs, NEXT, PHRASE, PRESSES } from './legs.js';
import type { Phrase } from './phrases.js';

/** Part of a course. */
export interface Stage {
  readonly start: number;
  /** The targets that need no pressing. */
  readonly done: readonly number[];
  /** From each state, how many commands it takes to end the stage. */
  readonly homeward: Int32Array;
}

export interface BeamOptions {
  /** Default: the whole course. */
  readonly stage?: Stage;
  readonly width: number;
  readonly maxBytes: number;
  /** How far a route may fall behind an even pace, as a share of all that there is to press. */
  readonly lag?: number;
  /** How much each target counts as left to do, where a command counts `COMMAND_WEIGHT`. */
  readonly weights: readonly number[];
}

export const COMMAND_WEIGHT = 16;

// A route's fields. Its pressed targets follow, one bit each, once it is extended.
const ESTIMATE = 0;
const STATE = 1;
/** Of the state and the pressed targets. */
const HASH = 2;
/** Of the targets not yet pressed. */
const WEIGHT = 3;
const BEFORE = 4;
const LEG = 5;
const PRESSED = 6;

/** So that the beam is not filled with one route's near copies. */
const MAX_PER_STATE = 3;
const UNBOUNDED = 2 ** 30;
/** In commands, a long way to the next target. */
const FAR = 20;
/** With no more targets left than this, it is quicker to look at each than to search outwards. */
const FEW_TARGETS = 16;
const SEEN_SIZE = 1 << 13;

/** Long gaps count for less, or a route would rather hover by a pad than press it and face the next. */
const gapWeight = (gap: number): number => 2 * gap + (COMMAND_WEIGHT - 2) * Math.min(gap, 4);

function scramble(value: number): number {
  const mixed = Math.imul(value + 1, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
}

export class Beam {
  work = 0;
  private readonly legs: Legs;
  private readonly size: number;
  private routes = new Int32Array(0);
  /** For each length, its routes so far, and the estimate that a further one has to beat. */
  private counts = new Int32Array(0);
  private cuts = new Int32Array(0);
  /** The hashes of shorter routes. A lost entry only lets a duplicate through. */
  private readonly seen = new Int32Array(SEEN_SIZE);
  private weights: readonly number[] = [];
  private homeward: Int32Array;
  private fewLeft = 0;
  private width = 0;
  private maxBytes = 0;
  /** The shortest finished route, as another route and the leg after it. */
  private winner: readonly [route: number, leg: number] | undefined;

  constructor(readonly course: Course) {
    this.legs = new Legs(course);
    this.homeward = course.homeward;
    this.size = PRESSED + course.words;
  }

  search(phrases: readonly Phrase[], options: BeamOptions): Code | undefined {
    const { size } = this;
    this.prepare(phrases, options);
    for (let bytes = 0; bytes < this.maxBytes; bytes++) {
      const first = bytes * this.width * size;
      for (let i = 0; i < this.counts[bytes]; i++) this.extend(first + i * size, bytes);
    }
    this.work += this.legs.work;
    if (!this.winner) return undefined;

    const terms: Term[] = [];
    for (let [route, leg] = this.winner; leg !== NONE; route = this.routes[route + BEFORE]) {
      terms.push(phrases[this.legs.pool[leg + PHRASE]].term);
      leg = this.routes[route + LEG];
    }
    return terms.reverse();
  }

  private prepare(
    phrases: readonly Phrase[],
    { width, maxBytes, weights, stage, lag = 1 }: BeamOptions,
  ): void {
    Object.assign(this, { width, maxBytes, weights, winner: undefined, work: COST.beamSetup });
    this.legs.use(phrases);
    this.legs.work = 0;
    this.seen.fill(0);
    const room = (maxBytes + 1) * width * this.size;
    if (room > this.routes.length) this.routes = new Int32Array(room);
    this.counts = new Int32Array(maxBytes + 1);
    this.cuts = new Int32Array(maxBytes + 1).fill(UNBOUNDED);
    const { start, homeward } = stage ?? this.course;
    const done = stage?.done ?? [];
    this.homeward = homeward;
    const total = weights.reduce((sum, each) => sum + each);
    let weight = total;
    for (const target of done) weight -= weights[target];
    this.routes.fill(0, 0, this.size).set([0, start, scramble(~start), weight, NONE, NONE]);
    for (const target of done) this.routes[PRESSED + (target >> 5)] |= 1 << target;
    this.counts[0] = 1;
    this.fewLeft = (FEW_TARGETS * total) / weights.length;
    for (let bytes = 0; bytes <= maxBytes && lag < 1; bytes++) {
      this.cuts[bytes] = weight * (1 + lag - bytes / maxBytes) + gapWeight(FAR);
    }
  }

  private extend(route: number, bytes: number): void {
    const { routes, weights, cuts, homeward } = this;
    const first = this.legs.from(routes[route + STATE]);
    const { pool } = this.legs;
    this.fillPressed(route);
    this.seen[routes[route + HASH] & (SEEN_SIZE - 1)] = routes[route + HASH];
    const pressedHash = routes[route + HASH] ^ scramble(~routes[route + STATE]);

    for (let leg = first; pool[leg] !== NONE; leg = pool[leg + NEXT]) {
      const length = bytes + pool[leg + BYTES];
      if (length > this.maxBytes) continue;
      const end = pool[leg + END];
      let weight = routes[route + WEIGHT];
      let hash = pressedHash ^ scramble(~end);
      for (let at = leg + PRESSES; at < pool[leg + NEXT]; at += 2) {
        let fresh = pool[at + 1] & ~routes[route + PRESSED + pool[at]];
        for (; fresh !== 0; fresh &= fresh - 1) {
          const target = 32 * pool[at] + 31 - Math.clz32(fresh & -fresh);
          weight -= weights[target];
          hash ^= scramble(target);
        }
      }
      this.work += 3;
      if (weight === 0 && homeward[end] === 0) {
        this.winner = [route, leg];
        this.maxBytes = length - 1;
      } else if (weight < cuts[length] && this.seen[hash & (SEEN_SIZE - 1)] !== hash) {
        let gap = homeward[end];
        if (weight > this.fewLeft) gap = this.gap(route, leg, cuts[length] - weight);
        else if (weight > 0) gap = this.gapToFew(route, leg);
        const estimate = weight + gapWeight(gap);
        const place = estimate < cuts[length] ? this.placeFor(length, end, hash, estimate) : NONE;
        if (place === NONE) continue;
        routes[place + ESTIMATE] = estimate;
        routes[place + STATE] = end;
        routes[place + HASH] = hash;
        routes[place + WEIGHT] = weight;
        routes[place + BEFORE] = route;
        routes[place + LEG] = leg;
      }
    }
  }

  private fillPressed(route: number): void {
    const { routes, size } = this;
    const { pool } = this.legs;
    const [before, leg] = [routes[route + BEFORE], routes[route + LEG]];
    if (leg === NONE) return;
    for (let at = PRESSED; at < size; at++) routes[route + at] = routes[before + at];
    for (let at = leg + PRESSES; at < pool[leg + NEXT]; at += 2) {
      routes[route + PRESSED + pool[at]] |= pool[at + 1];
    }
  }

  /** The distance to the nearest target still unpressed after the leg. */
  private gapToFew(route: number, leg: number): number {
    const { routes, course } = this;
    const { pool } = this.legs;
    const distances = course.distancesFrom(pool[leg + END]);
    let gap = UNREACHED;
    for (let word = 0; word < course.words; word++) {
      let left = ~routes[route + PRESSED + word];
      for (let at = leg + PRESSES; left !== 0 && at < pool[leg + NEXT]; at += 2) {
        if (pool[at] === word) left &= ~pool[at + 1];
      }
      for (; left !== 0; left &= left - 1) {
        const target = 32 * word + 31 - Math.clz32(left & -left);
        if (target >= course.targets) break;
        gap = Math.min(gap, distances[target]);
        this.work++;
      }
    }
    return gap;
  }

  /** The same by a search outwards, which stops where the gap would weigh too much. */
  private gap(route: number, leg: number, maxWeight: number): number {
    const { routes } = this;
    const { pool } = this.legs;
    const nearest = this.course.nearestTargets(pool[leg + END]);
    let i = 0;
    for (; i < nearest.length - 2 && gapWeight(nearest[i + 1]) < maxWeight; i += 2) {
      const word = nearest[i] >> 5;
      let pressed = routes[route + PRESSED + word];
      for (let at = leg + PRESSES; at < pool[leg + NEXT]; at += 2) {
        if (pool[at] === word) pressed |= pool[at + 1];
      }
      if ((pressed & (1 << nearest[i])) === 0) break;
    }
    this.work += 2 + (i >> 1);
    return nearest[i + 1];
  }

  /** A free row for a route of that length, the row of a worse one, or `NONE`. */
  private placeFor(length: number, state: number, hash: number, estimate: number): number {
    const { routes, size, width } = this;
    const first = length * width * size;
    const end = first + this.counts[length] * size;
    let [worst, worstPeer, peers] = [first, NONE, 0];
    this.work += 4 + (this.counts[length] >> 1);
    for (let at = first; at < end; at += size) {
      if (routes[at + ESTIMATE] > routes[worst + ESTIMATE]) worst = at;
      if (routes[at + STATE] !== state) continue;
      if (routes[at + HASH] === hash) return NONE;
      if (peers++ === 0 || routes[at + ESTIMATE] > routes[worstPeer + ESTIMATE]) worstPeer = at;
    }
    if (peers < MAX_PER_STATE && this.counts[length] < width) {
      this.counts[length]++;
      return end;
    }
    if (this.counts[length] === width) this.cuts[length] = routes[worst + ESTIMATE];
    const place = peers < MAX_PER_STATE ? worst : worstPeer;
    return estimate < routes[place + ESTIMATE] ? place : NONE;
  }
}
