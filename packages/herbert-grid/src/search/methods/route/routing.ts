// One beam search for a main line, as the two methods of this folder use it.

import type { Board } from '../../board/board.js';
import type { Job } from '../../job/job.js';
import { countedRepeater, line, repeater, stride } from '../../program/helpers.js';
import type { Code, Program } from '../../program/tree.js';
import { COST } from '../../work/costs.js';
import type { Random } from '../../work/random.js';
import { Beam, COMMAND_WEIGHT, type Stage } from './beam.js';
import { coursesOf } from './course.js';
import { phrasesOf } from './phrases.js';

const WIDTH = 12;
const PHRASES = 120;
/** The tables of distances grow with these. */
const MAX_CELLS = 2500;
const MAX_CELLS_TIMES_PADS = 400_000;

/** One for each course, the whole level first. None if the level is too large. */
export function beamsOf(board: Board): Beam[] {
  const { tiles, pads } = board;
  if (tiles.length > MAX_CELLS || tiles.length * pads.length > MAX_CELLS_TIMES_PADS) return [];
  return coursesOf(board).map((course) => new Beam(course));
}

interface RouteOptions {
  readonly maxBytes: number;
  /** 1 for a quick look. */
  readonly effort: number;
  readonly stage?: Stage;
}

/** The shortest route that the beam finds with calls to these helpers. */
export function shortestRoute(
  job: Job,
  beam: Beam,
  helpers: Program,
  { maxBytes, effort, stage }: RouteOptions,
): Code | undefined {
  const { random } = job;
  job.work += COST.vocabulary;
  if (maxBytes < 1) return undefined;
  const phrases = phrasesOf(helpers, PHRASES * (effort > 1 ? 2 : 1), job.assignment.counting);
  job.work += COST.vocabularyPerPhrase * phrases.length;
  // Lonely pads weigh more, or they would be left behind. The noise makes each attempt differ.
  const [scale, noise] = [1 + 2 * random.next(), random.next()];
  const weights = beam.course.isolation.map((gap) =>
    Math.ceil(COMMAND_WEIGHT * scale * (1 + gap) * (1 + noise * random.next())),
  );
  const width = Math.ceil(effort * WIDTH * (phrases.length < 20 ? 2 : 1));
  const body = beam.search(phrases, { width, maxBytes, weights, stage });
  job.work += beam.work;
  return body;
}

/** Adds one of the helpers that players reach for first. */
export function addStock(random: Random, program: Program): Program {
  if (program.length > 8) return program;
  const self = program.length;
  const times = random.between(2, 5);
  const stock = [
    stride(times),
    repeater(times),
    repeater(times),
    line(self),
    countedRepeater(self),
  ];
  return [...program, random.pick(stock)];
}
