import type { Scene } from '../judge/robot.js';
import {
  cellAt,
  createLevel,
  HEADINGS,
  type Cell,
  type Level,
  type Pose,
  type Position,
} from '../level/level.js';
import { assertArgument } from '../validate.js';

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

function isSceneOf({ rows, width }: Level, scene: Scene): boolean {
  const { robot, padsLeft, trail } = Object(scene) as Partial<Scene>;
  if (!robot || !padsLeft || !trail || !HEADINGS.includes(robot.heading)) return false;
  const squares = [robot, ...padsLeft, ...trail.flatMap(({ from, to }) => [from, to])];
  return squares.every(({ x, y }) => y in rows && Number.isInteger(x) && x >= 0 && x < width);
}

/** Lays a scene over its level, for the text and the SVG alike. */
export function layOutTiles(
  given: Level,
  scene?: Scene,
): { tiles: Tile[][]; robot: Pose; level: Level } {
  const level = createLevel(given);
  assertArgument(
    scene === undefined || isSceneOf(level, scene),
    'A scene must come from trace() or a replay of the same level.',
  );
  const { width } = level;
  const indexOf = ({ x, y }: Position): number => y * width + x;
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
  return { tiles, robot: scene?.robot ?? level.start, level };
}
