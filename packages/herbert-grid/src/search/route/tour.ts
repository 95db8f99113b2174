import { type Board, move } from '../board/board.js';
import { type Code, LEFT, NONE, RIGHT, STEP } from '../program/tree.js';
import { FORBIDDEN, safeSteps } from './course.js';

/** A plain route that always goes to the nearest white pad. It wins any level that can be won. */
export function nearestPadTour(board: Board): Code {
  const ahead = safeSteps(board);
  const route: number[] = [];
  const missing = new Set(board.pads);
  const before = new Int32Array(ahead.length).fill(NONE);
  const commands = new Uint8Array(ahead.length);

  for (let origin = board.start; missing.size > 0;) {
    const queue = [origin];
    before[origin] = origin;
    let found = origin;
    for (found of queue) {
      if (missing.delete(found >> 2)) break;
      for (const command of [STEP, LEFT, RIGHT]) {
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
    origin = found;
  }
  return route;
}
