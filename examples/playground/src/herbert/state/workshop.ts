// The level editor. It changes one of the user's own levels in place, so there is nothing to save.
import { batch, computed, signal } from '@preact/signals';
import {
  cellAt,
  createLevel,
  withCell,
  type Cell,
  type Heading,
  type Level,
  type Position,
} from '@kit/herbert-grid';
import { describeError, dismiss, notify } from '../../shell/notices.js';
import { addLevel, importLevel, removeLevel, replaceLevel, titleOf } from './library.js';
import { draft } from './program.js';
import { forgetWork, updateWork, workOn } from './progress.js';
import { openPuzzle, puzzle } from './session.js';

const MAX_UNDO = 200;
const CLOCKWISE: Record<Heading, Heading> = {
  up: 'right',
  right: 'down',
  down: 'left',
  left: 'up',
};

export type Tool = Cell | 'robot';

export const tool = signal<Tool>('white');
export const past = signal<readonly Level[]>([]);
export const future = signal<readonly Level[]>([]);

computed(() => puzzle.value.id).subscribe(() => {
  past.value = [];
  future.value = [];
});

/** The level as the last undo step left it. The changes of one stroke share a step. */
let strokeEnd: Level | undefined;

export function beginStroke(): void {
  strokeEnd = undefined;
}

function continueStroke(change: (level: Level) => Level): void {
  const { id, level } = puzzle.value;
  try {
    const changed = change(level);
    dismiss('workshop');
    if (changed === level) return;
    batch(() => {
      if (level !== strokeEnd) past.value = [...past.value.slice(1 - MAX_UNDO), level];
      future.value = [];
      strokeEnd = changed;
      replaceLevel(id, changed);
    });
  } catch (error) {
    notify({ topic: 'workshop', text: describeError(error) });
  }
}

/** Makes one change that can be undone. If the package refuses it, the user is told why. */
export function edit(change: (level: Level) => Level): void {
  beginStroke();
  continueStroke(change);
}

/** Typing is one stroke. */
export function retitle(title: string): void {
  continueStroke((level) => createLevel({ ...level, title: title || null }));
}

export function isRobotAt({ start }: Level, { x, y }: Position): boolean {
  return start.x === x && start.y === y;
}

function withTool(level: Level, square: Position, used: Tool): Level {
  if (isRobotAt(level, square)) return level;
  if (used !== 'robot')
    return cellAt(level, square) === used ? level : withCell(level, square, used);
  return createLevel({ ...withCell(level, square, 'floor'), start: { ...level.start, ...square } });
}

export function paint(squares: readonly Position[], used: Tool): void {
  continueStroke((level) => squares.reduce((next, square) => withTool(next, square, used), level));
}

export function turnRobot(): void {
  edit(({ start, ...level }) =>
    createLevel({ ...level, start: { ...start, heading: CLOCKWISE[start.heading] } }),
  );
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

function travel(from: typeof past, to: typeof past): void {
  const target = from.value.at(-1);
  if (!target) return;
  const { id, level } = puzzle.value;
  beginStroke();
  batch(() => {
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, level];
    replaceLevel(id, target);
  });
}

export function undo(): void {
  travel(past, future);
}

export function redo(): void {
  travel(future, past);
}

export function buildNewLevel(): void {
  const rows = Array<string>(25).fill('.'.repeat(25));
  openPuzzle(addLevel(createLevel({ rows, start: { x: 12, y: 12 }, title: 'My level' })), 'build');
}

/** A built-in level stays as it is: the editor gets a copy. */
export function buildOnThisLevel(): void {
  const { id, level, builtIn } = puzzle.value;
  const copy = (): Level => createLevel({ ...level, title: `${titleOf(level)} (copy)` });
  const own = builtIn ? importLevel(copy()) : id;
  if (!workOn(own).draft) updateWork(own, { draft: draft.value });
  openPuzzle(own, 'build');
}

export function deleteThisLevel(): void {
  const { id } = puzzle.value;
  batch(() => {
    removeLevel(id);
    forgetWork(id);
  });
}
