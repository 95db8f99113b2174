// The terms that a stretch may be written with: a step, the parameters, and some calls to helpers.

import { someSum } from '../../program/mutate.js';
import { isEndless } from '../../program/tidy.js';
import {
  type Code,
  LEFT,
  NONE,
  type Program,
  RIGHT,
  STEP,
  type Term,
  call,
  codeParamsOf,
  offset,
  sameTerm,
  someTerm,
} from '../../program/tree.js';
import type { Random } from '../../work/random.js';

const MAX_TERMS = 16;

/** The procedures that end, and do not lead back to that one. */
export function helpersOf(program: Program, owner: number): number[] {
  const isBarred = (index: number): boolean => index === owner || isEndless(program, index);
  const callsBarred = (term: Term): boolean => typeof term !== 'number' && isBarred(term.callee);
  return [...program.keys()].filter(
    (index) => index > 0 && !isBarred(index) && !someTerm(program[index].body, callsBarred),
  );
}

/** The plain terms, those of the code that is replaced, and up to `extra` more. */
export function drawTerms(
  random: Random,
  program: Program,
  owner: number,
  old: Code,
  extra: number,
): Code {
  const { params } = program[owner];
  const helpers = helpersOf(program, owner);
  const codeParams = codeParamsOf(params);
  const number = params.indexOf('number');
  const someTurn = (chance: number): Code =>
    random.chance(chance) ? [random.between(LEFT, RIGHT)] : [];

  function someCall(depth: number): Term {
    const helper = random.pick(helpers);
    const args = program[helper].params.map((type) =>
      type === 'code' ? someCode(depth - 1) : someSum(random, params),
    );
    return call(helper, ...args);
  }

  function someCode(depth: number): Code {
    const code: Term[] = [];
    for (let moves = random.pick([0, 1, 1, 1, 1, 1, 2, 2, 3]); moves > 0; moves--) {
      code.push(...someTurn(code.length === 0 ? 0.15 : 0.4));
      if (depth > 0 && random.chance(0.25)) code.push(someCall(depth));
      else code.push(codeParams.length > 0 && random.chance(0.6) ? random.pick(codeParams) : STEP);
    }
    return [...code, ...someTurn(0.7)];
  }

  const plainCalls = helpers
    .filter((helper) => number !== NONE || !program[helper].params.includes('number'))
    .map((helper) =>
      call(
        helper,
        ...program[helper].params.map((type) => (type === 'code' ? [STEP] : offset(number, 0))),
      ),
    );
  const drawn = Array.from({ length: helpers.length > 0 ? extra : 0 }, () => someCall(2));
  return [STEP, ...codeParams, ...plainCalls, ...old, ...drawn]
    .filter(
      (term, at, all) =>
        term !== LEFT && term !== RIGHT && all.findIndex((other) => sameTerm(other, term)) === at,
    )
    .slice(0, MAX_TERMS);
}
