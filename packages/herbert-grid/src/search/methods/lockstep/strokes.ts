// What each term of a vocabulary draws at each visit, worked out when the beam first asks.

import { Interpreter } from '../../program/interpreter.js';
import { type Code, LEFT, NONE, type Program, RIGHT, STEP } from '../../program/tree.js';
import { MAX_VISITS, type Visit } from './trace.js';

/** A stroke is these fields, then a byte for each step with the quarter turns before it. */
export const STEPS = 0;
export const LAST_TURN = 1;
export const HEAD = 2;
/** The address of a stroke that is too long to be of use. */
export const TOO_LONG = 0;

export const MAX_TERMS = 16;
const MAX_STEPS = 120;
const MAX_LETTERS = 5 * MAX_STEPS;

export class Strokes {
  readonly tape = new Uint8Array(1 + MAX_VISITS * MAX_TERMS * (HEAD + MAX_STEPS + 1));
  /** Letters interpreted since `use`. */
  letters = 0;
  private readonly addresses = new Int32Array(MAX_VISITS * MAX_TERMS);
  private program: Program = [];
  private terms: Code = [];
  private visits: readonly Visit[] = [];
  private start = 0;
  private top = 0;
  private turn = 0;
  private heading = 0;
  /** The stroke's steps so far in each direction. */
  private readonly steps = new Int32Array(4);

  /** @param reach A stroke that gets further from its start than this only runs into a wall. */
  constructor(private readonly reach: number) {}

  use(program: Program, terms: Code, visits: readonly Visit[]): void {
    this.program = program;
    this.terms = terms;
    this.visits = visits;
    this.addresses.fill(NONE, 0, terms.length * MAX_VISITS);
    this.top = 1;
    this.letters = 0;
  }

  addressOf(term: number, visit: number): number {
    const place = term * MAX_VISITS + visit;
    if (this.addresses[place] === NONE) this.addresses[place] = this.draw(term, visit);
    return this.addresses[place];
  }

  private draw(term: number, visit: number): number {
    const { tape, terms, visits } = this;
    const { scope } = visits[visit];
    if (visit > 0 && (terms[term] === STEP || visits[visit - 1].scope === scope)) {
      return this.addressOf(term, visit - 1);
    }
    const start = (this.start = this.top);
    this.top += HEAD;
    this.turn = this.heading = 0;
    this.steps.fill(0);
    const interpreter = new Interpreter(this.program, MAX_LETTERS, this.write);
    const ends = interpreter.run([terms[term]], scope);
    this.letters += interpreter.letters;
    tape[start + STEPS] = this.top - start - HEAD;
    tape[start + LAST_TURN] = this.turn & 3;
    return ends ? start : TOO_LONG;
  }

  private readonly write = (term: number): boolean => {
    if (term === LEFT) this.turn += 3;
    else if (term === RIGHT) this.turn++;
    if (term !== STEP) return true;
    const heading = (this.heading = (this.heading + this.turn) & 3);
    this.tape[this.top++] = this.turn & 3;
    this.turn = 0;
    const distance = ++this.steps[heading] - this.steps[heading ^ 2];
    return distance <= this.reach && this.top - this.start - HEAD <= MAX_STEPS;
  };
}
