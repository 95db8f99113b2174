// Rewrites that save bytes and leave the robot's path alone.

import {
  type Code,
  LEFT,
  NONE,
  PARAM,
  type Program,
  RIGHT,
  type Sum,
  type Term,
  isCode,
  mapArguments,
  mapBodies,
  paramsOfSum,
  programBytes,
  someTerm,
} from './tree.js';
import { TURNS } from './words.js';

/** Cancels turns, drops unused procedures and parameters, and inlines where that is shorter. */
export function tidy(program: Program): Program {
  program = mapBodies(program, cancelTurns);
  const bytes = programBytes(program);
  for (let index = program.length - 1; index > 0; index--) {
    const simpler = inline(program, index, bytes);
    if (simpler && programBytes(simpler) < bytes) return tidy(simpler);
    const thinner = dropUnusedParam(program, index);
    if (thinner) return tidy(thinner);
  }
  return program;
}

export function cancelTurns(code: Code): Code {
  const terms: Term[] = [];
  let turns = 0;
  for (const term of code) {
    if (term === LEFT || term === RIGHT) turns += term === LEFT ? 3 : 1;
    else {
      terms.push(...TURNS[turns % 4]);
      terms.push(typeof term === 'number' ? term : mapArguments(term, cancelTurns));
      turns = 0;
    }
  }
  return [...terms, ...TURNS[turns % 4]];
}

/** Replaces every term, innermost first. */
export function mapTerms(code: Code, change: (term: Term) => Code): Code {
  return code.flatMap((term) =>
    change(typeof term === 'number' ? term : mapArguments(term, (arg) => mapTerms(arg, change))),
  );
}

export function calls(code: Code, callee: number): boolean {
  return someTerm(code, (term) => typeof term !== 'number' && term.callee === callee);
}

/** Whether a procedure calls itself with no number to end that. */
export function isEndless(program: Program, index: number): boolean {
  const { params, body } = program[index];
  return !params.includes('number') && calls(body, index);
}

/** The terms that some code would have with that procedure inlined. Each nested call multiplies them. */
function inlinedTerms(code: Code, index: number, body: Code, args: readonly number[] = []): number {
  let terms = 0;
  for (const term of code) {
    if (typeof term === 'number') terms += args[term - PARAM] ?? 1;
    else {
      const sizes = term.args.map((arg) =>
        isCode(arg) ? inlinedTerms(arg, index, body, args) : 0,
      );
      terms +=
        term.callee === index
          ? inlinedTerms(body, index, body, sizes)
          : sizes.reduce((a, b) => a + b, 1);
    }
  }
  return terms;
}

/** The program without that procedure, unless it is in use and recursive, takes a number or says too much. */
export function inline(
  program: Program,
  index: number,
  maxTerms = 4 * programBytes(program),
): Program | undefined {
  const { params, body } = program[index];
  const rest = program.filter((_, other) => other !== index);
  const used = rest.some((procedure) => calls(procedure.body, index));
  if (used && (calls(body, index) || params.includes('number'))) return undefined;
  if (
    inlinedTerms(
      rest.flatMap((each) => each.body),
      index,
      body,
    ) > maxTerms
  )
    return undefined;

  const expand = (term: Term): Code => {
    if (typeof term === 'number' || term.callee !== index) return [term];
    return mapTerms(body, (inner) =>
      typeof inner === 'number' && inner >= PARAM ? (term.args[inner - PARAM] as Code) : [inner],
    );
  };
  const renumber = (term: Term): Code => [
    typeof term !== 'number' && term.callee > index ? { ...term, callee: term.callee - 1 } : term,
  ];
  return mapBodies(rest, (code) => mapTerms(mapTerms(code, expand), renumber));
}

/** Whether a number never skips a call, and goes nowhere but to its own place in a recursion. */
function isIdleNumber(program: Program, index: number, param: number): boolean {
  return !program.some(({ body }, owner) =>
    someTerm(body, (term) => {
      if (typeof term === 'number') return false;
      return term.args.some((arg, place) => {
        if (isCode(arg)) return false;
        const usesIt = owner === index && paramsOfSum(arg).includes(param);
        if (term.callee !== index || place !== param) return usesIt;
        if (arg.minus !== NONE || arg.extra !== NONE) return true;
        return arg.plus === NONE ? arg.constant < 1 : !usesIt || arg.constant < 0;
      });
    }),
  );
}

function dropUnusedParam(program: Program, index: number): Program | undefined {
  const { params, body } = program[index];
  const unused = params.findIndex((type, param) =>
    type === 'code'
      ? !someTerm(body, (term) => term === PARAM + param)
      : isIdleNumber(program, index, param),
  );
  if (unused < 0) return undefined;

  const shift = (param: number): number => (param !== NONE && param > unused ? param - 1 : param);
  const shiftSum = (sum: Sum): Sum => ({
    ...sum,
    plus: shift(sum.plus),
    extra: shift(sum.extra),
    minus: shift(sum.minus),
  });
  const shiftTerm = (term: Term): Code => {
    if (typeof term === 'number') return [term < PARAM ? term : PARAM + shift(term - PARAM)];
    return [{ ...term, args: term.args.map((arg) => (isCode(arg) ? arg : shiftSum(arg))) }];
  };
  const dropArgument = (term: Term): Code => [
    typeof term !== 'number' && term.callee === index
      ? { ...term, args: term.args.toSpliced(unused, 1) }
      : term,
  ];
  const shifted = { params: params.toSpliced(unused, 1), body: mapTerms(body, shiftTerm) };
  return mapBodies(program.with(index, shifted), (code) => mapTerms(code, dropArgument));
}
