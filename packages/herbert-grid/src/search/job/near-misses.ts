// Programs that press much of a level for their length. Methods hand them to each other.

import { FULL_SCORE } from '../evaluate/score.js';
import type { Program } from '../program/tree.js';
import type { Tools } from './tools.js';

export interface Candidate {
  readonly program: Program;
  /** How far its run comes, and that less the cost of its bytes. */
  readonly progress: number;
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

/** Picking up even one pad afterwards takes a few bytes. */
const LOSS_COST = 0.1;

/** How far a run came that holds these shares of the level's worth and of its white pads. */
export function progressAt(worth: number, pads: number): number {
  // The first pads and the last ones count for most.
  const progress = Math.log(Math.max(worth, pads) + 0.03) - 0.3 * Math.log(1.03 - pads);
  return pads < 1 ? progress - LOSS_COST : progress;
}

export const WON = /* @__PURE__ */ progressAt(1, 1);

/** How far the machine's last run came. */
export function progressOf({ machine, board }: Tools): number {
  return progressAt(machine.score / FULL_SCORE, 1 - machine.missingAtPeak / board.pads.length);
}

/** A hash of the procedures' heads, whatever their order. */
export function formOf(program: Program): number {
  let form = 0;
  for (const { params } of program) {
    form += 8 ** params.reduce((kind, type) => kind + (type === 'code' ? 1 : 4), 0);
  }
  return form;
}

/** A thrifty ranking finds the simple patterns, and a generous one those that do the whole job. */
const RANKINGS: readonly ((item: Candidate) => number)[] = [
  ({ fitness }) => fitness,
  ({ fitness, progress }) => 0.25 * fitness + 0.75 * progress,
];

/** The best of each ranking in turn, with only a few of each form and none twice. */
export function fittest<Item extends Candidate>(items: readonly Item[]): Item[] {
  const lists = RANKINGS.map((rank) => {
    const kept: Item[] = [];
    for (const item of items.toSorted((a, b) => rank(b) - rank(a))) {
      const peers = kept.filter(({ form }) => form === item.form);
      if (peers.length < MAX_OF_A_FORM && peers.every(({ fitness }) => fitness !== item.fitness)) {
        kept.push(item);
      }
    }
    return kept;
  });
  const inTurn = items.flatMap((_, place) => lists.flatMap((list) => list.slice(place, place + 1)));
  return [...new Set(inTurn)].slice(0, MAX_KEPT);
}
