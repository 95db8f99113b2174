// The levels on offer, the built-in pack and then the user's own, and the one on show.
import { batch, computed } from '@preact/signals';
import { parseProgram } from '@kit/h-lang';
import { createLevel, type Level } from '@kit/herbert-grid';
import { listLevels } from '@kit/herbert-grid/levels';
import { drawId } from '../../store/records.js';
import { ownLevels } from './formats.js';
import { fingerprint, isSamePuzzle } from './grids.js';
import { openedId, wantsToBuild } from './session.js';

export interface Puzzle {
  readonly id: string;
  readonly level: Level;
  /** Only a built-in level has a number. */
  readonly number?: number;
  readonly hint?: string;
  readonly solution?: string;
  /** The name of the pack that one of the user's own came in. */
  readonly pack?: string;
}

/** Takes the hint and the solution out of a level, so that no link or file gives them away. */
function split({ hint, solution, ...whole }: Level): Omit<Puzzle, 'id'> {
  const { rows, start, byteLimit, points, title, id } = whole;
  const level = createLevel({ rows, start, byteLimit, points, title: title ?? id });
  return { level, hint, solution };
}

export const pack: readonly Puzzle[] = listLevels().map((level, index) => ({
  ...split(level),
  id: level.id,
  number: index + 1,
}));

/** The size of a level's own solution, if it has one. */
export function parOf({ solution }: Puzzle): number | undefined {
  return solution ? parseProgram(solution).bytes : undefined;
}

export function titleOf({ title }: Level): string {
  return title?.trim() || 'Untitled level';
}

export const ownPuzzles = computed((): Puzzle[] =>
  ownLevels.all.value
    .toSorted((a, b) => a.data.order - b.data.order)
    .map(({ key, data }) => ({ ...data, id: key })),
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
  const old = ownLevels.get(id)?.data;
  const solution = old && fingerprint(old.level) === fingerprint(level) ? old.solution : undefined;
  ownLevels[how](id, { order: Date.now(), ...old, level, solution });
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

/** Adds those of a pack's levels that are not there already, and gives the id of each. */
export function importPack(levels: readonly Level[], name: string): string[] {
  const [twins, now] = [levels.map(findTwin), Date.now()];
  return batch(() =>
    levels.map((level, index) => {
      const id = twins[index]?.id ?? `own-${drawId()}`;
      if (!twins[index])
        ownLevels.add(id, { ...split(level), pack: name, order: now + index / levels.length });
      return id;
    }),
  );
}
