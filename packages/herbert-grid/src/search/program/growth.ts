// `a(X,…):BODY a(GROW,…)` / `OPENING a(FIRST,…)`, as its words.

import { PARAM, type ParamType, type Program, call, mainLine } from './tree.js';
import type { Word } from './words.js';

export interface Growth {
  readonly opening: Word;
  readonly body: Word;
  /** How each argument grows, and how each begins. */
  readonly grow: readonly Word[];
  readonly first: readonly Word[];
}

export const MAX_ARITY = 3;
/** Arguments that gain only a command every third generation pass a million steps before this. */
export const MAX_GENERATIONS = 2600;

/** The name three times, and the parameters. */
export const growthOverhead = (arity: number): number => 3 + arity;

export function toProgram({ opening, body, grow, first }: Growth): Program {
  const params = grow.map((): ParamType => 'code');
  return [mainLine([...opening, call(1, ...first)]), { params, body: [...body, call(1, ...grow)] }];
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

function lengthOf(word: Word, x: number, y: number, z: number): number {
  let length = 0;
  for (let i = 0; i < word.length; i++) {
    const param = word[i] - PARAM;
    length += param < 0 ? 1 : param === 0 ? x : param === 1 ? y : z;
  }
  return length;
}

/** Whether the arguments grow without end. */
export function grows(first: readonly Word[], grow: readonly Word[]): boolean {
  const arity = grow.length;
  let x = first[0].length;
  let y = arity > 1 ? first[1].length : 0;
  let z = arity > 2 ? first[2].length : 0;
  let settled = 0;
  // Arguments that only trade places settle within `arity` generations, into a period that divides
  // its factorial.
  for (let generation = 1; generation <= (arity < 3 ? 2 * arity : 9); generation++) {
    const nextX = lengthOf(grow[0], x, y, z);
    const nextY = arity > 1 ? lengthOf(grow[1], x, y, z) : 0;
    z = arity > 2 ? lengthOf(grow[2], x, y, z) : 0;
    x = nextX;
    y = nextY;
    if (generation === arity) settled = x + y + z;
  }
  return x + y + z > settled;
}
