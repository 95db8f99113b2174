// The form that a golfer asks for, and whether a program has it.

import {
  ANY_NUMBER,
  type Argument,
  type Code,
  GAP,
  type Head,
  type Program,
  type Term,
  isCode,
  mapBodies,
  mapCalls,
  sameParams,
  someTerm,
} from '../program/tree.js';

export interface Template {
  readonly source: string;
  readonly heads: readonly Head[];
  /** One for each way to choose the types that the template leaves open. */
  readonly sketches: readonly Program[];
}

export const hasGaps = ({ sketches }: Template): boolean =>
  sketches[0].some(({ body }) => someTerm(body, (term) => term === GAP));

export function fitsTemplate({ sketches }: Template, program: Program): boolean {
  return sketches.some(
    (sketch) =>
      sketch.length === program.length &&
      sketch.every(({ params }, i) => String(params) === String(program[i].params)) &&
      sketch.every(({ body }, i) => fitsCode(body, program[i].body)),
  );
}

/** As a file name fits a pattern with stars: only the last gap ever needs to take more. */
function fitsCode(pattern: Code, code: Code): boolean {
  let [next, afterGap, gapEnd] = [0, -1, 0];
  for (let at = 0; at < code.length;) {
    if (pattern[next] === GAP) [afterGap, gapEnd] = [++next, at];
    else if (next < pattern.length && fitsTerm(pattern[next], code[at]))
      [next, at] = [next + 1, at + 1];
    else if (afterGap >= 0) [next, at] = [afterGap, ++gapEnd];
    else return false;
  }
  return pattern.slice(next).every((term) => term === GAP);
}

function fitsTerm(pattern: Term, term: Term): boolean {
  if (typeof pattern === 'number' || typeof term === 'number') return pattern === term;
  return (
    pattern.callee === term.callee &&
    pattern.args.every((arg, i) => fitsArgument(arg, term.args[i]))
  );
}

function fitsArgument(pattern: Argument, arg: Argument): boolean {
  if (isCode(pattern) || isCode(arg))
    return isCode(pattern) && isCode(arg) && fitsCode(pattern, arg);
  if (!sameParams(pattern, arg)) return false;
  if (Math.abs(pattern.constant) !== ANY_NUMBER) return pattern.constant === arg.constant;
  return Math.sign(pattern.constant) === Math.sign(arg.constant);
}

/** The template with nothing in each gap, and 1 for each number. */
export function plainestFilling({ sketches }: Template): Program {
  const isWritten = (term: Term): boolean => term !== GAP;
  const fill = (arg: Argument): Argument => {
    if (isCode(arg)) return arg.filter(isWritten);
    return Math.abs(arg.constant) === ANY_NUMBER
      ? { ...arg, constant: Math.sign(arg.constant) }
      : arg;
  };
  return mapBodies(sketches[0], (body) =>
    mapCalls(body, (_, args) => args.map(fill)).filter(isWritten),
  );
}
