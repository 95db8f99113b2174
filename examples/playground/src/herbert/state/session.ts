// Where the user is. Each tab has its own place, and a new one starts where the last was left.
import { batch, computed, effect, signal } from '@preact/signals';
import * as v from 'valibot';
import { versioned } from '../../shell/codec.js';
import { stored } from '../../shell/storage.js';
import { pack, puzzles } from './library.js';
import { countSchema, rulesSchema } from './schemas.js';

/** Steps a second. */
export const SPEEDS = [1, 2, 4, 8, 15, 30, 60, 200, 1000, 5000, 50_000] as const;

const saved = stored({
  key: 'kit/herbert-session',
  label: 'place in Herbert',
  codec: versioned(
    'kit/herbert-session',
    1,
    v.object({
      level: v.string(),
      rules: rulesSchema,
      speed: v.picklist(SPEEDS),
      step: countSchema,
      building: v.boolean(),
    }),
  ),
  initial: { level: pack[0].id, rules: 'strict', speed: 8, step: 0, building: false },
});

const last = saved.peek();
const levelId = signal(last.level);
const wantsToBuild = signal(last.building);

export const rules = signal(last.rules);
export const speed = signal(last.speed);
/** How far into the run the board is. */
export const step = signal(last.step);
export const isPlaying = signal(false);

export const puzzle = computed(
  () => puzzles.value.find(({ id }) => id === levelId.value) ?? pack[0],
);
export const isBuilding = computed(() => wantsToBuild.value && !puzzle.value.builtIn);

export function openPuzzle(id: string, mode: 'play' | 'build' = 'play'): void {
  batch(() => {
    levelId.value = id;
    wantsToBuild.value = mode === 'build';
  });
}

export function neighbour(offset: 1 | -1): string | undefined {
  const index = puzzles.value.indexOf(puzzle.value) + offset;
  return index < 0 ? undefined : puzzles.value.at(index)?.id;
}

function save(): void {
  saved.value = {
    level: levelId.value,
    rules: rules.value,
    speed: speed.value,
    // A running program would write on every frame.
    step: isPlaying.value ? step.peek() : step.value,
    building: wantsToBuild.value,
  };
}

effect(save);
addEventListener('pagehide', () => {
  isPlaying.value = false;
  save();
});
