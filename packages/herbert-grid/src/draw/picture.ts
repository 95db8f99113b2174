import { herbertError } from '../error.js';
import type { Scene } from '../judge/robot.js';
import {
  cellAt,
  checkPosition,
  createLevel,
  HEADINGS,
  type Cell,
  type Level,
  type Pose,
  type Position,
} from '../level/level.js';
import { checkChoice, checkInteger } from '../validate.js';

/** One square as it is to be drawn. */
export interface Tile extends Position {
  readonly cell: Cell | 'pressed';
  /** The sides by which the trail enters or leaves: up 1, right 2, down 4, left 8. */
  sides: number;
}

const UPPER_SIDE = 1;
export const RIGHT_SIDE = 2;
export const LOWER_SIDE = 4;
const LEFT_SIDE = 8;

function sideTowards(from: Position, to: Position): number {
  if (to.y !== from.y) return to.y < from.y ? UPPER_SIDE : LOWER_SIDE;
  return to.x > from.x ? RIGHT_SIDE : LEFT_SIDE;
}

function checkScene(scene: Scene): void {
  const { robot, padsLeft, trail } = Object(scene) as Partial<Scene>;
  if (robot && Array.isArray(padsLeft) && Array.isArray(trail)) return;
  throw herbertError('invalid-argument', 'not-a-scene', {});
}

/** Lays a scene over its level, for the text and the SVG alike. */
export function layOutTiles(
  given: Level,
  scene?: Scene,
): { tiles: Tile[][]; robot: Pose; level: Level } {
  const level = createLevel(given);
  const { width, height } = level;
  if (scene !== undefined) checkScene(scene);
  const checkOnGrid = (square: Position): void => {
    const { x, y } = checkPosition(square);
    checkInteger(x, 0, width - 1, 'scene.x');
    checkInteger(y, 0, height - 1, 'scene.y');
  };
  const indexOf = (square: Position): number => {
    checkOnGrid(square);
    return square.y * width + square.x;
  };

  const padsLeft = scene && new Set(scene.padsLeft.map(indexOf));
  const tiles = level.rows.map((_, y) =>
    Array.from({ length: width }, (_, x): Tile => {
      const cell = cellAt(level, { x, y });
      return {
        x,
        y,
        cell: cell === 'white' && padsLeft && !padsLeft.has(y * width + x) ? 'pressed' : cell,
        sides: 0,
      };
    }),
  );
  const flat = tiles.flat();
  for (const { from, to } of scene?.trail ?? []) {
    flat[indexOf(from)].sides |= sideTowards(from, to);
    flat[indexOf(to)].sides |= sideTowards(to, from);
  }
  const robot = scene?.robot ?? level.start;
  checkOnGrid(robot);
  checkChoice(robot.heading, HEADINGS, 'scene.heading');
  return { tiles, robot, level };
}
