// A skeleton is a program that gets from round to round and draws nothing on the way. Its marked
// stretch only says where a round ends; the beam finds what happens in between.

import { countedRepeater, line, repeater } from '../../program/helpers.js';
import {
  type Argument,
  type Code,
  LEFT,
  MAX_NUMBER,
  PARAM,
  type ParamType,
  type Procedure,
  type Program,
  RIGHT,
  STEP,
  type Term,
  call,
  literal,
  mainLine,
  offset,
  repeated,
} from '../../program/tree.js';
import { TURNS, type Word } from '../../program/words.js';
import type { Random } from '../../work/random.js';
import { BEGIN, END } from './trace.js';

const [X, Y, Z] = [PARAM, PARAM + 1, PARAM + 2];
const DRIVER = 1;
const BENDS: readonly Code[] = [[], [LEFT], [RIGHT]];

/** How the arguments of the driver begin and change. */
interface Recursion {
  readonly params: readonly ParamType[];
  readonly first: readonly Argument[];
  readonly next: readonly Argument[];
  /** The terms that draw a line whose length changes. */
  readonly lines: Code;
  readonly ends: boolean;
}

export function drawSkeleton(random: Random, openings: readonly (readonly Word[])[]): Program {
  const words = openings[random.pick([0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 5])];
  return new Skeleton(random).build(words.length > 0 ? random.pick(words) : []);
}

class Skeleton {
  private readonly program: Procedure[] = [mainLine([]), mainLine([])];
  private repeater = 0;

  constructor(private readonly random: Random) {}

  build(opening: Word): Program {
    const { random, program } = this;
    const kind = random.next();
    let main: Code;
    if (kind < 0.2) main = this.lattice();
    else if (kind < 0.55) main = this.driver(this.growing());
    else if (kind < 0.65) main = this.driver(this.twoArguments());
    else if (kind < 0.85) main = this.driver(this.numeric());
    else main = this.driver(this.counted());
    program[0] = mainLine([...opening, ...main]);
    return program;
  }

  private add(helper: Procedure): number {
    return this.program.push(helper) - 1;
  }

  /** A few moves, each after a turn or none, then a last turn. */
  private way(lines: Code, moves = this.random.pick([0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 4])): Term[] {
    const { random } = this;
    const code: Term[] = [];
    for (let i = 0; i < moves; i++) {
      code.push(...random.pick(i === 0 ? TURNS : BENDS));
      if (lines.length > 0 && random.chance(0.5)) code.push(random.pick(lines));
      else code.push(...repeated(STEP, random.pick([1, 1, 1, 2, 2, 3, 4])));
    }
    code.push(...random.pick(TURNS));
    return code;
  }

  private stretch(lines: Code): Code {
    return [BEGIN, ...this.way(lines), END];
  }

  private repeat(code: Code): Term {
    const { random } = this;
    this.repeater ||= this.add(
      random.chance(0.15)
        ? countedRepeater(this.program.length)
        : repeater(random.pick([2, 2, 3, 4, 4, 4, 4, 4, 5])),
    );
    const isCounted = this.program[this.repeater].params.length > 1;
    const count = isCounted ? [literal(random.chance(0.4) ? 4 : random.between(2, 12))] : [];
    return call(this.repeater, code, ...count);
  }

  /** A loop around repeats of the stretch, and repeats of those. */
  private lattice(): Code {
    const { random } = this;
    const lines = [this.repeat([STEP])];
    let code = this.stretch(lines);
    for (let depth = random.pick([0, 1, 1, 1, 2, 2, 3]); depth > 0; depth--) {
      const turn = random.chance(0.5) ? this.way(lines, 0) : this.way(lines);
      code = random.chance(0.7) ? [this.repeat(code), ...turn] : [...turn, this.repeat(code)];
    }
    this.program[DRIVER] = mainLine([...code, call(DRIVER)]);
    return [call(DRIVER)];
  }

