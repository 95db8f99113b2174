// Small random changes to the words of a growth program.

import type { Word } from '../../program/words.js';
import { type Growth, grows, growthOverhead, usesAll } from '../../program/growth.js';
import { isTidy } from '../../program/words.js';
import { LEFT, PARAM, RIGHT, STEP } from '../../program/tree.js';
import type { Random } from '../../work/random.js';

const [X, Y, Z] = [PARAM, PARAM + 1, PARAM + 2];

/** The least that grows, in each of the ways in which arguments can feed each other. */
const STARTS: readonly (readonly Word[])[] = [
  [[STEP, X]],
  [[STEP, X, X]],
  [
    [X, Y],
    [STEP, Y],
  ],
  [
    [X, Y],
    [STEP, Y],
  ],
  [
    [X, Y, X],
    [STEP, Y],
  ],
  [[Y], [X, STEP, Y]],
  [
    [X, Y],
    [STEP, X],
  ],
  [[Y], [STEP, X]],
  [
    [X, Y],
    [Y, Z],
    [STEP, Z],
  ],
  [[Y], [Z], [X, STEP, Y]],
];

export function smallestGrowth(random: Random): Growth {
  const grow = random.pick(STARTS);
  return { opening: [], body: [X], grow, first: grow.map(() => []) };
}

export function bytesOf({ opening, body, grow, first }: Growth): number {
  let bytes = growthOverhead(grow.length) + opening.length + body.length;
  for (let i = 0; i < grow.length; i++) bytes += grow[i].length + first[i].length;
  return bytes;
}

export function hashOf({ opening, body, grow, first }: Growth): number {
  let hash = mix(mix(1, opening), body);
  for (let i = 0; i < grow.length; i++) hash = mix(mix(hash, grow[i]), first[i]);
  return hash;
}

function mix(hash: number, word: Word): number {
  for (let i = 0; i < word.length; i++) hash = (Math.imul(hash, 7) + word[i] + 1) | 0;
  hash = Math.imul(hash, 0x9e3779b1);
  return hash ^ (hash >>> 15);
}

/** Whether no byte is plainly wasted. */
export function wastesNoByte({ opening, body, grow, first }: Growth): boolean {
  return (
    isTidy(opening) &&
    isTidy(body) &&
    grow.every(isTidy) &&
    first.every(isTidy) &&
    usesAll(body, grow) &&
    grows(first, grow)
  );
}

/** One change or a few, then as many deletions as it takes to fit. */
export function neighbourOf(random: Random, growth: Growth, maxBytes: number): Growth {
  do growth = changeWord(random, growth, edit);
  while (random.chance(0.35));
  while (bytesOf(growth) > maxBytes) growth = changeWord(random, growth, shorten);
  return growth;
}

/** @param params How many parameters the word may use. */
type Change = (random: Random, word: Word, params: number) => Word;

function changeWord(random: Random, growth: Growth, change: Change): Growth {
  let { opening, body, grow, first } = growth;
  const arity = grow.length;
  const [kind, index] = [random.next(), random.below(arity)];
  if (kind < 0.1) opening = change(random, opening, 0);
  else if (kind < 0.35) body = change(random, body, arity);
  else if (kind < 0.75) grow = replaced(grow, index, change(random, grow[index], arity));
  else first = replaced(first, index, change(random, first[index], 0));
  return { opening, body, grow, first };
}

const shorten: Change = (random, word) => without(word, random.below(word.length));

const edit: Change = (random, word, params) => {
  const kind = word.length === 0 ? 0 : random.next();
  if (kind < 0.4) return inserted(word, random.below(word.length + 1), someSymbol(random, params));
  const at = random.below(word.length);
  if (kind < 0.55) return without(word, at);
  if (kind < 0.8) return replaced(word, at, someSymbol(random, params));
  if (kind < 0.95) return inserted(without(word, at), random.below(word.length), word[at]);
  return word.map((symbol) => (symbol === LEFT ? RIGHT : symbol === RIGHT ? LEFT : symbol));
};

function someSymbol(random: Random, params: number): number {
  if (params > 0 && random.chance(0.3)) return PARAM + random.below(params);
  return random.chance(0.44) ? STEP : random.between(LEFT, RIGHT);
}

// These three are several times faster than `with` and `toSpliced`.

function replaced<T>(items: readonly T[], at: number, item: T): T[] {
  const copy = items.slice();
  copy[at] = item;
  return copy;
}

function inserted(word: Word, at: number, symbol: number): Word {
  const copy = new Array<number>(word.length + 1);
  for (let i = 0; i < word.length; i++) copy[i < at ? i : i + 1] = word[i];
  copy[at] = symbol;
  return copy;
}

function without(word: Word, at: number): Word {
  if (word.length === 0) return word;
  const copy = new Array<number>(word.length - 1);
  for (let i = 0; i < copy.length; i++) copy[i] = word[i < at ? i : i + 1];
  return copy;
}
