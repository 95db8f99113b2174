// Programs that press much of a level for their length. Methods hand them to each other.

import { FULL_SCORE } from '../evaluate/score.js';
import { calls } from '../program/tidy.js';
import type { Program } from '../program/tree.js';
import { mix } from '../work/bits.js';
import type { Tools } from './tools.js';

export interface Candidate {
  readonly program: Program;
  readonly bytes: number;
  /** How far its run comes. */
  readonly progress: number;
  /** Any number that programs of one form share. */
  readonly form: number;
  /** Whether it is the user's own. */
  readonly isGiven?: boolean;
}

/** Past this, a random change is too unlikely to help. */
export const MAX_REPAIRED_BYTES = 400;
const MAX_KEPT = 40;
const MAX_OF_A_FORM = 3;
/** Picking up even one pad afterwards takes a few bytes. */
const LOSS_COST = 0.1;
/** Added to the bytes in a fitness, or the shortest programs would always have the best. */
export const BYTES_OFFSET = 40;
/** A thrifty ranking finds the simple patterns, and a generous one those that do the whole job. */
export const THRIFTY = 2.6;
const GENEROUS = 0.65;

/** How far a run came that holds these shares of the level's worth and of its white pads. */
export function progressAt(worth: number, pads: number): number {
  // The first pads and the last ones count for most.
  const progress = Math.log(Math.max(worth, pads) + 0.03) - 0.3 * Math.log(1.03 - pads);
  return pads < 1 ? progress - LOSS_COST : progress;
}

export const WON = /* @__PURE__ */ progressAt(1, 1);
/** Below the progress of any run, and unlike infinity it survives JSON. */
export const UNRATED = -1000;

/** How far the machine's last run came. */
export function progressOf({ machine, board }: Tools): number {
  return progressAt(machine.score / FULL_SCORE, 1 - machine.now.missingAtPeak / board.pads.length);
}

/** @param thrift With 1, a byte of a short program has to buy about 1.5% more pads, and less in a long one. */
export const fitnessAt = (progress: number, bytes: number, thrift: number): number =>
  progress - thrift * Math.log(bytes + BYTES_OFFSET);

export const fitnessOf = ({ progress, bytes }: Candidate, thrift: number): number =>
  fitnessAt(progress, bytes, thrift);

export const fittestFirst =
  (thrift: number) =>
  (a: Candidate, b: Candidate): number =>
    fitnessOf(b, thrift) - fitnessOf(a, thrift);

/** A hash of the procedures' heads and of which call themselves, whatever their order. */
export function formOf(program: Program): number {
  let form = 0;
  program.forEach(({ params, body }, index) => {
    form += params.reduce(
      (hash, type) => mix(hash, type.length),
      mix(0, Number(calls(body, index))),
    );
  });
  return form;
}

/** The best of each ranking in turn, with only a few of each form and none twice. */
export function fittest<Item extends Candidate>(items: readonly Item[], most = MAX_KEPT): Item[] {
  const lists = [THRIFTY, GENEROUS].map((thrift) => {
    const kept: Item[] = [];
    for (const item of items.toSorted(fittestFirst(thrift))) {
      const peers = kept.filter(({ form }) => form === item.form);
      const isNew = peers.every((peer) => fitnessOf(peer, thrift) !== fitnessOf(item, thrift));
      if (isNew && peers.length < MAX_OF_A_FORM) kept.push(item);
    }
    return kept;
  });
  const inTurn = items.flatMap((_, place) => lists.flatMap((list) => list.slice(place, place + 1)));
  return [...new Set(inTurn)].slice(0, most);
}
