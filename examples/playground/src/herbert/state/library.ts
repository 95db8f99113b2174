// The levels on offer: the built-in pack, then the user's own.
import { computed } from '@preact/signals';
import { compile } from '@kit/h-lang';
import type { Level } from '@kit/herbert-grid';
import { listLevels } from '@kit/herbert-grid/levels';
import * as v from 'valibot';
import { versioned } from '../../shell/codec.js';
import { stored } from '../../shell/storage.js';
import { levelSchema } from './schemas.js';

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

export const ownPuzzles = stored<readonly Puzzle[]>({
  key: 'kit/herbert-levels',
  label: 'Herbert levels',
  codec: versioned<readonly Puzzle[]>(
    'kit/herbert-levels',
    1,
    v.array(v.object({ id: v.pipe(v.string(), v.startsWith('own-')), level: levelSchema })),
  ),
  initial: [],
});

export const puzzles = computed(() => [...pack, ...ownPuzzles.value]);

export function titleOf({ title }: Level): string {
  return title?.trim() || 'Untitled level';
}

/** Adds a level to the user's own, and gives its id. */
export function addLevel(level: Level): string {
  const id = `own-${crypto.getRandomValues(new Uint32Array(2)).join('-')}`;
  ownPuzzles.value = [...ownPuzzles.value, { id, level }];
  return id;
}

/** As `addLevel`, but a level that is there already is not added again. */
export function importLevel(level: Level): string {
  const text = JSON.stringify(level);
  return ownPuzzles.value.find((own) => JSON.stringify(own.level) === text)?.id ?? addLevel(level);
}

export function replaceLevel(id: string, level: Level): void {
  ownPuzzles.value = ownPuzzles.value.map((own) => (own.id === id ? { id, level } : own));
}

export function removeLevel(id: string): void {
  ownPuzzles.value = ownPuzzles.value.filter((own) => own.id !== id);
}
