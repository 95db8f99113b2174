import { type Board, FORBIDDEN, move, safeSteps } from './board.js';
import { NONE, RIGHT, STEP } from '../program/tree.js';

export interface TourOptions {
  /** Stop soon after this many commands. */
  readonly maxCommands?: number;
  /** Whether to pass over the nearest pad, for now. */
  readonly skips?: (isAhead: boolean) => boolean;
}

/** Plain routes that always go to the nearest white pad. A whole one wins any level that can be won. */
export class Tours {
  /** States looked at by the last tour. */
  work = 0;
  private readonly ahead: Int32Array;
  private readonly before: Int32Array;
  private readonly commands: Uint8Array;

  constructor(private readonly board: Board) {
    this.ahead = safeSteps(board);
    this.before = new Int32Array(this.ahead.length).fill(NONE);
    this.commands = new Uint8Array(this.ahead.length);
  }

  walk({ maxCommands = Infinity, skips }: TourOptions = {}): number[] {
    const { ahead, before, commands } = this;
    const { tiles, pads, start } = this.board;
    const route: number[] = [];
    const pressed = new Set<number>();
    this.work = 0;

    for (let origin = start; pressed.size < pads.length && route.length < maxCommands;) {
      const queue = [origin];
      before[origin] = origin;
      let found = origin;
      for (found of queue) {
        const isWanted = tiles[found >> 2] === 'white' && !pressed.has(found >> 2);
        if (isWanted && !skips?.(found === ahead[origin])) break;
        for (let command = STEP; command <= RIGHT; command++) {
          const next = move(ahead, found, command);
          if (next === FORBIDDEN || before[next] !== NONE) continue;
          before[next] = found;
          commands[next] = command;
          queue.push(next);
        }
      }
      const way: number[] = [];
      for (let state = found; state !== origin; state = before[state]) {
        way.push(commands[state]);
        if (tiles[state >> 2] === 'white') pressed.add(state >> 2);
      }
      for (const command of way.reverse()) route.push(command);
      for (const state of queue) before[state] = NONE;
      this.work += queue.length;
      origin = found;
    }
    return route;
  }
}
