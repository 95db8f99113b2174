// The level editor. It changes one of the user's own levels in place, so there is nothing to save.
import { batch, signal } from '@preact/signals';
import { createLevel, type Level, type Position } from '@kit/herbert-grid';
import * as v from 'valibot';
import { reveal } from '../../shell/focus.js';
import { describeError, notify } from '../../shell/notices.js';
import { undoable } from '../../shell/undo.js';
import { ownLevelSchema, workSchema } from './formats.js';
import { painted, turned, type Tool } from './grids.js';
import {
  addLevel,
  findPuzzle,
  importLevel,
  puzzle,
  putLevel,
  removeLevel,
  titleOf,
} from './library.js';
import { borrowed, draft } from './program.js';
import { forgetWork, updateWork, workOn } from './progress.js';
import { openPuzzle } from './session.js';

export const tool = signal<Tool>('white');
/** Whether a finger paints as it moves. Otherwise it scrolls the page, and only a tap paints. */
export const swipePaints = signal(false);

const keepLevel = undoable('level', ownLevelSchema, ({ id, level }) => {
  const replaced = findPuzzle(id)?.level;
  putLevel({ id, level });
  openPuzzle(id, 'build');
  return replaced && { id, level: replaced };
});

const keepDeleted = undoable(
  'deleted-level',
  v.object({ ...ownLevelSchema.entries, work: workSchema }),
  ({ id, level, work }) => {
    batch(() => {
      putLevel({ id, level });
      updateWork(id, work);
      openPuzzle(id, 'build');
    });
  },
);

/** The level as the last change left it. The changes of one stroke are undone together. */
let strokeEnd: Level | undefined;

export function beginStroke(): void {
  strokeEnd = undefined;
}

function continueStroke(name: string, change: (level: Level) => Level): void {
  const { id, level } = puzzle.value;
  try {
    const changed = change(level);
    if (changed === level) return;
    if (level !== strokeEnd) keepLevel(name, { id, level });
    strokeEnd = changed;
    putLevel({ id, level: changed });
  } catch (error) {
    notify({ topic: 'workshop', text: describeError(error), until: puzzle });
  }
}

/** Makes one change that can be undone. If the package refuses it, the user is told why. */
export function edit(name: string, change: (level: Level) => Level): void {
  beginStroke();
  continueStroke(name, change);
  beginStroke();
}

/** Typing is one stroke. */
export function retitle(title: string): void {
  continueStroke('Change the title', (level) => createLevel({ ...level, title: title || null }));
}

export function paint(squares: readonly Position[], used: Tool): void {
  continueStroke('Paint', (level) =>
    squares.reduce((next, square) => painted(next, square, used), level),
  );
}

export function turnRobot(): void {
  edit('Turn the robot', turned);
}

export function buildNewLevel(): void {
  const rows = Array<string>(25).fill('.'.repeat(25));
  openPuzzle(addLevel(createLevel({ rows, start: { x: 12, y: 12 }, title: 'My level' })), 'build');
  reveal('.stage');
}

/** A built-in level stays as it is: the editor gets a copy. */
export function buildOnThisLevel(): void {
  const { id, level, builtIn } = puzzle.value;
  const copy = (): Level => createLevel({ ...level, title: `${titleOf(level)} (copy)` });
  const own = builtIn ? importLevel(copy()) : id;
  if (!workOn(own).draft) updateWork(own, { draft: draft.value, borrowed: borrowed.value });
  openPuzzle(own, 'build');
}

/** Deletes one of the user's own levels with its programs, unless it has gone already. */
export function deleteLevel(id: string): void {
  const level = findPuzzle(id)?.level;
  if (!level) return;
  keepDeleted(`Delete “${titleOf(level)}”`, { id, level, work: workOn(id) });
  batch(() => {
    removeLevel(id);
    forgetWork(id);
  });
  reveal('.undo-bar');
}
