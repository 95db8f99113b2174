// Enumerates loops and growth programs. The arguments are chosen first, so that all the bodies and
// openings that go with them share the work of growing them.

import { MAX_OPENING } from '../../board/openings.js';
import type { GrowthRunner } from '../../job/growth-runner.js';
import { COST } from '../../work/costs.js';
import type { Job } from '../../job/job.js';
import { NONE, PARAM, STEP } from '../../program/tree.js';
import { grows, growthOverhead, usesAll } from '../../program/growth.js';
import type { Enumerate } from '../../job/in-order.js';
import { mayFollow } from '../../program/words.js';

/** The commands that all first arguments of a bare program may have. */
const MAX_BARE_FIRST = 2;

/**
 * @param bare Only programs with no opening, one parameter for a body, and short first arguments.
 * How the arguments grow gives a walk its character, and these spend their bytes on that.
 */
export function growthPrograms(
  arity: number,
  Runner: new (job: Job) => GrowthRunner,
  bare = false,
): Enumerate {
  return (job, bytes, trail, ladder) => {
    const { openings } = job.tools;
    const runner = new Runner(job);
    const words = Array.from({ length: 2 * arity + 1 }, (): number[] => []);
    const [grow, first, body] = [words.slice(0, arity), words.slice(arity, -1), words[2 * arity]];

    /** Extends word `index` in every way, or ends it. */
    function spell(index: number, left: number, depth: number): void {
      const word = words[index];
      const symbols = index >= arity && word !== body ? PARAM : PARAM + arity;
      const last = word.length > 0 ? word[word.length - 1] : NONE;
      const beforeLast = word.length > 1 ? word[word.length - 2] : NONE;
      // The body needs a byte. And parameters can be renamed, so the longest rule comes first.
      const full = word === body ? left === 0 : left === 1;
      const capped = index > 0 && index < arity && word.length === words[index - 1].length;
      const choices = full || capped ? 0 : symbols;
      job.work += COST.wordLetter;

      for (let choice = trail.first(depth); choice <= choices; choice++) {
        if (choice > 0 && !mayFollow(beforeLast, last, choice - 1)) continue;
        if (!trail.enter(depth, choice)) continue;
        if (choice > 0) {
          word.push(choice - 1);
          spell(index, left - 1, depth + 1);
          word.pop();
        } else if (word === body) open(left);
        else if (mayEnd(index, left)) spell(index + 1, left, depth + 1);
      }
    }

    function mayEnd(index: number, left: number): boolean {
      if (index === 2 * arity - 1) return (!bare || left === 1) && setArguments();
      return !bare || index < arity - 1 || left <= 1 + MAX_BARE_FIRST;
    }

    function setArguments(): boolean {
      job.work += COST.growthTestPerArgument * arity;
      if (!grows(first, grow)) return false;
      runner.setArguments(first, grow);
      return true;
    }

    function open(length: number): void {
      if (length > MAX_OPENING || !usesAll(body, grow)) return;
      if (!words.some((word) => word.includes(STEP))) return;
      for (const opening of openings[length]) {
        // If both end alike, that command could move to the front of the body and save a byte.
        if (length > 0 && opening[length - 1] === body[body.length - 1]) continue;
        if (bytes < job.bound) runner.run(opening, body, ladder);
      }
    }

    if (arity === 0) runner.setArguments(first, grow);
    if (bytes > growthOverhead(arity)) spell(0, bytes - growthOverhead(arity), 0);
  };
}
