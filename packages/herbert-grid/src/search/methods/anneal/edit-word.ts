import type { Random } from '../../work/random.js';
import { LEFT, PARAM, RIGHT, STEP } from '../../program/tree.js';
import type { Word } from '../../program/words.js';

/** One small random change to a word that may use that many parameters. */
export function editWord(random: Random, word: Word, params: number): Word {
  const kind = word.length === 0 ? 0 : random.next();
  if (kind < 0.4) return inserted(word, random.below(word.length + 1), someSymbol(random, params));
  const at = random.below(word.length);
  if (kind < 0.55) return without(word, at);
  if (kind < 0.8) return replaced(word, at, someSymbol(random, params));
  if (kind < 0.95) return inserted(without(word, at), random.below(word.length), word[at]);
  return word.map((symbol) => (symbol === LEFT ? RIGHT : symbol === RIGHT ? LEFT : symbol));
}

function someSymbol(random: Random, params: number): number {
  if (params > 0 && random.chance(0.3)) return PARAM + random.below(params);
  return random.chance(0.44) ? STEP : random.between(LEFT, RIGHT);
}

// These three are several times faster than `with` and `toSpliced`.

export function replaced<T>(items: readonly T[], at: number, item: T): T[] {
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

export function without(word: Word, at: number): Word {
  if (word.length === 0) return word;
  const copy = new Array<number>(word.length - 1);
  for (let i = 0; i < copy.length; i++) copy[i] = word[i < at ? i : i + 1];
  return copy;
}
