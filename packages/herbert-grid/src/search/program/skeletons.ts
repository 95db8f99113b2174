// A skeleton is a small program in one of the forms with which players begin. It gets from round to
// round by some random way, and it is left to a local search to make the rounds draw the figure.

import type { Random } from '../work/random.js';
import {
  ANY_NUMBER,
  type Argument,
  type Code,
  GAP,
  LEFT,
  type Program,
  RIGHT,
  STEP,
  type Term,
  call,
  codeParamsOf,
  isCode,
  mapBodies,
  offset,
  repeated,
} from './tree.js';
import { TURNS, type Word } from './words.js';

const LINE = 'b(T):sb(T-?)';
const [TWICE, FOUR_TIMES] = ['b(X):XX', 'b(X):XXXX'];

/** Templates, each with its weight. The first gap in the body of `a` is the round. */
export const FORMS: readonly (readonly [number, ...string[]])[] = [
  [16, 'a(X):?a(?X)', '?a(?)'],
  [2, 'a(X):?a(?X?)', '?a(?)'],
  [1, 'a(X):?a(XX?)', '?a(?)'],
  [2, 'a(X):?a(?X)', TWICE, '?a(?)'],
  [2, 'a(X):b(?)?a(?X)', TWICE, '?a(?)'],
  [3, 'a(X):b(?)?a(?X)', FOUR_TIMES, '?a(?)'],
  [2, 'a(X,Y):?a(Y,?X)', '?a(?,?)'],
  [2, 'a(X,Y):?a(?X,?Y)', '?a(?,?)'],
  [2, 'a(X,Y):?a(?X,YX)', '?a(?,?)'],
  [2, 'a(X,Y):?a(?X,Yll)', '?a(?,r)'],
  [1, 'a(X,Y,Z):?a(Y,Z,?X)', '?a(?,?,?)'],
  [2, 'a(X,T):?a(?X,T-1)?', '?a(?,?)'],
  [4, 'a(X,T):?a(?X,T-1)?', 'b:a(?,?)?b', '?b'],
  [1, 'a(X,T):a(r,T-1)?a(l,T-1)', '?a(r,?)'],
  [4, 'a(T):?a(T+?)', LINE, '?a(?)'],
  [3, 'a(T):?a(T-?)?', LINE, '?a(?)'],
  [3, 'a(T):?a(T-?)?', LINE, 'c:a(?)?c', '?c'],
  [1, 'a(T):c(?)?a(T+?)', LINE, 'c(X):XXXX', '?a(?)'],
  [2, 'a(T):?a(T-?)?a(T+?)', '?a(?)'],
  [1, 'a(T):?a(T-?)?a(T-?)', '?a(?)'],
  [2, 'a:b(?)?a', FOUR_TIMES, '?a'],
  [2, 'a:b(b(?)?)?a', FOUR_TIMES, '?a'],
  [2, 'a:b(?)?a', 'b(X):XXX', '?a'],
];

const BENDS: readonly Code[] = [[], [LEFT], [RIGHT]];
const NUMBER_RANGES = [1, 1, 2, 4, 12, 48];

/** A few moves, each after a turn or none, then a last turn. A move is some steps or one of `lines`. */
function someWay(random: Random, lines: Code, moves: number): Code {
  const code: Term[] = [];
  for (let i = 0; i < moves; i++) {
    code.push(...random.pick(i === 0 ? TURNS : BENDS));
    if (lines.length > 0 && random.chance(0.5)) code.push(random.pick(lines));
    else code.push(...repeated(STEP, random.pick([1, 1, 1, 2, 2, 3, 4])));
  }
  return [...code, ...random.pick(TURNS)];
}

/** Any way, or two legs at a right angle, which can end anywhere. */
function someRound(random: Random, lines: Code): Code {
  if (random.chance(0.5))
    return someWay(random, lines, random.pick([0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 4]));
  const leg = (): Code => [
    ...repeated(STEP, random.pick([0, 0, 0, 1, 1, 2, 2, 3, 4])),
    ...(lines.length > 0 ? repeated(random.pick(lines), random.pick([0, 0, 0, 1, 1, 2])) : []),
  ];
  return [
    ...random.pick(TURNS),
    ...leg(),
    random.between(LEFT, RIGHT),
    ...leg(),
    ...random.pick(TURNS),
  ];
}

/** What an argument starts with, or gains in a round: mostly a straight line, or else a stair or any way. */
function someWord(random: Random, isFirst: boolean): Code {
  const steps = (...counts: number[]): Code => repeated(STEP, random.pick(counts));
  if (random.chance(0.12)) return someWay(random, [], random.below(3));
  if (isFirst) return steps(0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 4);
  if (random.chance(0.85)) return steps(1, 1, 1, 1, 2, 2, 2, 2, 3, 4, 4);
  const [turn, back] = random.chance(0.5) ? [LEFT, RIGHT] : [RIGHT, LEFT];
  return [...steps(1, 1, 2, 3), turn, ...steps(1, 1, 2), back];
}

/** The terms of procedure `a` that draw a line whose length may change. */
function linesOf([, { params }, ...others]: Program): Code {
  const helper = String(others.at(0)?.params);
  if (helper === 'number') return [call(2, offset(0, 0))];
  if (helper === 'code' && params.length === 0) return [call(2, [STEP])];
  return codeParamsOf(params);
}

/** Fills the gaps and numbers of one of the forms, and has `mark` write its round. */
export function drawSkeleton(
  random: Random,
  form: Program,
  openings: readonly (readonly Word[])[],
  mark = (round: Code): Code => round,
): Program {
  const lines = linesOf(form);
  let hasRound = false;

  function fillGap(owner: number, callee: number | undefined): Code {
    if (callee === 1) return someWord(random, owner !== 1);
    if (owner === 0) {
      const words = openings[random.pick([0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 5])];
      return words.length > 0 ? random.pick(words) : [];
    }
    if (owner === 1 && !hasRound) {
      hasRound = true;
      return mark(someRound(random, lines));
    }
    return random.chance(0.4) ? [] : someWay(random, owner === 1 ? lines : [], random.below(3));
  }

  function fillArgument(arg: Argument, owner: number, callee: number): Argument {
    if (isCode(arg)) return fill(arg, owner, callee);
    if (Math.abs(arg.constant) !== ANY_NUMBER) return arg;
    const size = random.between(1, random.pick(NUMBER_RANGES));
    // The first number has to last for many rounds.
    const first = random.between(1, Math.min(ANY_NUMBER - 1, 13 * size));
    return { ...arg, constant: owner === callee ? Math.sign(arg.constant) * size : first };
  }

  function fill(code: Code, owner: number, callee?: number): Code {
    const terms: Term[] = [];
    for (const term of code) {
      if (term === GAP) terms.push(...fillGap(owner, callee));
      else if (typeof term === 'number') terms.push(term);
      else
        terms.push(
          call(term.callee, ...term.args.map((arg) => fillArgument(arg, owner, term.callee))),
        );
    }
    return terms;
  }

  return mapBodies(form, (body, owner) => fill(body, owner));
}
