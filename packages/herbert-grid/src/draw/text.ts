import type { Scene } from '../judge/robot.js';
import { HEADINGS, type Cell, type Level } from '../level/level.js';
import { assertArgument, checkOptions } from '../validate.js';
import { layOutTiles, RIGHT_SIDE, type Tile } from './picture.js';

/** What a piece of a text picture shows. */
export type Ink = Cell | 'pressed' | 'trail' | 'robot';

/** How to draw a level as text. */
export interface TextOptions {
  /** A moment of a run, such as a `Trace`. Default: the start. */
  readonly scene?: Scene;
  /** Colours a piece. Default: no colour; the shapes alone tell everything apart. */
  readonly paint?: (text: string, ink: Ink) => string;
}

const GLYPHS = { floor: '·', white: '○', pressed: '●', gray: '×', wall: '██' };
/** The box-drawing character for each value of `Tile.sides`. */
const TRAILS = ' ╵╶└╷│┌├╴┘─┴┐┤┬┼';
const ROBOTS = '▲►▼◄';

/** Draws a level, and a run on it, in lines of text with two columns to a square. */
export function drawText(level: Level, options: TextOptions = {}): string {
  checkOptions(options, ['scene', 'paint']);
  const { scene, paint = (text: string) => text } = options;
  assertArgument(
    typeof paint === 'function' && typeof paint(GLYPHS.floor, 'floor') === 'string',
    'paint must be a function that returns a string.',
  );
  const { tiles, robot } = layOutTiles(level, scene);

  function drawTile({ x, y, cell, sides }: Tile): string {
    if (cell === 'wall') return paint(GLYPHS.wall, cell);
    const link = sides & RIGHT_SIDE ? paint('─', 'trail') : ' ';
    if (x === robot.x && y === robot.y)
      return paint(ROBOTS[HEADINGS.indexOf(robot.heading)], 'robot') + link;
    return (
      (cell === 'floor' && sides ? paint(TRAILS[sides], 'trail') : paint(GLYPHS[cell], cell)) + link
    );
  }

  return tiles.map((row) => row.map(drawTile).join('').trimEnd()).join('\n');
}
