// Enumerates `a(T):… a(T-x) … a(T-y) …` / `OPENING a(N)`. The tape has each `a(T)` as a generation,
// made of two earlier ones, so the programs that differ only in N are written out together.

import { MAX_OPENING } from '../../board/openings.js';
import type { Ladder } from '../../evaluate/ladder.js';
import type { Job } from '../../job/job.js';
import {
  MAX_NUMBER,
  PARAM,
  type Program,
  STEP,
  call,
  literal,
  mainLine,
  offset,
} from '../../program/tree.js';
import { type Word, tidyWords } from '../../program/words.js';
import { COST } from '../../work/costs.js';
import type { Enumerate } from '../../job/in-order.js';

/** The head, the first call, and all but the name of the two others. */
const OVERHEAD = 8;
const MAX_LETTERS = 8;
const [MAX_LESSER_DROP, MAX_DROP] = [6, 48];
const CALLS = String([PARAM, PARAM + 1]);

const coprime = (a: number, b: number): boolean => (b === 0 ? a === 1 : coprime(b, a % b));

/** Those with a step, a turn, and the two calls as two parameters. */
const listBodies = (): Word[][] =>
  Array.from({ length: MAX_LETTERS + 1 }, (_, letters) =>
    tidyWords(letters, 1)
      .map((word) =>
        word.map((symbol, at) =>
          symbol === PARAM && at > word.indexOf(PARAM) ? PARAM + 1 : symbol,
        ),
      )
      .filter((word) => String(word.filter((symbol) => symbol >= PARAM)) === CALLS)
      .filter(
        (word) => word.includes(STEP) && word.some((symbol) => symbol > STEP && symbol < PARAM),
      ),
  );

export const fractals: Enumerate = (job, bytes, trail, ladder) => {
  const bodies = job.tools
    .cached(listBodies)
    .slice(Math.max(0, bytes - OVERHEAD - MAX_OPENING), Math.max(0, bytes - OVERHEAD + 1))
    .flat();
  for (let index = trail.first(0); index < bodies.length && trail.enter(0, index); index++) {
    for (let pair = trail.first(1); pair < MAX_DROP ** 2 && bytes < job.bound; pair++) {
      const drops = [1 + (pair % MAX_DROP), 1 + Math.floor(pair / MAX_DROP)];
      // A common factor, or two large drops, only make the number run out sooner.
      if (Math.min(...drops) > MAX_LESSER_DROP || !coprime(drops[0], drops[1])) continue;
      if (!trail.enter(1, pair) || !job.owns(2 * (index + pair))) continue;
      job.tools.tape.setFractal(bodies[index], drops);
      for (const opening of job.tools.openings[bytes - OVERHEAD - bodies[index].length]) {
        tryNumbers(job, opening, bodies[index], drops, ladder);
      }
    }
  }
};

/** From 1 up, for as long as the ladder allows. */
function tryNumbers(job: Job, opening: Word, body: Word, drops: number[], ladder: Ladder): void {
  const { tape } = job.tools;
  for (let number = 1, rung = 0, best = 0; number <= MAX_NUMBER && rung >= 0; number++) {
    tape.work = 0;
    const score = tape.runGeneration(opening, number - 1);
    job.work += COST.tapeRun + (tape.work >> 1);
    if (score === undefined) return;
    if (tape.won) job.offer(toProgram(opening, body, drops, number));
    rung = ladder.climb(rung, tape.commands, (best = Math.max(best, score)));
  }
}

function toProgram(opening: Word, body: Word, drops: number[], number: number): Program {
  const terms = body.map((symbol) =>
    symbol < PARAM ? symbol : call(1, offset(0, -drops[symbol - PARAM])),
  );
  return [mainLine([...opening, call(1, literal(number))]), { params: ['number'], body: terms }];
}
