// The vocabulary of a route: the three commands, and calls to some helper procedures.

import type { Counting } from '@kit/h-lang';
import { Interpreter, NO_SCOPE } from '../../program/interpreter.js';
import {
  type Argument,
  type Code,
  LEFT,
  type ParamType,
  type Program,
  RIGHT,
  STEP,
  type Term,
  countTerm,
  literal,
} from '../../program/tree.js';
import { isEndless } from '../../program/tidy.js';
import { mayFollow } from '../../program/words.js';
import type { Budget } from '../../work/budget.js';
import { COST } from '../../work/costs.js';

/** What some code does away from walls. Directions are in quarter turns right of the first heading. */
export interface Trip {
  /** The direction of each step, as a character code. */
  readonly path: string;
  /** The direction that the robot faces at the end. */
  readonly turn: number;
  readonly commands: number;
}

export interface Phrase extends Trip {
  readonly term: Term;
  readonly bytes: number;
}

export const MAX_COMMANDS = 400;
/** Calls and uses of a parameter too: empty arguments can double for ever and say nothing. */
const MAX_LETTERS = 1200;
const MAX_LISTED_BYTES = 9;
const COUNTS = Array.from({ length: 24 }, (_, n) => literal(n + 1));
const TRIES_PER_PHRASE = 4;

/** What the code does, unless it goes on for too long. */
export function tripOf(budget: Budget, program: Program, code: Code): Trip | undefined {
  const directions: number[] = [];
  let [turn, commands] = [0, 0];
  const interpreter = new Interpreter(program, MAX_LETTERS, (command) => {
    if (command === STEP) directions.push(turn);
    else turn = (turn + (command === LEFT ? 3 : 1)) & 3;
    return ++commands <= MAX_COMMANDS;
  });
  const ends = interpreter.run(code, NO_SCOPE);
  budget.work += COST.phrase + COST.interpreterLetter * interpreter.letters;
  return ends ? { path: String.fromCharCode(...directions), turn, commands } : undefined;
}

/** Phrases, no two of which do the same. */
export class Vocabulary {
  readonly phrases: Phrase[] = [];
  /** The place of the phrase that makes each trip. */
  private readonly places = new Map<string, number>();

  constructor(
    private readonly budget: Budget,
    private readonly helpers: Program,
    private readonly counting: Counting,
  ) {
    for (const command of [STEP, LEFT, RIGHT]) this.add(command);
  }

  /** Adds a term, unless one that is no longer does the same. */
  add(term: Term): void {
    const trip = tripOf(this.budget, this.helpers, [term]);
    if (!trip || (trip.path === '' && trip.turn === 0)) return;
    const { path, turn, commands } = trip;
    const key = path + String(turn);
    const place = this.places.get(key) ?? this.phrases.length;
    const bytes = countTerm(term, this.counting);
    if (place < this.phrases.length && this.phrases[place].bytes <= bytes) return;
    this.places.set(key, place);
    this.phrases[place] = { path, turn, commands, term, bytes };
  }

  /** Adds the shortest calls, until there are about `count` phrases. */
  addShortest(count: number): void {
    const { helpers, phrases } = this;
    /** Sequences of phrases by their bytes, to be arguments. */
    const sequences: Code[][] = [[[]]];
    const takesCode = helpers.some(({ params }) => params.includes('code'));
    let tries = TRIES_PER_PHRASE * count;
    for (let bytes = 1; bytes <= (takesCode ? MAX_LISTED_BYTES : 4); bytes++) {
      for (let callee = 1; callee < helpers.length; callee++) {
        if (isEndless(helpers, callee)) continue;
        const { params } = helpers[callee];
        const commas = this.counting === 'golf' ? Math.max(0, params.length - 1) : 0;
        for (const args of argumentLists(params, sequences, bytes - 1 - commas)) {
          if (tries-- === 0 || phrases.length >= count) return;
          this.add({ callee, args });
        }
      }
      if (takesCode) sequences[bytes] = this.sequencesOf(bytes, sequences, count);
    }
  }

  private sequencesOf(bytes: number, shorter: readonly Code[][], count: number): Code[] {
    const sequences: Code[] = [];
    for (const { term, bytes: own } of this.phrases) {
      for (const start of own <= bytes ? shorter[bytes - own] : []) {
        if (sequences.length >= count) return sequences;
        if (followsTidily(start, term)) sequences.push([...start, term]);
      }
    }
    return sequences;
  }
}

function followsTidily(start: Code, next: Term): boolean {
  const symbolOf = (term?: Term): number => (typeof term === 'number' ? term : STEP);
  return mayFollow(symbolOf(start.at(-2)), symbolOf(start.at(-1)), symbolOf(next));
}

/** The ways to pass those parameters in that many bytes. */
function argumentLists(
  params: readonly ParamType[],
  sequences: readonly Code[][],
  bytes: number,
): Argument[][] {
  if (params.length === 0) return bytes === 0 ? [[]] : [];
  const lists: Argument[][] = [];
  for (let own = 0; own <= bytes; own++) {
    const options = params[0] === 'code' ? sequences[own] : own === 1 ? COUNTS : [];
    for (const rest of argumentLists(params.slice(1), sequences, bytes - own)) {
      for (const option of options) lists.push([option, ...rest]);
    }
  }
  return lists;
}
