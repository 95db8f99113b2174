// A main line as a list of moves, each of one byte. The line is a stack of items. A move pushes a
// command, or wraps the top items in a call. A body that starts with its parameter has then already
// run that far, so the move only has to run the rest.
//
// A body that starts with commands needs them run first. Its move opens a call, and any later move
// may close that for free.

import { type Code, PARAM, type Program, type Term, call, mainLine } from '../../program/tree.js';
import type { Word } from '../../program/words.js';

/** The actions below this are the three commands. `CALL + i` calls the i-th helper. */
export const CALL = 3;

/** @param from The first item that it wraps. @param closes The open calls that it then closes. */
export const moveOf = (action: number, from: number, closes: number): number =>
  action | (from << 8) | (closes << 16);
export const actionOf = (move: number): number => move & 0xff;
export const fromOf = (move: number): number => (move >> 8) & 0xff;
export const closesOf = (move: number): number => move >> 16;

/** Whether a call of this body has to be opened before its argument is written. */
export const opens = (body: Word): boolean => body.indexOf(PARAM) > 0;

export function programOf(helpers: readonly Word[], moves: readonly number[]): Program {
  const items: Term[] = [];
  const open: { readonly callee: number; readonly from: number }[] = [];
  const close = (count: number): void => {
    for (const { callee, from } of open.splice(open.length - count).reverse()) {
      items.push(call(callee, items.splice(from).slice(1)));
    }
  };
  for (const move of moves) {
    const action = actionOf(move);
    const callee = action - CALL + 1;
    if (action < CALL) items.push(action);
    else if (opens(helpers[callee - 1])) open.push({ callee, from: items.push(call(callee)) - 1 });
    else if (!helpers[callee - 1].includes(PARAM)) items.push(call(callee));
    else items.push(call(callee, items.splice(fromOf(move))));
    close(closesOf(move));
  }
  close(open.length);
  return withHelpers(items, helpers);
}

export function withHelpers(main: Code, helpers: readonly Word[]): Program {
  return [
    mainLine(main),
    ...helpers.map((body) => ({ params: body.includes(PARAM) ? (['code'] as const) : [], body })),
  ];
}

/** The program with its main line said over and over. */
export function looped(program: Program): Program {
  const loop = call(program.length);
  return [...program.with(0, mainLine([loop])), mainLine([...program[0].body, loop])];
}
