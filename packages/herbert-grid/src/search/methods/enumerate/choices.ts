// What may be written at a hole of an outline.

import {
  type Argument,
  LEFT,
  MAX_PARAMS,
  PARAM,
  type Program,
  RIGHT,
  STEP,
  type Sum,
  type Term,
  literal,
  offset,
  termBytes,
} from '../../program/tree.js';

/**
 * A family of programs: all that fill the empty bodies of one program, call each procedure from
 * another, and use each parameter. A procedure uses a number by calling itself with it moved.
 */
export interface Outline {
  readonly program: Program;
  /** Whether a procedure may call itself. Otherwise it calls only those that come after it. */
  readonly recursive: boolean;
  /** Whether a call may stand inside an argument. */
  readonly nested: boolean;
  /** The greatest number that may stand alone, be taken from a parameter, and be added to one. */
  readonly numbers?: { readonly literal: number; readonly down: number; readonly up: number };
}

export interface Choice {
  /** Code arguments are left empty. No term ends the sequence. */
  readonly term: Term | undefined;
  readonly bytes: number;
  /** The debts that this choice settles. */
  readonly pays: number;
}

// Debts are the bytes that a program is yet to spend on what it must use, as bits: one for calling
// a procedure, one for a code parameter, three for a number (the call, the parameter and the step).
const DEBTS_EACH = 7;
const callDebt = (procedure: number): number => 1 << (procedure * DEBTS_EACH);
const codeDebt = (procedure: number, param: number): number => callDebt(procedure) << (param + 1);
const numberDebt = (procedure: number): number => (7 * callDebt(procedure)) << (MAX_PARAMS + 1);

export function debtsOf(program: Program): number {
  let debts = 0;
  program.forEach(({ params, body }, index) => {
    if (index > 0) debts |= callDebt(index);
    if (body.length > 0) return;
    params.forEach(
      (type, i) => (debts |= type === 'code' ? codeDebt(index, i) : numberDebt(index)),
    );
  });
  return debts;
}

/** The end of the sequence, then commands and parameters, then calls. */
export function choicesIn(outline: Outline, owner: number): Choice[] {
  const { program, recursive } = outline;
  const choices: Choice[] = [{ term: undefined, bytes: 0, pays: 0 }];
  if (program[owner].body.length > 0) return choices;
  for (const term of [STEP, LEFT, RIGHT]) choices.push({ term, bytes: 1, pays: 0 });
  program[owner].params.forEach((type, i) => {
    if (type === 'code') choices.push({ term: PARAM + i, bytes: 1, pays: codeDebt(owner, i) });
  });

  for (let callee = recursive && owner > 0 ? owner : owner + 1; callee < program.length; callee++) {
    let lists: Argument[][] = [[]];
    for (const type of program[callee].params) {
      const options: Argument[] = type === 'code' ? [[]] : sumsIn(outline, owner, callee);
      lists = lists.flatMap((list) => options.map((option) => [...list, option]));
    }
    const pays = callee === owner ? numberDebt(owner) : callDebt(callee);
    for (const args of lists) {
      choices.push({ term: { callee, args }, bytes: termBytes({ callee, args }), pays });
    }
  }
  return choices;
}

/** A procedure calls itself with its number moved, and another with its number or a plain one. */
function sumsIn({ program, numbers }: Outline, owner: number, callee: number): Sum[] {
  const upTo = (most = 0): number[] => Array.from({ length: most }, (_, i) => i + 1);
  const param = program[owner].params.indexOf('number');
  if (callee !== owner) {
    return [...upTo(numbers?.literal).map(literal), ...(param < 0 ? [] : [offset(param, 0)])];
  }
  return [...upTo(numbers?.down).map((n) => -n), ...upTo(numbers?.up)].map((n) => offset(param, n));
}
