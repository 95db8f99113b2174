// Words by description length. A letter has a fixed cost, but saying the last letters again costs
// little, and so does a stair, since that is what players' words are made of.

import type { Trail } from '../../job/trail.js';
import { LEFT, PARAM, RIGHT, STEP } from '../../program/tree.js';
import { type Word, isTidy } from '../../program/words.js';

/** A word as one number: three bits for each symbol plus one, the first symbol lowest. */
export type Packed = number;

const MAX_LETTERS = 10;
/** By the number of parameters: the cost of a letter, and of the dearest word that is listed. */
export const LETTER_COST = [4, 4, 5, 6];
const MAX_COST = [20, 38, 40, 36];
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

export const letterAt = (packed: Packed, at: number): Packed => (packed >> (3 * at)) & 7;
export const startOf = (packed: Packed, letters: number): Packed =>
  packed & ((1 << (3 * letters)) - 1);

/** The parameters in a word, as bits. */
export function paramsOf(packed: Packed): number {
  let symbols = 0;
  for (; packed !== 0; packed >>= 3) symbols |= 1 << (packed & 7);
  return symbols >> (PARAM + 1);
}

export class Lexicon {
  readonly maxCost: number;
  private readonly byCost: Packed[][] = [[0]];
  private readonly listed = new Set<Packed>();
  /** The words that cost the same whatever they follow. */
  private readonly pieces: { readonly packed: Packed; readonly cost: number }[];

  constructor(private readonly params: number) {
    const cost = LETTER_COST[params];
    this.maxCost = MAX_COST[params];
    this.pieces = [
      ...Array.from({ length: PARAM + params }, (_, symbol) => ({ packed: symbol + 1, cost })),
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
    const letter = LETTER_COST[this.params];
    if (letters === 1) return this.params === 0 ? letter - 1 : letter - 2;
    return letters === 2 ? letter : letter + 2;
  }
}

const lexicons: (Lexicon | undefined)[] = [];

/** The words with that many parameters. A thread lists them once, for all levels. */
export const lexiconOf = (params: number): Lexicon => (lexicons[params] ??= new Lexicon(params));
