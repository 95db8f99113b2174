import type { Command, Machine } from '@kit/h-lang';
import { HEADINGS, type Level, type Pose, type Position } from '../level/level.js';
import { Board, FLOOR, WALL, WHITE } from './board.js';
import type { Rules } from './rules.js';

/** A step from one square to the next. */
export interface Segment {
  readonly from: Position;
  readonly to: Position;
}

/** A moment of a run: all that a picture shows beyond the level itself. */
export interface Scene {
  readonly robot: Pose;
  /** The white pads that are not pressed, in reading order. */
  readonly padsLeft: readonly Position[];
  /** Each step taken so far, once however often, so the grid bounds its length and not the run. */
  readonly trail: readonly Segment[];
}

const STEP = 's'.charCodeAt(0);
const RIGHT = 'r'.charCodeAt(0);
/** Reads start small, for runs that end early, and grow, because long reads are faster. */
const FIRST_READ = 64;
const LARGEST_READ = 65_536;

/** The robot on its board, and what it has done there. */
export class Robot {
  steps = 0;
  /** The last command obeyed. */
  command: Command | null = null;
  pressed = 0;
  mostPressed = 0;
  grayHits = 0;
  /** The last gray pad stepped on, and when. */
  graySquare = 0;
  grayStep = 0;
  /** Why the robot has stopped for good, if it has. */
  ending: 'solved' | 'gray' | null = null;
  square: number;
  heading: number;
  /**
   * For each square, the round in which its pad was last pressed. Rounds count from 1, and each gray
   * hit starts a new one, which releases every pad without a pass over the board.
   */
  pressedInRound: Float64Array;
  /** For each square, a bit for each heading in which the robot has left it. */
  exitHeadings: Uint8Array;

  constructor(
    readonly level: Level,
    readonly rules: Rules,
    readonly board = new Board(level),
  ) {
    this.square = board.squareOf(level.start);
    this.heading = HEADINGS.indexOf(level.start.heading);
    this.pressedInRound = new Float64Array(board.cells.length);
    this.exitHeadings = new Uint8Array(board.cells.length);
  }

  clone(): Robot {
    const own = {
      pressedInRound: this.pressedInRound.slice(),
      exitHeadings: this.exitHeadings.slice(),
    };
    return Object.assign(new Robot(this.level, this.rules, this.board), this, own);
  }

  /** Obeys a machine until the robot or the machine stops, or `steps` reaches `lastStep`. */
  follow(machine: Machine, lastStep = Infinity): void {
    let buffer = new Uint8Array(0);
    while (this.ending === null && this.steps < lastStep && machine.status === 'running') {
      const size = Math.min(
        Math.max(FIRST_READ, buffer.length * 4),
        LARGEST_READ,
        lastStep - this.steps,
      );
      if (size !== buffer.length) buffer = new Uint8Array(size);
      this.#obey(buffer, machine.read(buffer));
    }
  }

  /** Obeys the commands that a debugger's step gave. */
  obeyAll(commands: readonly Command[]): void {
    this.#obey(
      Uint8Array.from(commands, (command) => command.charCodeAt(0)),
      commands.length,
    );
  }

  #obey(commands: Uint8Array, count: number): void {
    const { cells, strides, pads } = this.board;
    const { pressedInRound, exitHeadings } = this;
    let { square, heading } = this;
    let done = 0;
    while (done < count) {
      const command = commands[done++];
      if (command !== STEP) {
        // Three right turns make a left one.
        heading = (heading + (command === RIGHT ? 1 : 3)) & 3;
        continue;
      }
      const next = square + strides[heading];
      const cell = cells[next];
      if (cell === WALL) continue;
      exitHeadings[square] |= 1 << heading;
      square = next;
      if (cell === FLOOR) continue;
      if (cell === WHITE) {
        if (pressedInRound[square] > this.grayHits) continue;
        pressedInRound[square] = this.grayHits + 1;
        this.pressed++;
        this.mostPressed = Math.max(this.mostPressed, this.pressed);
        if (this.pressed < pads.length) continue;
        this.ending = 'solved';
        break;
      }
      this.graySquare = square;
      this.grayStep = this.steps + done;
      this.grayHits++;
      if (this.rules === 'strict') {
        this.ending = 'gray';
        break;
      }
      this.pressed = 0;
    }
    this.square = square;
    this.heading = heading;
    this.steps += done;
    if (done > 0) this.command = String.fromCharCode(commands[done - 1]) as Command;
  }

  get pose(): Pose {
    return { ...this.board.positionOf(this.square), heading: HEADINGS[this.heading] };
  }

  get padsLeft(): Position[] {
    // Under strict rules a gray pad releases nothing.
    const releases = this.rules === 'strict' ? 0 : this.grayHits;
    const left = this.board.pads.filter((square) => this.pressedInRound[square] <= releases);
    return left.map((square) => this.board.positionOf(square));
  }

  get trail(): Segment[] {
    const { board } = this;
    const trail: Segment[] = [];
    this.exitHeadings.forEach((exitHeadings, square) => {
      for (let heading = 0; heading < HEADINGS.length; heading++) {
        if (exitHeadings & (1 << heading)) {
          trail.push({
            from: board.positionOf(square),
            to: board.positionOf(square + board.strides[heading]),
          });
        }
      }
    });
    return trail;
  }
}
