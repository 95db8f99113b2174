// The levels on offer, the built-in pack and then the user's own, and the one on show.
import { computed } from '@preact/signals';
import { compile } from '@kit/h-lang';
import type { Level } from '@kit/herbert-grid';
import { listLevels } from '@kit/herbert-grid/levels';
import { drawId } from '../../store/records.js';
import { ownLevels } from './formats.js';
import { isSamePuzzle } from './grids.js';
import { openedId, wantsToBuild } from './session.js';

export interface Puzzle {
  readonly id: string;
  readonly level: Level;
  /** Only a built-in level has a number. */
  readonly number?: number;
  readonly hint?: string;
  readonly solution?: string;
  /** The size of `solution`. */
  readonly par?: number;
}

export const pack: readonly Puzzle[] = listLevels().map((level, index) => {
  const { id, hint, solution } = level;
  return { id, level, number: index + 1, hint, solution, par: compile(solution).bytes };
});

export function titleOf({ title }: Level): string {
  return title?.trim() || 'Untitled level';
}

export const ownPuzzles = computed((): Puzzle[] =>
  ownLevels.all.value
    .toSorted((a, b) => a.data.order - b.data.order)
    .map(({ key, data }) => ({ id: key, level: data.level })),
);

export const puzzles = computed<readonly Puzzle[]>(() => [...pack, ...ownPuzzles.value]);

export function findPuzzle(id: string): Puzzle | undefined {
  return puzzles.value.find((each) => each.id === id);
}

export const puzzle = computed(() => findPuzzle(openedId.value) ?? pack[0]);
export const puzzleId = computed(() => puzzle.value.id);
export const isBuilding = computed(() => wantsToBuild.value && !puzzle.value.number);

export function neighbour(offset: 1 | -1): string | undefined {
  const index = puzzles.value.indexOf(puzzle.value) + offset;
  return index < 0 ? undefined : puzzles.value.at(index)?.id;
}

/** Saves another version of one of the user's own levels. */
export function putLevel(id: string, level: Level, how: 'add' | 'extend' = 'add'): void {
  ownLevels[how](id, { order: Date.now(), ...ownLevels.get(id)?.data, level });
}

/** Adds a level to the user's own, and gives its id. */
export function addLevel(level: Level): string {
  const id = `own-${drawId()}`;
  putLevel(id, level);
  return id;
}

/** The user's own level that differs from this one in its title at the most. */
export function findTwin(level: Level): Puzzle | undefined {
  return ownPuzzles.value.find((own) => isSamePuzzle(own.level, level));
}

/** As `addLevel`, but a level that is there already is not added again. */
export function importLevel(level: Level): string {
  return findTwin(level)?.id ?? addLevel(level);
}
