// Growth programs of one argument by description length, for runs that may cross gray pads. Nothing
// can be ruled out early, so each gets a short run on the tape. The first rounds often cross gray,
// so it has to be long enough to see past those.

import type { Board } from '../../board/board.js';
import { GrowthRunner } from '../../job/growth-runner.js';
import { cheapestFirst } from '../../job/in-order.js';
import { growthOverhead } from '../../program/growth.js';
import { COST } from '../../work/costs.js';
import {
  BODIES,
  FIRST_WORDS,
  OPENING_LETTER_COST,
  canGrow,
  lengthOf,
  unpack,
  upToX,
} from './lexicon.js';

const STEPS = 512;
const MAX_OPENING = 2;

const canCrossGray = ({ strict, tiles }: Board): boolean => !strict && tiles.includes('gray');

export const crossingGrowth = cheapestFirst(
  (job, cost, trail, ladder) => {
    const runner = new GrowthRunner(job);

    function tryBodies(left: number, otherBytes: number): void {
      for (let length = 0; length <= MAX_OPENING; length++) {
        const bodies = BODIES.words(left - length * OPENING_LETTER_COST);
        for (const packed of bodies) {
          const bytes = otherBytes + length + lengthOf(packed);
          job.work++;
          if (bytes >= job.bound || upToX(packed) === packed) continue;
          const body = unpack(packed);
          for (const opening of job.tools.openings[length]) {
            if (opening.at(-1) !== body.at(-1)) runner.run(opening, body, ladder);
          }
        }
      }
    }

    if (!canCrossGray(job.tools.board)) return;
    FIRST_WORDS.each(trail, 0, 0, cost, (first, firstCost) => {
      BODIES.each(trail, 2, 1, cost - firstCost - 1, (rule, ruleCost) => {
        job.work += COST.rule;
        if (!canGrow(rule)) return;
        runner.setArguments([unpack(first)], [unpack(rule)]);
        tryBodies(
          cost - firstCost - ruleCost,
          growthOverhead(1) + lengthOf(first) + lengthOf(rule),
        );
      });
    });
  },
  STEPS,
  3,
);
