// Enumerates loops and growth programs. The arguments are chosen first, so that all the bodies and
// openings that go with them share one table of effects.

import { NONE, PARAM, STEP } from '../program/tree.js';
import { COVERED, type Word } from './effects.js';
import { Grower } from './grower.js';
import type { Enumerate } from './shortest-first.js';
import { MAX_OPENING, mayFollow } from './words.js';

/** The name three times, and the parameters. */
export const growthOverhead = (arity: number): number => 3 + arity;

export function growthPrograms(arity: number): Enumerate {
  return (job, bytes, trail, ladder) => {
    const { openings } = job.tools;
    const grower = new Grower(job, job.tools.effects);
    const words = Array.from({ length: 2 * arity + 1 }, (): number[] => []);
    const [grow, first, body] = [words.slice(0, arity), words.slice(arity, -1), words[2 * arity]];

    /** Extends word `index` in every way, or ends it. */
    function spell(index: number, left: number, depth: number): void {
      const word = words[index];
      const symbols = index >= arity && word !== body ? PARAM : PARAM + arity;
      const last = word.length > 0 ? word[word.length - 1] : NONE;
      const beforeLast = word.length > 1 ? word[word.length - 2] : NONE;
      // The body needs a byte. And parameters can be renamed, so the longest grower comes first.
      const full = word === body ? left === 0 : left === 1;
      const capped = index > 0 && index < arity && word.length === words[index - 1].length;
      const choices = full || capped ? 0 : symbols;
      job.work += 6;

      for (let choice = trail.first(depth); choice <= choices; choice++) {
        if (choice > 0 && !mayFollow(beforeLast, last, choice - 1)) continue;
        if (!trail.enter(depth, choice)) continue;
        if (choice > 0) {
          word.push(choice - 1);
          spell(index, left - 1, depth + 1);
          word.pop();
        } else if (word === body) open(left);
        else if (index < 2 * arity - 1 || grower.plant(first, grow))
          spell(index + 1, left, depth + 1);
      }
    }

    function open(length: number): void {
      if (length > MAX_OPENING || !usesAll(body, grow)) return;
      if (!words.some((word) => word.includes(STEP))) return;
      for (const opening of openings[length]) {
        // If both end alike, that command could move to the front of the body and save a byte.
        if (length > 0 && opening[length - 1] === body[body.length - 1]) continue;
        if (bytes < job.bound && grower.run(opening, body, ladder) === COVERED) {
          grower.offer(opening, body, ladder.limits[0]);
        }
      }
    }

    if (arity === 0) grower.plant(first, grow);
    if (bytes > growthOverhead(arity)) spell(0, bytes - growthOverhead(arity), 0);
  };
}

function paramsIn(word: Word): number {
  let params = 0;
  for (const symbol of word) if (symbol >= PARAM) params |= 1 << (symbol - PARAM);
  return params;
}

/** Whether every argument finds its way into the body. */
export function usesAll(body: Word, grow: readonly Word[]): boolean {
  let used = paramsIn(body);
  for (let round = 1; round < grow.length; round++) {
    for (let i = 0; i < grow.length; i++) if (used & (1 << i)) used |= paramsIn(grow[i]);
  }
  return used === (1 << grow.length) - 1;
}
