// Growth programs of one argument by description length, for runs that may cross gray pads. Nothing
// can be ruled out early, so each gets a short run on the tape. The first rounds often cross gray,
// so it has to be long enough to see past those.

import type { Board } from '../../board/board.js';
import { GrowthRunner } from '../../job/growth-runner.js';
import { growthOverhead } from '../../program/growth.js';
import { COST } from '../../work/costs.js';
import { OPENING_LETTER_COST, cheapestFirst } from './cheapest-first.js';
import { lengthOf, lexiconOf, paramsOf, unpack } from './lexicon.js';

const STEPS = 512;
const MAX_OPENING = 2;

const canCrossGray = ({ strict, tiles }: Board): boolean => !strict && tiles.includes('gray');

export const crossingGrowth = cheapestFirst(
  (job, cost, trail, ladder) => {
    const runner = new GrowthRunner(job);
    const lexicon = lexiconOf(1);

    function tryBodies(left: number, otherBytes: number): void {
      for (let length = 0; length <= MAX_OPENING; length++) {
        const bodies = lexicon.words(left - length * OPENING_LETTER_COST);
        for (const packed of bodies) {
          const bytes = otherBytes + length + lengthOf(packed);
          job.work++;
          if (bytes >= job.bound || paramsOf(packed) === 0) continue;
          const body = unpack(packed);
          for (const opening of job.tools.openings[length]) {
            if (opening.at(-1) !== body.at(-1)) runner.run(opening, body, ladder);
          }
        }
      }
    }

    if (!canCrossGray(job.tools.board)) return;
    lexiconOf(0).each(trail, 0, 0, cost, (first, firstCost) => {
      lexicon.each(trail, 2, 1, cost - firstCost - 1, (rule, ruleCost) => {
        job.work += COST.rulePerArgument;
        if (paramsOf(rule) === 0 || lengthOf(rule) === 1) return;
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
