// Small random changes to the words of a growth program.

import { type Growth, grows, growthOverhead, usesAll } from '../../program/growth.js';
import { editWord, replaced, without } from './edit-word.js';
import { type Word, isTidy } from '../../program/words.js';
import { PARAM } from '../../program/tree.js';
import type { Random } from '../../work/random.js';

/** The least that grows, in each of the ways in which arguments can feed each other. */
const STARTS = [
  'sX',
  'sXX',
  'XY,sY',
  'XY,sY',
  'XYX,sY',
  'Y,XsY',
  'XY,sX',
  'Y,sX',
  'XY,YZ,sZ',
  'Y,Z,XsY',
];

export function smallestGrowth(random: Random): Growth {
  const grow = random
    .pick(STARTS)
    .split(',')
    .map((rule) => Array.from(rule, (letter) => 'slrXYZ'.indexOf(letter)));
  return { opening: [], body: [PARAM], grow, first: grow.map(() => []) };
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
  do growth = changeWord(random, growth, editWord);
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
