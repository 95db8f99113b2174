// The run that the page is about, and the line to the worker that performs it.
import { computed, signal } from '@preact/signals';
import type { Level } from '@kit/herbert-grid';
import { describeError } from '../../shell/notices.js';
import { connect } from '../../shell/worker.js';
import type { Run, Runner } from '../workers/run.worker.js';
import { puzzle } from './library.js';
import { draft, parsed } from './program.js';
import { isPlaying, rules } from './session.js';

export const askRunner = connect<Runner>(
  new Worker(new URL('../workers/run.worker.ts', import.meta.url), { type: 'module' }),
);

/** Why the worker gave no answer, until it gives one. */
export const failure = signal<string | null>(null);

/** By way of text, so that a new title, or a copy read from storage, does not start the run again. */
const levelText = computed(() => JSON.stringify({ ...puzzle.value.level, title: null }));
const level = computed(() => JSON.parse(levelText.value) as Level);

/** Null while the program has an error. */
export const run = computed<Run | null>(() =>
  parsed.value.program ? { level: level.value, source: draft.value, rules: rules.value } : null,
);

type Task = () => Promise<void>;

/** Runs one task at a time. Of those that arrive meanwhile, only the newest is kept. */
export function createQueue(): (task: Task) => void {
  let next: Task | undefined;
  let isBusy = false;
  async function drain(): Promise<void> {
    isBusy = true;
    while (next) {
      const task = next;
      next = undefined;
      await task().catch((error: unknown) => {
        isPlaying.value = false;
        failure.value = describeError(error);
      });
    }
    isBusy = false;
  }
  return (task) => {
    next = task;
    // Later, so that the signals which a task reads do not become the caller's dependencies.
    if (!isBusy) queueMicrotask(() => void (isBusy || drain()));
  };
}
