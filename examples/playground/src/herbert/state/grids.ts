// Compares levels, and makes the changed copies that the level editor asks for.
import type { Program } from '@kit/h-lang';
import { cellAt, createLevel, levelFromProgram, withCell } from '@kit/herbert-grid';
import type { Level, Position } from '@kit/herbert-grid';

/** In the order of their keys, 1 to 5. */
export const TOOLS = {
  white: 'White pad',
  gray: 'Gray pad',
  wall: 'Wall',
  robot: 'Robot',
  floor: 'Floor',
};
export type Tool = keyof typeof TOOLS;

/** What a level that states no points is worth. */
export const DEFAULT_POINTS = 1000;

const CLOCKWISE = { up: 'right', right: 'down', down: 'left', left: 'up' } as const;

const fingerprints = new WeakMap<Level, number>();

/** FNV-1a of all that decides whether a program wins. */
export function fingerprint(level: Level): number {
  let hash = fingerprints.get(level);
  if (hash !== undefined) return hash;
  const { rows, start } = level;
  hash = 0x811c9dc5;
  for (const character of [...rows, start.x, start.y, start.heading].join()) {
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193) >>> 0;
  }
  fingerprints.set(level, hash);
  return hash;
}

export function isSamePuzzle(a: Level, b: Level): boolean {
  const factsOf = ({ rows, start, byteLimit, points }: Level): string =>
    [...rows, start.x, start.y, start.heading, byteLimit, points ?? DEFAULT_POINTS].join();
  return fingerprint(a) === fingerprint(b) && factsOf(a) === factsOf(b);
}

export function isRobotAt({ start }: Level, { x, y }: Position): boolean {
  return start.x === x && start.y === y;
}

export function painted(level: Level, square: Position, tool: Tool): Level {
  if (isRobotAt(level, square)) return level;
  if (tool !== 'robot')
    return cellAt(level, square) === tool ? level : withCell(level, square, tool);
  return createLevel({ ...withCell(level, square, 'floor'), start: { ...level.start, ...square } });
}

export function turned({ start, ...level }: Level): Level {
  return createLevel({ ...level, start: { ...start, heading: CLOCKWISE[start.heading] } });
}

/** Grows or cuts at the right and the bottom. A robot that would be cut off moves in. */
export function resized(level: Level, width: number, height: number): Level {
  const x = Math.min(level.start.x, width - 1);
  const y = Math.min(level.start.y, height - 1);
  const rows = Array.from({ length: height }, (_, index) => {
    const row = (level.rows.at(index) ?? '').slice(0, width).padEnd(width, '.');
    return index === y ? `${row.slice(0, x)}.${row.slice(x + 1)}` : row;
  });
  return createLevel({ ...level, rows, start: { ...level.start, x, y } });
}

export function cleared(level: Level): Level {
  return createLevel({ ...level, rows: level.rows.map(() => '.'.repeat(level.width)) });
}

/** With pads along a program's path. Its size becomes the byte limit only if there was none. */
export function drawnBy(level: Level, program: Program): Level {
  const drawn = levelFromProgram(program, { width: level.width, height: level.height });
  const { rows, start } = drawn;
  return createLevel({ ...level, rows, start, byteLimit: level.byteLimit ?? drawn.byteLimit });
}
