// The run that the page is about, and the line to the worker that performs it.
import { computed } from '@preact/signals';
import { describeError, notify } from '../../shell/notices.js';
import { connect } from '../workers/connect.js';
import type { Run, Runner } from '../workers/run.worker.js';
import { draft, parsed } from './program.js';
import { isPlaying, puzzle, rules } from './session.js';

export const askRunner = connect<Runner>(
  new Worker(new URL('../workers/run.worker.ts', import.meta.url), { type: 'module' }),
);

/** Null while the program has an error. */
export const run = computed<Run | null>(() =>
  parsed.value.program
    ? { level: puzzle.value.level, source: draft.value, rules: rules.value }
    : null,
);

type Task = () => Promise<void>;

/** Runs one task at a time. Of those that arrive meanwhile, only the newest is kept. */
export function createLane(): (task: Task) => void {
  let next: Task | undefined;
  let isBusy = false;
  async function drain(): Promise<void> {
    isBusy = true;
    while (next) {
      const task = next;
      next = undefined;
      await task().catch((error: unknown) => {
        isPlaying.value = false;
        notify({ topic: 'run', text: `Could not run the program. ${describeError(error)}` });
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
