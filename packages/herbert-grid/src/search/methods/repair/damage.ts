// Turns a program into a sketch: changes it somewhere, cuts gaps in it, and forgets some numbers.

import { countedRepeater, line, repeater, withParameter } from '../../program/helpers.js';
import { fold } from '../../program/fold.js';
import { Mutator, splice } from '../../program/mutate.js';
import { shift } from '../../program/shift.js';
import { inline } from '../../program/tidy.js';
import {
  type Argument,
  type Code,
  GAP,
  MAX_PROCEDURES,
  NONE,
  PARAM,
  type Program,
  STEP,
  type Sum,
  UNKNOWN,
  call,
  isCode,
  literal,
  mainLine,
  mapBodies,
  mapCalls,
  offset,
  programBytes,
} from '../../program/tree.js';
import type { Budget } from '../../work/budget.js';

export class Damager {
  private readonly mutator: Mutator;

  constructor(private readonly budget: Budget) {
    this.mutator = new Mutator(budget.random, true);
  }

  damage(program: Program): Program {
    const { random } = this.budget;
    const kind = random.next();
    let gaps = random.pick([1, 1, 1, 2, 2]);
    if (kind < 0.53) gaps--;
    if (kind < 0.3) program = this.mutator.mutate(program);
    else if (kind < 0.35) program = shift(random, program);
    else if (kind < 0.42) program = this.wrapInHelper(program);
    else if (kind < 0.47) program = this.addParameter(program);
    else if (kind < 0.5) program = this.refactor(program);
    else if (kind < 0.53) program = this.rotate(program);
    for (; gaps > 0; gaps--) program = this.mutator.editSomewhere(program, this.cut);
    return this.forgetNumbers(program);
  }

  private readonly cut = (code: Code, at: number): Code => {
    const { random } = this.budget;
    const most = random.pick([0, 0, 0, 1, 1, 1, 2, 2, 3, 5]);
    // A call holds much of a program, and is seldom worth cutting out.
    const cutsCalls = random.chance(0.25);
    let count = 0;
    while (count < most && (cutsCalls || typeof code[at + count] === 'number')) count++;
    return splice(code, at, count, [GAP]);
  };

  /** Has a new stock helper repeat some terms, or say a run of steps. */
  private wrapInHelper(program: Program): Program {
    const { random } = this.budget;
    const index = program.length;
    if (index > MAX_PROCEDURES) return program;
    const helper = random.pick([
      repeater(2),
      repeater(random.between(3, 5)),
      repeater(4),
      countedRepeater(index),
      line(index),
    ]);
    const wrapped = this.mutator.editSomewhere(program, (code, at) => {
      let end = at + random.between(1, 8);
      if (!helper.params.includes('code')) for (end = at; code[end] === STEP;) end++;
      const span = code.slice(at, end);
      const args = helper.params.map((type) =>
        type === 'code' ? span : literal(span.length || 1),
      );
      return splice(code, at, span.length, [call(index, ...args)]);
    });
    return [...wrapped, helper];
  }

  /** Gives a procedure a counter, or one more code parameter with a gap wherever it is passed. */
  private addParameter(program: Program): Program {
    const { random } = this.budget;
    if (program.length === 1) return program;
    const index = random.between(1, program.length - 1);
    const { params } = program[index];
    const isCounter = !params.includes('number') && random.chance(0.35);
    const param = PARAM + params.length;
    const inner: Argument = isCounter
      ? offset(params.length, -1)
      : random.pick([[GAP, param], [param, GAP], [GAP]]);
    const outer: Argument = isCounter ? literal(random.between(2, 12)) : [GAP];
    const passed = withParameter(program, index, isCounter ? 'number' : 'code', inner, outer);
    if (!passed) return program;
    const { body } = passed[index];
    const used = isCounter
      ? [...body, GAP]
      : splice(body, random.below(body.length), random.below(2), [param]);
    return passed.with(index, { params: passed[index].params, body: used });
  }

  /** Says the same with one procedure more or fewer. */
  private refactor(program: Program): Program {
    const { random } = this.budget;
    if (program.length === 1 || random.chance(0.6)) return fold(this.budget, program, 3);
    const inlined = inline(program, random.between(1, program.length - 1));
    return inlined && programBytes(inlined) < 2 * programBytes(program) ? inlined : program;
  }

  /** Starts the rounds of a tail recursion at another term, and leaves open how to get there. */
  private rotate(program: Program): Program {
    const { random } = this.budget;
    const index = program.findIndex(({ body }, own) => {
      const last = body.at(-1);
      return typeof last === 'object' && last.callee === own;
    });
    const first = program[0].body.at(-1);
    if (index < 0 || typeof first !== 'object') return program;
    const { params, body } = program[index];
    const at = random.below(body.length - 1);
    const rotated = [...body.slice(at, -1), ...body.slice(0, at), ...body.slice(-1)];
    const args = first.args.map((arg) => (isCode(arg) && random.chance(0.5) ? [GAP] : arg));
    const main = mainLine([GAP, call(first.callee, ...args)]);
    return program.with(0, main).with(index, { params, body: rotated });
  }

  private forgetNumbers(program: Program): Program {
    const { random } = this.budget;
    if (!program.some(({ params }) => params.includes('number'))) return program;
    const chance = Math.min(0.5, 10 / programBytes(program));
    const forget = (arg: Argument): Argument =>
      !isCode(arg) && isLiteral(arg) && random.chance(chance) ? UNKNOWN : arg;
    return mapBodies(program, (body) => mapCalls(body, (_, args) => args.map(forget)));
  }
}

const isLiteral = ({ plus, minus }: Sum): boolean => plus === NONE && minus === NONE;
