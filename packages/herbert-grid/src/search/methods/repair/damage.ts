// Turns a program into a sketch: changes it somewhere, cuts gaps in it, and forgets some numbers.

import { fold } from '../../program/fold.js';
import { Mutator, splice } from '../../program/mutate.js';
import { shift } from '../../program/shift.js';
import { inline } from '../../program/tidy.js';
import {
  type Argument,
  type Code,
  GAP,
  type Program,
  UNKNOWN,
  isCode,
  mapBodies,
  mapCalls,
  paramsOfSum,
  programBytes,
} from '../../program/tree.js';
import type { Budget } from '../../work/budget.js';
import type { Random } from '../../work/random.js';
import { rewrite } from './rewrites.js';

export function damage(budget: Budget, program: Program): Program {
  const { random } = budget;
  const mutator = new Mutator(random, true);
  const kind = random.next();
  if (kind < 0.3) program = mutator.mutate(program);
  else if (kind < 0.38) program = shift(random, program);
  else if (kind < 0.45) program = refactor(budget, program);
  else if (kind < 0.5) program = rewrite(random, program);
  for (let gaps = random.pick([0, 0, 0, 1, 1]) + Number(kind >= 0.5); gaps > 0; gaps--)
    program = mutator.editSomewhere(program, (code, at) => cut(random, code, at));
  return forgetNumbers(random, program);
}

function cut(random: Random, code: Code, at: number): Code {
  const most = random.pick([0, 0, 0, 1, 1, 1, 2, 2, 3, 5]);
  // A call holds much of a program, and is seldom worth cutting out.
  const cutsCalls = random.chance(0.25);
  let count = 0;
  while (count < most && (cutsCalls || typeof code[at + count] === 'number')) count++;
  return splice(code, at, count, [GAP]);
}

/** Says the same with one procedure more or fewer. */
function refactor(budget: Budget, program: Program): Program {
  const { random } = budget;
  if (program.length === 1 || random.chance(0.6)) return fold(budget, program, 3);
  const inlined = inline(program, random.between(1, program.length - 1));
  return inlined && programBytes(inlined) < 2 * programBytes(program) ? inlined : program;
}

function forgetNumbers(random: Random, program: Program): Program {
  if (!program.some(({ params }) => params.includes('number'))) return program;
  const chance = Math.min(0.5, 10 / programBytes(program));
  const forget = (arg: Argument): Argument =>
    !isCode(arg) && paramsOfSum(arg).length === 0 && random.chance(chance) ? UNKNOWN : arg;
  return mapBodies(program, (body) => mapCalls(body, (_, args) => args.map(forget)));
}
