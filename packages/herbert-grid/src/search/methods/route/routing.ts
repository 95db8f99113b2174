// Beam searches for a main line, as the two methods of this folder use it.

import { type Board, FORBIDDEN, isLarge } from '../../board/board.js';
import type { Job } from '../../job/job.js';
import { splice } from '../../program/mutate.js';
import { type Code, NONE, type Program, mainLine } from '../../program/tree.js';
import { COST } from '../../work/costs.js';
import { Beam, COMMAND_WEIGHT, type Stage } from './beam.js';
import { coursesOf } from './course.js';
import { type Phrase, Vocabulary, tripOf } from './phrases.js';
import { variantsOf } from './variants.js';

/** How hard a router looks: the beam's width, and how many calls are listed and made up. */
export interface Effort {
  readonly width: number;
  readonly listed: number;
  readonly variants: number;
}

export const QUICK: Effort = { width: 6, listed: 45, variants: 60 };
export const THOROUGH: Effort = { width: 32, listed: 100, variants: 140 };

/** The most terms in a stretch that is routed afresh. */
const STRETCHES = [6, 12, 24];
/** The tables of distances grow with this. */
const MAX_CELLS_TIMES_PADS = 400_000;

/** One for each course, the whole level first. None if the level is too large. */
export function beamsOf(board: Board): Beam[] {
  const { tiles, pads } = board;
  if (isLarge(board) || tiles.length * pads.length > MAX_CELLS_TIMES_PADS) return [];
  return coursesOf(board).map((course) => new Beam(course));
}

/** Searches for routes that call a program's helpers. */
export class Router {
  private readonly phrases: readonly Phrase[];

  constructor(
    private readonly job: Job,
    private readonly beam: Beam,
    private readonly program: Program,
    private readonly effort = QUICK,
  ) {
    const vocabulary = new Vocabulary(job, program, job.assignment.counting);
    vocabulary.addShortest(effort.listed);
    for (const term of variantsOf(job.random, program, effort.variants)) vocabulary.add(term);
    this.phrases = vocabulary.phrases;
    job.work += COST.vocabulary;
  }

  /** The shortest route that the beam finds, over the whole course or a stage of it. */
  route(maxBytes: number, stage?: Stage): Code | undefined {
    const { job, beam, phrases } = this;
    const { random } = job;
    if (maxBytes < 1) return undefined;
    // Lonely pads weigh more, or they would be left behind. The noise makes each attempt differ.
    const [scale, noise] = [1 + 2 * random.next(), random.next()];
    const weights = beam.course.isolation.map((gap) =>
      Math.ceil(COMMAND_WEIGHT * scale * (1 + gap) * (1 + noise * random.next())),
    );
    const width = this.effort.width * (phrases.length < 20 ? 2 : 1);
    const body = beam.search(phrases, {
      width,
      maxBytes,
      weights,
      stage,
      lag: stage ? 1 : 0.1 + 0.5 * random.next() ** 2,
    });
    job.work += beam.work + 4 * weights.length;
    return body;
  }

  /** The commands of a route, if it runs the whole course. */
  commandsOf(route: Code): number | undefined {
    const { course } = this.beam;
    const stops = this.follow(route);
    if (!stops || course.homeward[stops.states[route.length]] !== 0) return undefined;
    return new Set(stops.targets.flat()).size === course.targets ? stops.commands : undefined;
  }

  /**
   * Routes some stretches of a route afresh, each in no more bytes. Unlike a beam over the whole
   * course, this knows which pads the later terms will press.
   */
  shorten(route: Code, stretches: number): Code {
    const { job } = this;
    const { course } = this.beam;
    let stops = this.follow(route);
    for (let i = 0; stops && i < stretches && route.length > 0; i++) {
      const length = job.random.between(2, job.random.pick(STRETCHES));
      const middle = job.random.below(route.length);
      const from = Math.max(0, middle - (length >> 1));
      const to = Math.min(route.length, from + length);
      const done = [...new Set(stops.targets.toSpliced(from, to - from).flat())];
      const homeward = to < route.length ? course.distancesTo([stops.states[to]]) : course.homeward;
      job.work += COST.distancesPerState * course.ahead.length;
      const bytes = job.bytesOf([mainLine(route.slice(from, to))]);
      const stretch = this.route(bytes, { start: stops.states[from], done, homeward });
      if (!stretch) continue;
      route = splice(route, from, to - from, stretch);
      stops = this.follow(route);
    }
    return route;
  }

  private follow(route: Code): Stops | undefined {
    const { start, ahead, targetAt } = this.beam.course;
    const stops: Stops = { states: [start], targets: [], commands: 0 };
    let state = start;
    for (const term of route) {
      const trip = tripOf(this.job, this.program, [term]);
      if (!trip) return undefined;
      const targets: number[] = [];
      let cell = state >> 2;
      for (let step = 0; step < trip.path.length; step++) {
        const next = ahead[4 * cell + ((state + trip.path.charCodeAt(step)) & 3)];
        if (next === FORBIDDEN) return undefined;
        cell = next >> 2;
        if (targetAt[cell] !== NONE) targets.push(targetAt[cell]);
      }
      state = 4 * cell + ((state + trip.turn) & 3);
      stops.states.push(state);
      stops.targets.push(targets);
      stops.commands += trip.commands;
    }
    return stops;
  }
}

/** Of a route: the state before each term and at the end, and the targets that each term presses. */
interface Stops {
  readonly states: number[];
  readonly targets: number[][];
  commands: number;
}
