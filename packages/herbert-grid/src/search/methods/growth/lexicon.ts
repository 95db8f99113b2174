// Words by description length. A letter has a fixed cost, but saying the last letters again costs
// little, and so does a stair, since that is what players' words are made of.

import type { Trail } from '../../job/trail.js';
import { LEFT, PARAM, RIGHT, STEP } from '../../program/tree.js';
import { type Word, isTidy } from '../../program/words.js';

/** A word as one number: three bits for each symbol plus one, the first symbol lowest. */
export type Packed = number;

const MAX_LETTERS = 10;
export const LETTER_COST = 4;
/** A letter before the first call is dearer than most, since few programs have any. */
export const OPENING_LETTER_COST = 6;
const STAIR_COST = 10;
const STAIRS: readonly Word[] = [
  [STEP, LEFT, STEP, RIGHT],
  [STEP, RIGHT, STEP, LEFT],
  [LEFT, STEP, RIGHT, STEP],
  [RIGHT, STEP, LEFT, STEP],
];

export const pack = (word: Word): Packed =>
  word.reduceRight((packed, symbol) => (packed << 3) | (symbol + 1), 0);

export function unpack(packed: Packed): Word {
  const word: number[] = [];
  for (; packed !== 0; packed >>= 3) word.push((packed & 7) - 1);
  return word;
}

export const lengthOf = (packed: Packed): number => ((34 - Math.clz32(packed)) / 3) | 0;

export const X = /* @__PURE__ */ pack([PARAM]);

export const lastOf = (word: Packed): Packed => word >> (3 * (lengthOf(word) - 1));

/** The commands before the first parameter, which may be the whole word. */
export function upToX(word: Packed): Packed {
  let bits = 0;
  while (word >> bits !== 0 && ((word >> bits) & 7) !== X) bits += 3;
  return word & ((1 << bits) - 1);
}

export const canGrow = (rule: Packed): boolean => rule !== X && upToX(rule) !== rule;

class Lexicon {
  private readonly byCost: Packed[][] = [[0]];
  private readonly listed = new Set<Packed>();
  /** The words that cost the same whatever they follow. */
  private readonly pieces: { readonly packed: Packed; readonly cost: number }[];

  constructor(
    private readonly params: number,
    private readonly maxCost: number,
  ) {
    this.pieces = [
      ...Array.from({ length: PARAM + params }, (_, symbol) => ({
        packed: symbol + 1,
        cost: LETTER_COST,
      })),
      ...STAIRS.map((stair) => ({ packed: pack(stair), cost: STAIR_COST })),
    ];
  }

  /** The tidy words whose shortest description has this cost. */
  words(cost: number): readonly Packed[] {
    if (cost < 0 || cost > this.maxCost) return [];
    while (this.byCost.length <= cost) this.byCost.push(this.list(this.byCost.length));
    return this.byCost[cost];
  }

  /** Visits the words in a range of costs, as far as the trail allows. It takes two depths of that. */
  each(
    trail: Trail,
    depth: number,
    least: number,
    most: number,
    visit: (word: Packed, cost: number) => void,
  ): void {
    for (
      let cost = Math.max(least, trail.first(depth));
      cost <= Math.min(most, this.maxCost);
      cost++
    ) {
      if (!trail.enter(depth, cost)) continue;
      const words = this.words(cost);
      for (let i = trail.first(depth + 1); i < words.length && !trail.rest; i++) {
        if (trail.enter(depth + 1, i)) visit(words[i], cost);
      }
    }
  }

  private list(cost: number): Packed[] {
    const words: Packed[] = [];
    const add = (start: Packed, end: Packed): void => {
      const length = lengthOf(start);
      const word = start | (end << (3 * length));
      if (length + lengthOf(end) > MAX_LETTERS || this.listed.has(word)) return;
      if (!isTidy(unpack(word >> (3 * Math.max(0, length - 2))))) return;
      this.listed.add(word);
      words.push(word);
    };
    const costing = (less: number): Packed[] => (less <= cost ? this.byCost[cost - less] : []);

    for (const piece of this.pieces)
      for (const start of costing(piece.cost)) add(start, piece.packed);
    for (let letters = 1; 2 * letters <= MAX_LETTERS; letters++) {
      for (const start of costing(this.repeatCost(letters))) {
        const kept = lengthOf(start) - letters;
        if (kept >= 0) add(start, start >> (3 * kept));
      }
    }
    return words;
  }

  private repeatCost(letters: number): number {
    return letters === 1 && this.params === 0 ? 3 : Math.min(6, 2 * letters);
  }
}

// A thread lists the words once, for all levels.
export const FIRST_WORDS = /* @__PURE__ */ new Lexicon(0, 20);
/** For a body, or a rule of growth. */
export const BODIES = /* @__PURE__ */ new Lexicon(1, 38);
