// A probabilistic grammar of what players write. A choice costs the bits of its improbability, so
// trying fillings by their total cost tries the likeliest first (Levin search).

import { CALL, END, instruction } from '../evaluate/bytecode.js';
import {
  LEFT,
  NONE,
  PARAM,
  type Program,
  RIGHT,
  STEP,
  type Sum,
  UNKNOWN,
  codeParamsOf,
  difference,
  offset,
  total,
} from '../program/tree.js';

export interface Choice<Value> {
  readonly value: Value;
  readonly bits: number;
}

type Weighted<Value> = readonly [Value, number];

/** Cheapest first. */
function priced<Value>(weighted: readonly Weighted<Value>[]): Choice<Value>[] {
  const all = weighted.reduce((sum, [, weight]) => sum + weight, 0);
  return weighted
    .filter(([, weight]) => weight > 0)
    .map(([value, weight]) => ({ value, bits: Math.log2(all / weight) }))
    .sort((a, b) => a.bits - b.bits);
}

// What a hole comes after.
export const [ANY_TERM, ONE_LEFT, FULL_TURN, NEW_CALL] = [0, 1, 2, 3];

/** The instructions that may fill a hole in that procedure. A call's operand is its callee. */
export function nextTerms(program: Program, owner: number, after: number): Choice<number>[] {
  const { params } = program[owner];
  const codeParams = codeParamsOf(params);
  const others = [...program.keys()].filter((callee) => callee > 0 && callee !== owner);
  const turn = after === ONE_LEFT || after === FULL_TURN ? 0 : 1.4;
  return priced<number>([
    [STEP, 2.6],
    [LEFT, after === ONE_LEFT ? 0.7 : turn],
    [RIGHT, turn],
    [END, after === NEW_CALL ? 0.7 : 3.5],
    [instruction(CALL, owner), owner === 0 ? 0 : 0.25],
    ...codeParams.map(
      (term) => [instruction(PARAM, term - PARAM), 2.3 / codeParams.length ** 0.7] as const,
    ),
    ...others.map((callee) => [instruction(CALL, callee), 1.4 / others.length] as const),
  ]);
}

const [MAX_DROP, MAX_RISE, MAX_MIRROR] = [48, 100, 40];

const upTo = (most: number, weigh: (n: number) => Weighted<Sum>): Weighted<Sum>[] =>
  Array.from({ length: most }, (_, i) => weigh(i + 1));

/** The numbers that a call may pass, in terms of the caller's own, if it has one. */
export function sums(param: number, isRecursive: boolean): Choice<Sum>[] {
  if (param === NONE) return priced([[UNKNOWN, 1]]);
  return priced([
    [offset(param, 0), isRecursive ? 1 : 60],
    [UNKNOWN, isRecursive ? 5 : 18],
    [total(param, param), 3],
    ...upTo(MAX_DROP, (n) => [offset(param, -n), (isRecursive ? 22 : 4) / n ** 1.4]),
    ...upTo(MAX_RISE, (n) => [offset(param, n), isRecursive ? 8 / n : 3 / n ** 1.4]),
    ...upTo(MAX_MIRROR, (n) => [difference(n, param), 0.15]),
  ]);
}
