// Runs a program that has one marked stretch, and notes where each visit to the stretch begins and
// ends. Any other code that joins the same places can stand in for it.

import { move } from '../../board/board.js';
import { GRAY, PAD_WORTH } from '../../board/worth.js';
import { Interpreter, NO_SCOPE, type Scope } from '../../program/interpreter.js';
import { GAP, NONE, type Program, STEP } from '../../program/tree.js';
import { type Atlas, UNREACHABLE } from './atlas.js';

/** The terms that mark the stretch. */
export const [BEGIN, END] = [GAP, GAP - 1];

export const MAX_VISITS = 64;
/** Time is counted in phases: the code before the first visit, that visit, the code after it, and so on. */
export const phaseOf = (visit: number): number => 2 * visit + 1;
/** The phase of a target that is not pressed. */
export const NEVER = 2 * MAX_VISITS + 2;
const MAX_LETTERS = 3000;
/** A run that only goes over old ground for this many visits in a row is taken to be in a loop. */
const MAX_REPEATS = 8;

export interface Visit {
  /** The robot's state before and after. The last visit may lead nowhere, which is `NONE`. */
  readonly from: number;
  readonly to: number;
  readonly scope: Scope;
}

export class Trace {
  visits: Visit[] = [];
  /** For each target that the rest of the program presses, the phase in which it first does. */
  readonly pressedAt: Uint8Array;
  letters = 0;

  private state = 0;
  private holdsPad = false;
  /** How many marked stretches the run is inside. Only the outermost is a visit. */
  private depth = 0;
  private from = 0;
  private repeats = 0;

  constructor(private readonly atlas: Atlas) {
    this.pressedAt = new Uint8Array(atlas.worths.length);
  }

  /** Follows the run until it steps on gray outside the stretch, whose own way is yet to be found. */
  follow(sketch: Program): void {
    this.visits = [];
    this.pressedAt.fill(NEVER);
    this.state = this.atlas.board.start;
    this.holdsPad = false;
    this.depth = this.repeats = 0;
    const interpreter = new Interpreter(sketch, MAX_LETTERS, this.obey);
    interpreter.run(sketch[0].body, NO_SCOPE);
    this.letters = interpreter.letters;
  }

  private readonly obey = (term: number, scope: Scope): boolean => {
    if (term === END) return --this.depth > 0 || this.endVisit(scope);
    if (term === BEGIN) {
      if (this.depth++ === 0) this.from = this.state;
      return true;
    }
    const { board, targetAt, worths } = this.atlas;
    this.state = move(board.ahead, this.state, term);
    if (term !== STEP || this.depth > 0) return true;
    const target = targetAt[this.state >> 2];
    if (target === GRAY) return !board.strict && !this.holdsPad && this.visits.length === 0;
    if (target >= 0 && this.pressedAt[target] === NEVER) {
      this.pressedAt[target] = phaseOf(this.visits.length) - 1;
      this.holdsPad ||= worths[target] === PAD_WORTH;
    }
    return true;
  };

  private endVisit(scope: Scope): boolean {
    const { atlas, visits, from, state: to } = this;
    if (atlas.targetAt[to >> 2] === GRAY || atlas.distancesTo(to >> 2)[from >> 2] === UNREACHABLE) {
      // A win often comes in the middle of a round that could not be finished.
      visits.push({ from, to: NONE, scope });
      return false;
    }
    for (const visit of visits) {
      if (visit.from === from && visit.scope === scope) return ++this.repeats < MAX_REPEATS;
    }
    this.repeats = 0;
    return visits.push({ from, to, scope }) < MAX_VISITS;
  }
}
