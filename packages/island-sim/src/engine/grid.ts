import type { IslandConfig } from '../config/config.js';
import { quote } from '../error.js';
import { RIVER } from '../model/terrain.js';
import { DIRECTIONS, type Direction } from '../model/turn.js';

/** Clockwise from north. */
const EIGHT_DIRECTIONS: readonly Direction[] = Object.freeze([
  'north',
  'north-east',
  'east',
  'south-east',
  'south',
  'south-west',
  'west',
  'north-west',
]);
/** The step in x and in y of each of the eight. */
const STEP_X = [0, 1, 1, 1, 0, -1, -1, -1];
const STEP_Y = [-1, -1, 0, 1, 1, 1, 0, -1];

/** What `Grid.walk` returns for a walk that cannot be made. */
export const BLOCKED = -1;

/** A direction's place among the eight, or -1. A switch is several times as fast as `indexOf`. */
function compassPoint(direction: Direction): number {
  switch (direction) {
    case 'north':
      return 0;
    case 'east':
      return 2;
    case 'south':
      return 4;
    case 'west':
      return 6;
    default:
      return EIGHT_DIRECTIONS.indexOf(direction);
  }
}

/** The island's shape: which cells are adjacent, and where a walk ends. Cells count in reading order. */
export class Grid {
  readonly width: number;
  readonly height: number;
  readonly wrap: boolean;
  readonly directions: readonly Direction[];
  /** How far apart in reading order two adjacent cells can be, unless they lie across the poles. */
  readonly sight: number;

  constructor(
    { width, height, wrap, neighbours }: IslandConfig,
    readonly terrain: Uint8Array,
  ) {
    this.width = width;
    this.height = height;
    this.wrap = wrap;
    this.directions = neighbours === 8 ? EIGHT_DIRECTIONS : DIRECTIONS;
    this.sight = neighbours === 8 ? 2 * width : width;
  }

  /** The column and row of a cell. */
  placeOf(cell: number): { x: number; y: number } {
    return { x: cell % this.width, y: Math.floor(cell / this.width) };
  }

  /**
   * The cell that a straight walk ends in, or `BLOCKED` if the sea or a river is in the way. A
   * blocked walk is dropped, not cut short: cutting it would pile animals up along the shore.
   */
  walk(from: number, direction: Direction, distance: number, crossesRivers: boolean): number {
    const { width, height, terrain } = this;
    const point = compassPoint(direction);
    if (point < 0 || (point % 2 === 1 && this.directions.length === 4)) this.refuse(direction);
    let y = (from / width) | 0;
    let x = from - y * width;
    for (let left = distance; left > 0; left--) {
      x += STEP_X[point];
      y += STEP_Y[point];
      if (x < 0 || x >= width || y < 0 || y >= height) {
        if (!this.wrap) return BLOCKED;
        x = (x + width) % width;
        y = (y + height) % height;
      }
      if (!crossesRivers && terrain[y * width + x] === RIVER) return BLOCKED;
    }
    return y * width + x;
  }

  private refuse(direction: string): never {
    const choices = `${this.directions.slice(0, -1).join(', ')} or ${String(this.directions.at(-1))}`;
    throw new TypeError(`${quote(direction)} is no direction: use ${choices}`);
  }
}
