// A main line, written in postfix order. It is a stack of items. A move pushes a command, or wraps
// the top items in a call. A body that starts with its parameter has then already run that far, so
// the move only has to run the rest.
//
// A body that starts with commands needs them run first. Its move opens a call, and any later move
// may close that for free.

import { type Code, STEP, type Term } from '../../program/tree.js';
import { type Action, withArgument } from './actions.js';
import type { Mark, Walk } from './walker.js';

export interface Move {
  readonly before: Line;
  readonly action: Action;
  /** Where the items that it wraps begin. That is `before` if there are none. */
  readonly from: Line;
  /** How many open calls it then closes. */
  readonly closes: number;
}

/** Its mark is where the argument begins. */
export interface OpenCall extends Mark {
  readonly action: Action;
  readonly from: Line;
  readonly outer: OpenCall | undefined;
  /** How many calls are open, with this one. */
  readonly depth: number;
}

/** What a line seems to be worth, and the commands from its end to the nearest orbit that is left. */
export interface Rating {
  readonly score: number;
  readonly distance: number;
}

export interface Line extends Rating {
  readonly walk: Walk;
  readonly move: Move | undefined;
  /** The line as it was before its top item. */
  readonly below: Line | undefined;
  readonly items: number;
  /** Of where the items begin, and where the next one would. */
  readonly stackHash: number;
  readonly open: OpenCall | undefined;
}

/** The code up to a move. Calls that are still open are closed after the ending. */
export function codeOf(last: Move | undefined, ending: Code = []): Code {
  const moves: Move[] = [];
  for (let move = last; move; move = move.before.move) moves.push(move);
  const items: Term[] = [];
  const open: number[] = [];
  const close = (count: number): void => {
    for (const at of open.splice(open.length - count).reverse()) {
      items[at] = withArgument(items[at], items.splice(at + 1));
    }
  };
  for (const { action, from, closes } of moves.reverse()) {
    if (action.opens) open.push(items.push(action.term) - 1);
    else items.push(withArgument(action.term, items.splice(from.items)));
    close(closes);
  }
  items.push(...ending);
  close(open.length);
  return items;
}

/** The line's top item if that is a command, and otherwise a step, which any command may follow. */
export function lastCommand(line: Line | undefined): number {
  const move = line?.move;
  return move?.closes === 0 && typeof move.action.term === 'number' ? move.action.term : STEP;
}
