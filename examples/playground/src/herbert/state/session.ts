// Where the user is. Each tab has its own place, and a new one starts where the last was left.
import { listLevels } from '@kit/herbert-grid/levels';
import { batch, effect, signal } from '@preact/signals';
import * as v from 'valibot';
import { versioned } from '../../shell/codec.js';
import { settingFields } from '../../shell/setting.js';
import { countSchema, rulesSchema } from './schemas.js';

/** Steps a second. */
export const SPEEDS = [1, 2, 4, 8, 15, 30, 60, 200, 1000, 5000, 50_000] as const;

const place = settingFields({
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
  initial: { level: listLevels()[0].id, rules: 'strict', speed: 8, step: 0, building: false },
});

/** `openedId` names the level that was last opened, which may have been deleted since. */
export const { level: openedId, building: wantsToBuild, rules, speed } = place;
/** How far into the run the board is. */
export const step = signal(place.step.peek());
export const isPlaying = signal(false);

export function openPuzzle(id: string, mode: 'play' | 'build' = 'play'): void {
  batch(() => {
    openedId.value = id;
    wantsToBuild.value = mode === 'build';
  });
}

effect(() => {
  // A running program would write on every frame.
  if (!isPlaying.value) place.step.value = step.value;
});
addEventListener('pagehide', () => (isPlaying.value = false));
