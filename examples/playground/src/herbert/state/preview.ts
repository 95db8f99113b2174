// The whole run, worked out as the program is typed.
import { computed, effect, signal } from '@preact/signals';
import type { Preview } from '../workers/run.worker.js';
import { isBlank } from './program.js';
import { recordWin } from './progress.js';
import { askRunner, createLane, run } from './runner.js';
import { isBuilding, puzzle } from './session.js';

const latest = signal<{ readonly id: string; readonly preview: Preview } | null>(null);

/** The last program that ran on this level. It outlasts a half-typed call, so the board keeps still. */
export const sketch = computed(() =>
  latest.value?.id === puzzle.value.id && !isBlank.value ? latest.value.preview : null,
);

/** Null while the program has an error. */
export const preview = computed(() => (run.value ? sketch.value : null));

const lane = createLane();

effect(() => {
  const [asked, on, counts] = [run.value, puzzle.value, !isBuilding.value];
  if (isBlank.value) latest.value = null;
  if (!asked) return;
  lane(async () => {
    const result = await askRunner((runner) => runner.preview(asked));
    latest.value = { id: on.id, preview: result };
    if (result.solved && counts) {
      recordWin('best', on, { source: asked.source, rules: asked.rules, bytes: result.bytes });
    }
  });
});
