// Moves a command across the border of a procedure, at all its calls at once: `b(X):XX` with
// `lb(s)lb(r)` becomes `b(X):lXX` with `b(s)b(r)`. Single changes cannot get there, since the
// program is derailed until the last of them is made.

import type { Random } from '../work/random.js';
import { cancelTurns } from './tidy.js';
import {
  type Code,
  LEFT,
  PARAM,
  type Program,
  RIGHT,
  STEP,
  type Term,
  isCode,
  mapArguments,
  mapBodies,
  mapCalls,
} from './tree.js';

/** It cancels a step beside it. Where there is none it is dropped, and the program changes. */
const UNSTEP = -10;
const OPPOSITES = [
  [LEFT, RIGHT],
  [RIGHT, LEFT],
  [LEFT, RIGHT],
  [RIGHT, LEFT],
  [STEP, UNSTEP],
  [UNSTEP, STEP],
];

/** Puts a command at one end of a body or an argument, and its opposite beside each use of that. */
export function shift(random: Random, program: Program): Program {
  if (program.length === 1) return program;
  const index = random.between(1, program.length - 1);
  const { params } = program[index];
  const param = random.below(params.length + 1);
  const [inner, outer] = random.pick(OPPOSITES);
  const isFront = random.chance(0.5);
  const extend = (code: Code, command: number): Code =>
    isFront ? [command, ...code] : [...code, command];
  const besideEach = (code: Code, isUse: (term: Term) => boolean): Code =>
    code.flatMap((term) => {
      const own =
        typeof term === 'number' ? term : mapArguments(term, (arg) => besideEach(arg, isUse));
      return isUse(term) ? extend([own], outer) : [own];
    });

  return mapBodies(program, (body, owner) => {
    if (params.at(param) !== 'code') {
      const code = besideEach(body, (term) => typeof term !== 'number' && term.callee === index);
      return cancel(owner === index ? extend(code, inner) : code);
    }
    const code = owner === index ? besideEach(body, (term) => term === PARAM + param) : body;
    return cancel(
      mapCalls(code, (callee, args) =>
        args.map((arg, i) =>
          callee === index && i === param && isCode(arg) ? extend(arg, inner) : arg,
        ),
      ),
    );
  });
}

function cancel(code: Code): Code {
  const terms: Term[] = [];
  for (const term of code) {
    const last = terms.at(-1);
    if ((term === STEP && last === UNSTEP) || (term === UNSTEP && last === STEP)) terms.pop();
    else terms.push(typeof term === 'number' ? term : mapArguments(term, cancel));
  }
  return cancelTurns(terms.filter((term) => term !== UNSTEP));
}
