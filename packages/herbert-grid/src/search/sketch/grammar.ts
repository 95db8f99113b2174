// A probabilistic grammar of the programs that players write. A choice costs the bits of its
// improbability, so trying programs by their total cost tries the likeliest first (Levin search).

import { countedRepeater, line, open, repeater } from '../program/helpers.js';
import {
  LEFT,
  PARAM,
  type Procedure,
  RIGHT,
  type Sum,
  UNKNOWN,
  difference,
  offset,
  total,
} from '../program/tree.js';

export interface Choice<Value> {
  readonly value: Value;
  readonly bits: number;
}

/** Cheapest first. */
function priced<Value>(weighted: readonly (readonly [Value, number])[]): Choice<Value>[] {
  const all = weighted.reduce((sum, [, weight]) => sum + weight, 0);
  return weighted
    .filter(([, weight]) => weight > 0)
    .map(([value, weight]) => ({ value, bits: Math.log2(all / weight) }))
    .sort((a, b) => a.bits - b.bits);
}

// What may come next, besides the three commands and `PARAM`.
export const CLOSE = 4;
export const CALL_SELF = 5;
export const CALL_OTHER = 6;
export const CALL_NEW = 7;

// The kinds of sequence.
export const FIRST_ARGUMENT = 0;
export const BODY = 1;
export const RECURSIVE_ARGUMENT = 2;
export const HELPER_ARGUMENT = 3;
export const FILLED_GAP = 4;

/** For each kind of sequence, the weights of: s, l, r, a parameter, its end, and the three calls. */
const WEIGHTS = [
  [2.5, 1.2, 1.2, 0, 4, 0, 1, 0.4],
  [3, 1.4, 1.4, 3, 1.3, 1.8, 2, 0.9],
  [2.5, 1.3, 1.3, 1.6, 3.5, 0.1, 0.7, 0.15],
  [3, 1.3, 1.3, 2.5, 2.5, 0.15, 1.8, 0.25],
  [2.5, 1.4, 1.4, 2.2, 4, 0.3, 1.3, 0.25],
];

// What else is known at a hole, as flags.
export const IS_EMPTY = 1;
export const AFTER_LEFT = 2;
export const NO_TURN = 4;
export const HAS_CODE_PARAM = 8;
/** The procedure, or the argument that it passes itself, has yet to use a parameter. */
export const OWES_PARAM = 16;
export const HAS_OTHERS = 32;
export const NO_RECURSION = 64;
export const FLAGS = 128;

export function nextTerms(kind: number, flags: number): Choice<number>[] {
  const weights = [...WEIGHTS[kind]];
  if (flags & AFTER_LEFT) weights[LEFT] /= 2;
  if (flags & NO_TURN) weights[LEFT] = 0;
  if (flags & (AFTER_LEFT | NO_TURN)) weights[RIGHT] = 0;
  if (flags & NO_RECURSION) weights[CALL_SELF] = 0;
  if (flags & OWES_PARAM) {
    weights[PARAM] *= kind === BODY ? 1.3 : 2.5;
    weights[CLOSE] *= kind === BODY ? 0.03 : 0.2;
  }
  if (!(flags & HAS_CODE_PARAM)) weights[PARAM] = 0;
  if (flags & IS_EMPTY && kind === BODY) weights[CLOSE] = 0;
  if (flags & IS_EMPTY && kind === HELPER_ARGUMENT) weights[CLOSE] /= 4;
  if (flags & HAS_OTHERS) weights[CALL_NEW] /= 2;
  else weights[CALL_OTHER] = 0;
  return priced(weights.map((weight, term) => [term, weight]));
}

const upTo = (most: number): number[] => Array.from({ length: most }, (_, i) => i + 1);

/** What a new procedure with that index may be: a head whose body is open, or a stock helper. */
export function newProcedures(index: number): Choice<Procedure>[] {
  const weigh = (first: number, later: number): number => (index === 1 ? first : later);
  return priced([
    [open(), weigh(20, 15)],
    [open('code'), weigh(28, 15)],
    [open('number'), weigh(16, 9)],
    [open('code', 'code'), weigh(12, 1)],
    [open('code', 'number'), weigh(14, 4)],
    [open('code', 'code', 'code'), weigh(2, 0.1)],
    [open('code', 'code', 'number'), weigh(2, 0.1)],
    [repeater(2), weigh(1, 10)],
    [repeater(3), weigh(1, 7)],
    [repeater(4), weigh(2, 13)],
    [repeater(5), weigh(0.3, 2)],
    [countedRepeater(index), weigh(0.3, 5)],
    ...upTo(8).map((drop) => [line(index, drop), weigh(1, 12) / drop ** 1.5] as const),
  ]);
}

// The kinds of numeric argument. The first recursion has to count down, or it would never end.
export const FIRST_RECURSION = 0;
export const LATER_RECURSION = 1;
export const PASSED_ON = 2;
export const CONSTANT = 3;

const MAX_DROP = 48;
const MAX_RISE = 100;
const MAX_MIRROR = 40;

/** The sums of one kind, in terms of the caller's number `param`. */
export function sums(kind: number, param: number): Choice<Sum>[] {
  if (kind === CONSTANT) return priced([[UNKNOWN, 1]]);
  const drops = (weight: number): [Sum, number][] =>
    upTo(MAX_DROP).map((n) => [offset(param, -n), weight / n ** 1.4]);
  if (kind === FIRST_RECURSION) return priced(drops(1));
  const isPassed = kind === PASSED_ON;
  return priced([
    [offset(param, 0), isPassed ? 60 : 1],
    [UNKNOWN, isPassed ? 18 : 5],
    [total(param, param), 3],
    ...drops(isPassed ? 4 : 22),
    ...upTo(MAX_RISE).map((n): [Sum, number] => [
      offset(param, n),
      isPassed ? 3 / n ** 1.4 : 8 / n,
    ]),
    ...upTo(MAX_MIRROR).map((constant): [Sum, number] => [difference(constant, param), 0.15]),
  ]);
}
