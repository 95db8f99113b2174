// Enumerates `a(T):… a(T-x) … a(T-y) …` / `OPENING a(N)`. Each `a(T)` is a value of the table of
// effects, so all 255 programs that differ only in N cost little more than the longest.

import type { Job } from '../../job/job.js';
import {
  LEFT,
  MAX_NUMBER,
  RIGHT,
  NONE,
  PARAM,
  type Program,
  STEP,
  call,
  literal,
  mainLine,
  offset,
} from '../../program/tree.js';
import { MAX_OPENING } from '../../board/openings.js';
import { FULL_SCORE } from '../../evaluate/score.js';
import { COST } from '../../work/costs.js';
import type { Ladder } from '../../evaluate/ladder.js';
import type { Enumerate } from './shortest-first.js';
import { type Word, mayFollow } from '../../program/words.js';

/** The head, the first call, and `T` and a number in both of the others. */
const OVERHEAD = 8;
const MAX_LESSER_DROP = 6;
const [BODY, MAIN] = [0, 1];

const stepsAndTurns = (body: Word): boolean =>
  body.includes(STEP) && (body.includes(LEFT) || body.includes(RIGHT));
const coprime = (a: number, b: number): boolean => (b === 0 ? a === 1 : coprime(b, a % b));

/** @param maxDrop The greatest x and y. */
export function fractals(maxDrop: number): Enumerate {
  return (job, bytes, trail, ladder) => {
    const body: number[] = [];

    /** Extends the body in every way, or ends it. Its two calls are `PARAM` and `PARAM + 1`. */
    function spell(left: number, calls: number, depth: number): void {
      const [beforeLast, last] = [body.at(-2) ?? NONE, body.at(-1) ?? NONE];
      for (let choice = trail.first(depth); choice <= PARAM + 1; choice++) {
        const symbol = choice - 1;
        const isAllowed =
          choice === 0
            ? calls === 2 && left <= MAX_OPENING && stepsAndTurns(body)
            : symbol === PARAM
              ? calls < 2
              : left > 2 - calls && mayFollow(beforeLast, last, symbol);
        if (!isAllowed || !trail.enter(depth, choice)) continue;
        if (choice === 0) drop(left, depth + 1);
        else {
          body.push(symbol === PARAM ? PARAM + calls : symbol);
          spell(left - 1, calls + Number(symbol === PARAM), depth + 1);
          body.pop();
        }
      }
    }

    function drop(openingLength: number, depth: number): void {
      for (let pair = trail.first(depth); pair < maxDrop ** 2 && bytes < job.bound; pair++) {
        const drops = [1 + (pair % maxDrop), 1 + Math.floor(pair / maxDrop)];
        // A common factor, or two large drops, only make the number run out sooner.
        if (Math.min(...drops) > MAX_LESSER_DROP) continue;
        if (!coprime(drops[0], drops[1]) || !trail.enter(depth, pair)) continue;
        run(job, body, drops, job.tools.openings[openingLength], ladder);
      }
    }

    if (bytes > OVERHEAD + 2) spell(bytes - OVERHEAD, 0, 0);
  };
}

function run(job: Job, body: Word, drops: number[], openings: Word[], ladder: Ladder): void {
  const { effects } = job.tools;
  effects.forget();
  effects.write(BODY, body);
  effects.offsets.set([-drops[0], -drops[1], 0]);
  for (const opening of openings) {
    effects.write(MAIN, [...opening, PARAM + 2]);
    for (let value = 0, rung = 0, best = 0; value < MAX_NUMBER && rung >= 0; value++) {
      if (value === effects.values) effects.define(BODY, value);
      const steps = effects.lengths[value];
      job.work += COST.fractalValue;
      if (value > 0 && steps === effects.lengths[value - 1]) continue;
      effects.begin();
      effects.perform(MAIN, value);
      job.work += COST.fractalRun + effects.work;
      if (effects.best === FULL_SCORE) {
        const bound = job.bound;
        job.offer(fractal(body, drops, opening, value + 1));
        if (job.bound < bound) return;
      }
      best = Math.max(best, effects.best);
      rung = ladder.climb(rung, steps, best);
    }
  }
}

function fractal(body: Word, drops: number[], opening: Word, first: number): Program {
  const terms = body.map((symbol) =>
    symbol < PARAM ? symbol : call(1, offset(0, -drops[symbol - PARAM])),
  );
  return [mainLine([...opening, call(1, literal(first))]), { params: ['number'], body: terms }];
}
