// The terms that a stretch may be written with: a step, the parameters, and some calls to helpers.

import { isEndless } from '../../program/tidy.js';
import {
  type Argument,
  type Code,
  LEFT,
  NONE,
  PARAM,
  type Program,
  RIGHT,
  STEP,
  type Sum,
  type Term,
  call,
  difference,
  literal,
  offset,
  sameTerm,
  someTerm,
} from '../../program/tree.js';
import type { Random } from '../../work/random.js';
import { MAX_TERMS } from './strokes.js';

export class Vocabulary {
  private readonly codeParams: number[] = [];
  private readonly numberParam: number;
  private readonly helpers: number[] = [];

  /** @param lengths Likely numbers. */
  constructor(
    private readonly random: Random,
    private readonly program: Program,
    private readonly owner: number,
    private readonly lengths: readonly number[] = [],
  ) {
    const { params } = program[owner];
    params.forEach((type, i) => type === 'code' && this.codeParams.push(PARAM + i));
    this.numberParam = params.indexOf('number');
    for (let index = 1; index < program.length; index++) {
      if (this.isHelper(index)) this.helpers.push(index);
    }
  }

  /** Whether a term leads back to the stretch's procedure, or does not end. */
  isRecursive(term: Term): boolean {
    return someTerm(
      [term],
      (each) => typeof each !== 'number' && !this.helpers.includes(each.callee),
    );
  }

  /** The plain terms, those of the code that is replaced, and up to `extra` more. */
  draw(old: Code, extra: number): Term[] {
    const terms: Term[] = [STEP, ...this.codeParams];
    const add = (term: Term): void => {
      const isNew = typeof term !== 'number' && !terms.some((other) => sameTerm(other, term));
      if (isNew && terms.length < MAX_TERMS) terms.push(term);
    };
    for (const helper of this.helpers) {
      const { params } = this.program[helper];
      const own = params.map((type) => (type === 'code' ? [STEP] : offset(this.numberParam, 0)));
      if (this.numberParam !== NONE || !params.includes('number')) add(call(helper, ...own));
    }
    for (const term of old) add(term);
    for (let i = 0; i < extra && this.helpers.length > 0; i++) add(this.someCall(2));
    return terms;
  }

  private isHelper(index: number): boolean {
    const { program, owner } = this;
    const callsNoDriver = (term: Term): boolean =>
      typeof term === 'number' || (term.callee !== owner && !isEndless(program, term.callee));
    return (
      index !== owner &&
      !isEndless(program, index) &&
      !someTerm(program[index].body, (term) => !callsNoDriver(term))
    );
  }

  private someCall(depth: number): Term {
    const helper = this.random.pick(this.helpers);
    const args = this.program[helper].params.map((type): Argument =>
      type === 'code' ? this.someCode(depth - 1) : this.someSum(),
    );
    return { callee: helper, args };
  }

  private someCode(depth: number): Code {
    const { random, codeParams } = this;
    const code: Term[] = [];
    const turnsFirst = random.chance(0.3);
    for (let moves = random.pick([0, 1, 1, 1, 1, 1, 2, 2, 3]); moves >= 0; moves--) {
      const isFirst = code.length === 0;
      if ((isFirst ? turnsFirst : true) && random.chance(moves === 0 ? 0.7 : 0.4)) {
        code.push(random.between(LEFT, RIGHT));
      }
      if (moves === 0) break;
      if (depth > 0 && random.chance(0.25)) code.push(this.someCall(depth));
      else code.push(codeParams.length > 0 && random.chance(0.6) ? random.pick(codeParams) : STEP);
    }
    return code;
  }

  private someSum(): Sum {
    const { random, numberParam } = this;
    const kind = random.next();
    if (this.lengths.length > 0 && random.chance(0.3)) {
      return literal(Math.ceil(random.pick(this.lengths) / random.pick([1, 1, 2])));
    }
    if (numberParam === NONE || kind < 0.4)
      return literal(random.between(2, random.pick([8, 14, 25])));
    if (kind < 0.6) return difference(random.between(4, 26), numberParam);
    return offset(numberParam, random.between(-6, 6));
  }
}
