// The whole run, worked out as the program is typed.
import { computed, effect, signal } from '@preact/signals';
import type { Preview } from '../workers/run.worker.js';
import { isBlank } from './program.js';
import { recordWin } from './progress.js';
import { askRunner, createLane, run } from './runner.js';
import { isBuilding, puzzle } from './session.js';

/** How long the last verdict may stand in for one that is on its way. Most take a frame. */
const PATIENCE_MS = 250;

const isOverdue = signal(false);
const latest = signal<{ readonly id: string; readonly preview: Preview } | null>(null);

/** The last program that ran on this level. It outlasts a half-typed call, so the board keeps still. */
export const sketch = computed(() =>
  latest.value?.id === puzzle.value.id && !isBlank.value ? latest.value.preview : null,
);

/** Null while the program has an error, or takes long. */
export const preview = computed(() => (run.value && !isOverdue.value ? sketch.value : null));

const lane = createLane();

effect(() => {
  const [asked, on, counts] = [run.value, puzzle.value, !isBuilding.value];
  if (isBlank.value) latest.value = null;
  if (!asked) return undefined;
  const timer = setTimeout(() => (isOverdue.value = true), PATIENCE_MS);
  lane(async () => {
    const result = await askRunner((runner) => runner.preview(asked));
    clearTimeout(timer);
    if (run.value === asked) {
      latest.value = { id: on.id, preview: result };
      isOverdue.value = false;
    }
    if (result.solved && counts) {
      recordWin('best', on, { source: asked.source, rules: asked.rules, bytes: result.bytes });
    }
  });
  return () => {
    clearTimeout(timer);
  };
});
