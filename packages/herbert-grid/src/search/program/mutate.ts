// Small random changes to a program. Each keeps it well typed.

import {
  type Argument,
  type Call,
  type Code,
  LEFT,
  MAX_NUMBER,
  NONE,
  PARAM,
  type ParamType,
  type Program,
  RIGHT,
  STEP,
  type Sum,
  type Term,
  codeBytes,
  difference,
  isCode,
  literal,
  offset,
  termBytes,
  total,
} from './tree.js';
import type { Random } from '../work/random.js';

type Edit = (code: Code, at: number, owner: number) => Code;

export class Mutator {
  private program: Program = [];
  private owner = 0;
  private readonly usualEdit: Edit = (code, at) => this.anyEdit(code, at);
  private edit = this.usualEdit;

  /** @param recursive Whether a new call may go to any procedure, or only to an earlier one. */
  constructor(
    private readonly random: Random,
    private readonly recursive: boolean,
  ) {}

  /** Changes one place, in procedure `from` or a later one. Longer code is changed more often. */
  mutate(program: Program, from = 0): Program {
    return this.editSomewhere(program, this.usualEdit, from);
  }

  /** The same with an edit of the caller's, unless the place is a number. */
  editSomewhere(program: Program, edit: Edit, from = 0): Program {
    this.edit = edit;
    let places = 0;
    for (let i = from; i < program.length; i++) places += codeBytes(program[i].body) + 1;
    let place = this.random.below(places);
    let owner = from;
    for (; place > codeBytes(program[owner].body); owner++) {
      place -= codeBytes(program[owner].body) + 1;
    }
    this.program = program;
    this.owner = owner;
    const changed = program.slice();
    changed[owner] = {
      params: program[owner].params,
      body: this.changeAt(program[owner].body, place),
    };
    return changed;
  }

  private changeAt(code: Code, place: number): Code {
    let at = 0;
    for (; at < code.length && place >= termBytes(code[at]); at++) place -= termBytes(code[at]);
    const term = code.at(at);
    if (typeof term === 'object' && term.args.length > 0) {
      if (place > 0 || this.random.chance(0.4)) return splice(code, at, 1, [this.changeCall(term)]);
    }
    return this.edit(code, at, this.owner);
  }

  private changeCall({ callee, args }: Call): Call {
    const index = this.random.below(args.length);
    const arg = args[index];
    const changed = args.slice();
    changed[index] = isCode(arg)
      ? this.changeAt(arg, this.random.below(codeBytes(arg) + 1))
      : this.changeSum(arg);
    return { callee, args: changed };
  }

  private anyEdit(code: Code, at: number): Code {
    const { random } = this;
    const kind = at === code.length ? random.next() * 0.3 : random.next();
    if (kind < 0.22) return splice(code, at, 0, [this.newTerm()]);
    if (kind < 0.3) return splice(code, at, 0, [this.newTerm(), this.newTerm()]);
    if (kind < 0.45) return splice(code, at, 1, []);
    if (kind < 0.65) return splice(code, at, 1, [this.newTerm()]);

    const span = code.slice(at, at + 1 + random.below(random.between(1, 6)));
    const rest = splice(code, at, span.length, []);
    if (kind < 0.71) return splice(rest, at, 0, random.chance(0.5) ? [] : [this.newTerm()]);
    if (kind < 0.81) return splice(rest, random.below(rest.length + 1), 0, span);
    if (kind < 0.85) return splice(code, random.below(code.length + 1), 0, span);
    if (kind < 0.88) return splice(rest, at, 0, span.map(mirror));
    if (kind < 0.92) {
      // A detour: something before the span, and something after it to make up for that.
      const before = this.newTerm();
      return splice(rest, at, 0, [
        before,
        ...span,
        random.chance(0.5) ? mirror(before) : this.newTerm(),
      ]);
    }
    if (kind < 0.97) return splice(rest, at, 0, [this.newCall(span) ?? this.newTerm()]);
    const term = code[at];
    return splice(code, at, 1, typeof term === 'number' ? [] : (term.args.find(isCode) ?? []));
  }

  private newTerm(): Term {
    const { random } = this;
    const kind = random.next();
    if (kind < 0.2) return this.newCall([]) ?? STEP;
    const param = kind < 0.42 ? someParam(random, this.program[this.owner].params, 'code') : NONE;
    if (param !== NONE) return PARAM + param;
    return random.chance(0.44) ? STEP : random.between(LEFT, RIGHT);
  }

  /** A call whose first code argument is `content`. */
  private newCall(content: Code): Call | undefined {
    const { program, random } = this;
    const callees = this.recursive ? program.length - 1 : this.owner - 1;
    if (callees < 1) return undefined;
    const callee = random.between(1, callees);
    const { params } = program[callee];
    const args = params.map((type, i): Argument => {
      if (type === 'number') return someSum(random, this.program[this.owner].params);
      if (content.length > 0 && i === params.indexOf('code')) return content;
      return random.chance(0.2) ? [] : [this.newTerm()];
    });
    return { callee, args };
  }

  private changeSum(sum: Sum): Sum {
    const { random } = this;
    if (random.chance(0.25)) return someSum(random, this.program[this.owner].params);
    const reach = random.pick([1, 1, 2, 4, 16, 64]);
    const constant = sum.constant + random.between(1, reach) * (random.chance(0.5) ? 1 : -1);
    const least = sum.plus === NONE ? 1 : -MAX_NUMBER;
    return { ...sum, constant: Math.min(MAX_NUMBER, Math.max(least, constant)) };
  }
}

function someParam(random: Random, params: readonly ParamType[], wanted: ParamType): number {
  const later = params.indexOf(wanted, random.below(params.length));
  return later === NONE ? params.indexOf(wanted) : later;
}

/** A number for a call that is made by a procedure with these parameters. */
export function someSum(random: Random, params: readonly ParamType[]): Sum {
  const [param, other] = [someParam(random, params, 'number'), someParam(random, params, 'number')];
  const kind = random.next();
  if (param === NONE || kind < 0.25) return literal(random.between(1, random.pick([6, 12, 25])));
  if (kind < 0.4) return difference(random.between(2, 26), param);
  if (kind < 0.45) return total(param, other);
  if (kind < 0.47) return { ...offset(param, 0), minus: other };
  return offset(param, kind < 0.65 ? -1 : random.between(-5, 5));
}

const mirror = (term: Term): Term => (term === LEFT ? RIGHT : term === RIGHT ? LEFT : term);

/** `toSpliced` with a list, which is several times faster than spreading one into it. */
export function splice(code: Code, at: number, count: number, terms: Code): Code {
  const result: Term[] = [];
  for (let i = 0; i < at; i++) result.push(code[i]);
  for (let i = 0; i < terms.length; i++) result.push(terms[i]);
  for (let i = at + count; i < code.length; i++) result.push(code[i]);
  return result;
}
