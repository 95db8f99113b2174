// Programs that press much of a level for their length. Methods hand them to each other.

import { PAD_WORTH } from '../board/worth.js';
import type { Board } from '../board/board.js';
import type { Program } from '../program/tree.js';

export interface NearMiss {
  readonly program: Program;
  readonly fitness: number;
  /** Any number that programs of one form share. */
  readonly form: number;
  /** Whether it is the user's own. */
  readonly isGiven?: boolean;
}

/** Past this, a random change is too unlikely to help. */
export const MAX_REPAIRED_BYTES = 400;
const MAX_KEPT = 40;
const MAX_OF_A_FORM = 3;
/** A byte has to buy this share of what is pressed. */
export const BYTE_COST = 0.04;

/** How far a run came. The first pads and the last ones count for most. */
export function progressOf(peak: number, { pads }: Board): number {
  const share = peak / (PAD_WORTH * pads.length);
  return Math.log(share + 0.03) - 0.3 * Math.log(Math.max(0, 1 - share) + 0.03);
}

/** The fittest, best first, with only a few of each form and none twice. */
export function fittest<Item extends NearMiss>(items: readonly Item[]): Item[] {
  const kept: Item[] = [];
  for (const item of items.toSorted((a, b) => b.fitness - a.fitness)) {
    const peers = kept.filter(({ form }) => form === item.form);
    if (peers.length >= MAX_OF_A_FORM || peers.some(({ fitness }) => fitness === item.fitness))
      continue;
    if (kept.push(item) === MAX_KEPT) break;
  }
  return kept;
}