  /** Defines the driver, and gives the code that starts it. */
  private driver({ params, first, next, lines, ends }: Recursion): Code {
    const { random, program } = this;
    let round = this.stretch(lines);
    if (random.chance(0.2)) {
      round = [this.repeat(round), ...(random.chance(0.5) ? this.way(lines) : [])];
    } else if (random.chance(0.15)) this.repeat([]);
    const again = call(DRIVER, ...next);
    let body = [...round, again];
    if (ends && random.chance(0.4)) {
      const other = this.way(lines, random.pick([0, 0, 1, 1, 2]));
      body = random.chance(0.5) ? [...round, again, ...other] : [...other, again, ...round];
    }
    program[DRIVER] = { params, body };
    const start = call(DRIVER, ...first);
    if (!ends || random.chance(0.4)) return [start];
    const lap = [start, ...this.way([], random.pick([0, 0, 0, 1, 1, 2]))];
    return [call(this.add(mainLine([...lap, call(program.length)])))];
  }

  /** A short straight line, or a stair. */
  private unit(): Term[] {
    const { random } = this;
    if (random.chance(0.85)) return repeated(STEP, random.pick([1, 1, 1, 1, 2, 2, 2, 2, 3, 4, 4]));
    const [turn, back] = random.chance(0.5) ? [LEFT, RIGHT] : [RIGHT, LEFT];
    const [along, across] = [random.pick([1, 1, 2, 3]), random.pick([1, 1, 2])];
    return [...repeated(STEP, along), turn, ...repeated(STEP, across), back];
  }

  private firstWord(): Code {
    const { random } = this;
    if (random.chance(0.1)) return this.way([], random.below(3));
    return repeated(STEP, random.pick([0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 4]));
  }

  private grown(param: number): Code {
    const { random } = this;
    const kind = random.next();
    if (kind < 0.8) return [...this.unit(), param];
    if (kind < 0.87) return [param, param, ...repeated(STEP, random.below(3))];
    return [...this.way([], random.below(2)), param, ...this.way([], random.below(3))];
  }

  private growing(): Recursion {
    return {
      params: ['code'],
      first: [this.firstWord()],
      next: [this.grown(X)],
      lines: [X],
      ends: false,
    };
  }

  private twoArguments(): Recursion {
    const { random } = this;
    const first = [this.firstWord(), this.firstWord()];
    const common = { params: ['code', 'code'], first, lines: [X, Y], ends: false } as const;
    const kind = random.next();
    if (kind < 0.3) return { ...common, next: [[Y], this.grown(X)] };
    if (kind < 0.5) return { ...common, next: [this.grown(X), this.grown(Y)] };
    if (kind < 0.65) return { ...common, next: [this.grown(X), [Y, X]] };
    // The second argument is a turn, which changes from round to round.
    const turn = random.pick(TURNS.slice(1));
    if (kind < 0.9) {
      return {
        ...common,
        first: [first[0], random.pick(TURNS)],
        next: [this.grown(X), [Y, ...turn]],
      };
    }
    return {
      ...common,
      params: ['code', 'code', 'code'],
      first: [...first, this.firstWord()],
      next: [[Y], [Z], this.grown(X)],
    };
  }

  private numeric(): Recursion {
    const { random } = this;
    const falls = random.chance(0.55);
    const drop =
      falls && random.chance(0.65) ? 1 : random.between(falls ? 2 : 1, random.pick([3, 8]));
    const unit = random.chance(0.85) ? [STEP] : this.unit();
    const helper = this.add(line(this.program.length, drop, unit));
    const change = random.pick([1, 1, 1, 2, 2, 3, 4, random.between(1, 3 * drop)]);
    const first = random.between(
      1,
      falls ? Math.min(MAX_NUMBER, 25 * drop) : random.pick([3, 12]) * drop,
    );
    return {
      params: ['number'],
      first: [literal(first)],
      next: [offset(0, falls ? -change : change)],
      lines: [call(helper, offset(0, 0))],
      ends: falls,
    };
  }

  private counted(): Recursion {
    const { random } = this;
    return {
      params: ['code', 'number'],
      first: [this.firstWord(), literal(random.between(2, random.pick([6, 13, 13])))],
      next: [this.grown(X), offset(1, -1)],
      lines: [X],
      ends: true,
    };
  }
}
