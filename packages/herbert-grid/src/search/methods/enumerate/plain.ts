// Programs with no procedure, and loops. Trying all the short ones proves a minimum.

import { move } from '../../board/board.js';
import { ANY_LOSS } from '../../evaluate/machine.js';
import { GrowthRunner } from '../../job/growth-runner.js';
import { toProgram } from '../../program/growth.js';
import { GAP, mainLine } from '../../program/tree.js';
import type { Word } from '../../program/words.js';
import { Filler } from '../../sketch/filler.js';
import { COST } from '../../work/costs.js';
import type { Enumerate } from '../../job/in-order.js';

export const plainPrograms: Enumerate = (job, maxBytes, trail) => {
  const filler = new Filler(job);
  if (!trail.enter(0, 0)) return;
  filler.fill([mainLine([GAP])], {
    maxBytes,
    maxBits: Infinity,
    maxLoss: ANY_LOSS,
    patience: 1,
    enter: (depth, choice) => trail.enter(depth, choice),
    finish(bytes, won) {
      if (won && bytes < job.bound) job.offer(filler.read());
    },
  });
};

/** With no arguments, a growth program is a loop. One that wins does so before any state starts a third lap. */
export class LoopRunner extends GrowthRunner {
  override run(opening: Word, body: Word): number {
    const { job } = this;
    const { ahead, tiles, pads, start, strict } = job.tools.board;
    const laps = new Map<number, number>();
    const pressed = new Set<number>();
    for (let word = opening, state = start; laps.get(state) !== 3; word = body) {
      job.work += COST.loopLetter * (word.length + 2);
      for (const command of word) {
        state = move(ahead, state, command);
        const tile = tiles[state >> 2];
        if (tile === 'gray' && strict) return 0;
        if (tile === 'gray' && pressed.size > 0) pressed.clear();
        if (tile === 'white' && pressed.add(state >> 2).size === pads.length) {
          job.offer(toProgram({ opening, body, grow: [], first: [] }));
          return 0;
        }
      }
      laps.set(state, (laps.get(state) ?? 0) + 1);
    }
    return 0;
  }
}
