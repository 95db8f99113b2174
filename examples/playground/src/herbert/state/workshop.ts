// The level editor. Each stroke adds a version of one of the user's own levels.
import { createLevel, type Level, type Position } from '@kit/herbert-grid';
import { signal } from '@preact/signals';
import { reveal } from '../../shell/focus.js';
import { describeError, notify, offerTakeBack } from '../../shell/notices.js';
import { deleteThing } from '../../store/things.js';
import { drafts, ownLevels } from './formats.js';
import { painted, turned, type Tool } from './grids.js';
import { addLevel, importLevel, putLevel, puzzle, puzzleId, titleOf } from './library.js';
import { draftOn, isBlank, work } from './program.js';
import { openPuzzle } from './session.js';

export const tool = signal<Tool>('white');
/** Whether a finger paints as it moves. Otherwise it scrolls the page, and only a tap paints. */
export const swipePaints = signal(false);

/** The editor's own Undo and Redo, for the level on show. */
export const steps = signal<Record<'undo' | 'redo', readonly Level[]>>({ undo: [], redo: [] });
puzzleId.subscribe(() => (steps.value = { undo: [], redo: [] }));

const stepping = (from: 'undo' | 'redo', to: 'undo' | 'redo') => (): void => {
  const [{ id, level }, all] = [puzzle.value, steps.value];
  const target = all[from].at(-1);
  if (!target) return;
  steps.value = { ...all, [from]: all[from].slice(0, -1), [to]: [...all[to], level] };
  beginStroke();
  putLevel(id, target);
};
export const undo = stepping('undo', 'redo');
export const redo = stepping('redo', 'undo');

/** The level as the last change left it. The changes of one stroke make one version. */
let strokeEnd: Level | undefined;

export function beginStroke(): void {
  strokeEnd = undefined;
}

function continueStroke(change: (level: Level) => Level): void {
  const { id, level } = puzzle.value;
  try {
    const changed = change(level);
    if (changed === level) return;
    if (level !== strokeEnd) steps.value = { undo: [...steps.value.undo, level], redo: [] };
    putLevel(id, changed, level === strokeEnd ? 'extend' : 'add');
    strokeEnd = changed;
  } catch (error) {
    notify({ topic: 'workshop', text: describeError(error), until: puzzle });
  }
}

/** Makes one change, or tells why the package refuses it. `loss` names one that wipes squares. */
export function edit(change: (level: Level) => Level, loss?: string): void {
  const { id, level } = puzzle.value;
  const before = ownLevels.get(id);
  beginStroke();
  continueStroke(change);
  beginStroke();
  if (!loss || !before || puzzle.value.level === level) return;
  offerTakeBack(`${loss} “${titleOf(level)}”.`, () => {
    ownLevels.add(id, before.data);
  });
}

/** Typing is one stroke. */
export function retitle(title: string): void {
  continueStroke((level) => createLevel({ ...level, title: title || null }));
}

export function paint(squares: readonly Position[], used: Tool): void {
  continueStroke((level) => squares.reduce((next, square) => painted(next, square, used), level));
}

export function turnRobot(): void {
  edit(turned);
}

export function buildNewLevel(): void {
  const rows = Array<string>(25).fill('.'.repeat(25));
  openPuzzle(addLevel(createLevel({ rows, start: { x: 12, y: 12 }, title: 'My level' })), 'build');
  reveal('.stage');
}

/** A built-in level stays as it is: the editor gets a copy. */
export function buildOnThisLevel(): void {
  const { id, level, number } = puzzle.value;
  const copy = { ...level, title: `${titleOf(level)} (copy)` };
  const own = number ? importLevel(createLevel(copy)) : id;
  if (!isBlank.value && !draftOn(own).draft) drafts.add(own, work.value);
  openPuzzle(own, 'build');
}

/** Its programs stay, and come back with it. */
export function deleteLevel(): void {
  const { id, level } = puzzle.value;
  deleteThing(ownLevels, id, 'The Herbert level', `“${titleOf(level)}”`);
}
