// What a term draws. H takes no notice of the board, so that is the same from every robot state.

import type { Budget } from '../work/budget.js';
import { COST } from '../work/costs.js';
import { Interpreter, NO_SCOPE } from './interpreter.js';
import { GAP, LEFT, type Program, STEP, type Term } from './tree.js';
import type { Word } from './words.js';

/** The direction of each step, and the heading at the end, in quarter turns right of the first heading. */
export interface Stroke {
  readonly path: Uint8Array;
  readonly turn: number;
}

const MAX_LETTERS = 600;

/** With a gap wherever the term runs one. None if it goes on too long. */
export function commandsOf(
  budget: Budget,
  program: Program,
  term: Term,
  scope = NO_SCOPE,
): Word | undefined {
  const commands: number[] = [];
  const interpreter = new Interpreter(program, MAX_LETTERS, (each) => commands.push(each) > 0);
  const ends = interpreter.run([term], scope);
  budget.work += COST.stroke + COST.interpreterLetter * interpreter.letters;
  return ends ? commands : undefined;
}

/** One for each stretch between gaps. */
export function strokesOf(commands: Word): Stroke[] {
  const strokes = [{ path: [] as number[], turn: 0 }];
  for (const command of commands) {
    const stroke = strokes[strokes.length - 1];
    if (command === GAP) strokes.push({ path: [], turn: 0 });
    else if (command === STEP) stroke.path.push(stroke.turn);
    else stroke.turn = (stroke.turn + (command === LEFT ? 3 : 1)) & 3;
  }
  return strokes.map(({ path, turn }) => ({ path: new Uint8Array(path), turn }));
}
