// Moves through the run. `step` says where the board should be, and `still` follows it.
import { batch, computed, effect, signal } from '@preact/signals';
import type { Run, Still } from '../workers/run.worker.js';
import { preview } from './preview.js';
import { breakpoints } from './program.js';
import { askRunner, createLane, run } from './runner.js';
import { isPlaying, speed, step } from './session.js';

/** Time beyond this is not caught up on, as when the tab was hidden. */
const LONGEST_FRAME_MS = 250;

const latest = signal<Still | null>(null);

/** Null at the start of the run. */
export const still = computed(() => (step.value > 0 ? latest.value : null));
export const lastStep = computed(() => preview.value?.steps ?? 0);

const lane = createLane();

/** Shows the moment `count` steps on from `step`, unless the user has moved on meanwhile. */
async function advance(asked: Run, count: number): Promise<void> {
  const from = step.value;
  const reached = await askRunner((runner) => runner.move(asked, breakpoints.value, from, count));
  if (run.value !== asked || (count > 0 && !isPlaying.value)) return;
  batch(() => {
    latest.value = reached;
    if (step.value !== from) return;
    step.value = reached.step;
    if (count > 0 && (reached.isLast || reached.atBreakpoint)) isPlaying.value = false;
  });
}

async function play(asked: Run): Promise<void> {
  let [owed, before] = [1, performance.now()];
  while (isPlaying.value && run.value === asked) {
    if (owed >= 1) await advance(asked, Math.floor(owed));
    await new Promise(requestAnimationFrame);
    const now = performance.now();
    owed = (owed % 1) + (Math.min(now - before, LONGEST_FRAME_MS) * speed.value) / 1000;
    before = now;
  }
}

export function seek(target: number): void {
  batch(() => {
    isPlaying.value = false;
    step.value = Math.max(0, Math.min(target, preview.value?.steps ?? Infinity));
    if (step.value === 0) latest.value = null;
  });
}

export function stepBy(count: number): void {
  if (run.value) seek(step.value + count);
}

export function togglePlay(): void {
  if (!run.value) return;
  batch(() => {
    if (!isPlaying.value && step.value >= (preview.value?.steps ?? Infinity)) seek(0);
    isPlaying.value = !isPlaying.value;
  });
}

let shown = run.peek();
effect(() => {
  if (run.value === shown) return;
  shown = run.value;
  batch(() => {
    isPlaying.value = false;
    step.value = 0;
    latest.value = null;
  });
});

effect(() => {
  const asked = run.value;
  if (!asked) return;
  if (isPlaying.value) lane(() => play(asked));
  else if (step.value > 0 && step.value !== latest.value?.step) lane(() => advance(asked, 0));
});
