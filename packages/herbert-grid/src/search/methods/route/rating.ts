// What a line seems to be worth: what it has pressed, less the way to what it has not.

import type { Line, Rating } from './line.js';
import type { Walker } from './walker.js';

/** A line loses this for each command to the nearest orbit, and as much again for the first few. */
const [DISTANCE_LOSS, NEAR] = [2, 4];
/** The least that it gains by reaching an orbit, and by coming a command nearer to one. */
const [LEAST_GAIN, LEAST_APPROACH] = [5, 0.1];
/** Among lines that gain only that, this part of their loss breaks the tie. */
const TIE_BREAK = 1000;
/** What it gains for each command nearer the end of the lap, once it has reached every orbit. */
const [HOMEWARD_GAIN, FAR] = [8, 60];

export const NO_RATING: Rating = { score: -Infinity, distance: 0 };

/**
 * Rates the walker's walk, unless it is no better than the cut.
 * @param worth Its score before any distance counts.
 */
export function rate(walker: Walker, worth: number, before: Line, cut: number): Rating | undefined {
  if (walker.orbitsLeft === 0) {
    const score = worth + HOMEWARD_GAIN * Math.max(0, FAR - walker.distance(FAR));
    return score > cut ? { score, distance: 0 } : undefined;
  }
  if (worth <= cut) return undefined;
  const reach = before.score + LEAST_GAIN > cut ? Infinity : (worth - cut) / DISTANCE_LOSS;
  const distance = walker.distance(reach);
  let score = worth - DISTANCE_LOSS * (distance + Math.min(NEAR, distance));
  // Progress never lowers a score, or a line would rather hover by a pad than press it and face a long way.
  const hasGained = walker.orbitsLeft < before.walk.orbitsLeft;
  if (hasGained || distance < before.distance) {
    const least = hasGained ? LEAST_GAIN : LEAST_APPROACH * (before.distance - distance);
    score = Math.max(score, Math.min(worth, before.score + least) + (score - worth) / TIE_BREAK);
  }
  return score > cut ? { score, distance } : undefined;
}
