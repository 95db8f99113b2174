import { levelFromProgram, type PathOptions } from '../level/from-program.js';
import { createLevel, DEFAULT_POINTS, type Level } from '../level/level.js';

export const SIDE = 25;

/** A built-in or generated level, which has every field and can be won under all three sets of rules. */
export interface PackLevel extends Level {
  readonly id: string;
  readonly title: string;
  readonly byteLimit: number;
  readonly hint: string;
  readonly solution: string;
}

/** A level as its author writes it down. */
export interface LevelDefinition extends Pick<
  PackLevel,
  'id' | 'title' | 'byteLimit' | 'hint' | 'solution'
> {
  /**
   * How to draw the solution's path. Or rows of `.o*x` with a `u` for the robot, parted by white space,
   * which go in the middle of the grid.
   */
  readonly picture: PathOptions | string;
}

function readPicture(picture: string): Level {
  const lines = picture.trim().split(/\s+/);
  const top = Math.floor((SIDE - lines.length) / 2);
  const margin = '.'.repeat(Math.floor((SIDE - lines[0].length) / 2));
  const rows = Array.from({ length: SIDE }, (_, y) =>
    (margin + (lines[y - top] ?? '')).padEnd(SIDE, '.'),
  );
  const y = rows.findIndex((row) => row.includes('u'));
  const start = { x: rows[y].indexOf('u'), y };
  return createLevel({ rows: rows.with(y, rows[y].replace('u', '.')), start });
}

export function buildLevel({ picture, ...facts }: LevelDefinition): PackLevel {
  const level =
    typeof picture === 'string' ? readPicture(picture) : levelFromProgram(facts.solution, picture);
  return { ...level, points: DEFAULT_POINTS, ...facts };
}
