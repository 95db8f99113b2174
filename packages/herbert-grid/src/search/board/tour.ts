import { NONE, RIGHT, STEP } from '../program/tree.js';
import { type Board, FORBIDDEN, move, safeSteps } from './board.js';

/** A plain route that always goes to the nearest white pad. It wins any level that can be won. */
export function tourOf(board: Board): number[] {
  const { tiles, pads, start } = board;
  const ahead = safeSteps(board);
  const before = new Int32Array(ahead.length).fill(NONE);
  const commands = new Uint8Array(ahead.length);
  const route: number[] = [];
  const pressed = new Set<number>();

  for (let origin = start; pressed.size < pads.length;) {
    const queue = [origin];
    before[origin] = origin;
    let found = origin;
    for (found of queue) {
      if (tiles[found >> 2] === 'white' && !pressed.has(found >> 2)) break;
      for (let command = STEP; command <= RIGHT; command++) {
        const next = move(ahead, found, command);
        if (next === FORBIDDEN || before[next] !== NONE) continue;
        before[next] = found;
        commands[next] = command;
        queue.push(next);
      }
    }
    const way: number[] = [];
    for (let state = found; state !== origin; state = before[state]) way.push(commands[state]);
    for (const command of way.reverse()) route.push(command);
    for (const state of queue) before[state] = NONE;
    pressed.add(found >> 2);
    origin = found;
  }
  return route;
}
