// The levels on offer, the built-in pack and then the user's own, and the one on show.
import { computed } from '@preact/signals';
import { compile } from '@kit/h-lang';
import type { Level } from '@kit/herbert-grid';
import { listLevels } from '@kit/herbert-grid/levels';
import { stored } from '../../shell/storage.js';
import { levelsCodec, type OwnLevel } from './formats.js';
import { isSamePuzzle } from './grids.js';
import { openedId, wantsToBuild } from './session.js';

export interface Puzzle {
  readonly id: string;
  readonly level: Level;
  /** What only a built-in level has. `par` is the size of its `solution`. */
  readonly builtIn?: {
    readonly number: number;
    readonly hint: string;
    readonly solution: string;
    readonly par: number;
  };
}

export const pack: readonly Puzzle[] = listLevels().map((level, index) => {
  const { id, hint, solution } = level;
  return {
    id,
    level,
    builtIn: { number: index + 1, hint, solution, par: compile(solution).bytes },
  };
});

export function titleOf({ title }: Level): string {
  return title?.trim() || 'Untitled level';
}

function describeChange(...lists: (readonly OwnLevel[])[]): string | undefined {
  const [before, after] = lists.map((list) => list.find(({ id }) => id === openedId.value));
  if (JSON.stringify(before) === JSON.stringify(after)) return undefined;
  if (after) return `Another tab changed “${titleOf(after.level)}”. This tab now shows the same.`;
  return before && `Another tab deleted “${titleOf(before.level)}”. Undo there brings it back.`;
}

export const ownPuzzles = stored({
  key: 'kit/herbert-levels',
  label: 'Herbert levels',
  codec: levelsCodec,
  initial: [],
  announce: describeChange,
});

export const puzzles = computed<readonly Puzzle[]>(() => [...pack, ...ownPuzzles.value]);

export function findPuzzle(id: string): Puzzle | undefined {
  return puzzles.value.find((each) => each.id === id);
}

export const puzzle = computed(() => findPuzzle(openedId.value) ?? pack[0]);
export const puzzleId = computed(() => puzzle.value.id);
export const isBuilding = computed(() => wantsToBuild.value && !puzzle.value.builtIn);

export function neighbour(offset: 1 | -1): string | undefined {
  const index = puzzles.value.indexOf(puzzle.value) + offset;
  return index < 0 ? undefined : puzzles.value.at(index)?.id;
}

/** Replaces one of the user's own levels, or adds it if there is none with that id. */
export function putLevel(own: OwnLevel): void {
  const all = ownPuzzles.value;
  const index = all.findIndex(({ id }) => id === own.id);
  ownPuzzles.value = index < 0 ? [...all, own] : all.with(index, own);
}

/** Adds a level to the user's own, and gives its id. */
export function addLevel(level: Level): string {
  const id = `own-${crypto.getRandomValues(new Uint32Array(2)).join('-')}`;
  putLevel({ id, level });
  return id;
}

/** The user's own level that differs from this one in its title at the most. */
export function findTwin(level: Level): OwnLevel | undefined {
  return ownPuzzles.value.find((own) => isSamePuzzle(own.level, level));
}

/** As `addLevel`, but a level that is there already is not added again. */
export function importLevel(level: Level): string {
  return findTwin(level)?.id ?? addLevel(level);
}

export function removeLevel(id: string): void {
  ownPuzzles.value = ownPuzzles.value.filter((own) => own.id !== id);
}
