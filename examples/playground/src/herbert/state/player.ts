// Moves through the run. `step` says where the board should be, and `still` follows it.
import { batch, computed, effect, signal } from '@preact/signals';
import type { CallStep, Run, Still } from '../workers/run.worker.js';
import { isBuilding } from './library.js';
import { preview } from './preview.js';
import { breakpoints } from './program.js';
import { askRunner, createQueue, run } from './runner.js';
import { isPlaying, speed, step } from './session.js';

/** Time beyond this is not caught up on, as when the tab was hidden. */
const LONGEST_FRAME_MS = 250;

const latest = signal<Still | null>(null);
/** Whether the place is past the command of `step`, at a call or at the program's end. */
const isPastCommand = signal(false);
/** The steps into, over and out of calls that have been asked for, and not yet taken. */
let callSteps: CallStep[] = [];

export const isAtStart = computed(() => step.value === 0 && !isPastCommand.value);
/** Null at the start of the run. */
export const still = computed(() => (isAtStart.value ? null : latest.value));
export const lastStep = computed(() => preview.value?.steps ?? 0);
/** Whether the user is following the program a step at a time, and so wants to see its calls. */
export const isStepping = signal(false);

const enqueue = createQueue();

/** Shows the moment `count` steps on from `step`, unless the user has moved on meanwhile. */
async function advance(asked: Run, count: number): Promise<void> {
  const from = step.value;
  const start = count > 0 && isPastCommand.value ? null : from;
  const reached = await askRunner((runner) => runner.move(asked, breakpoints.value, start, count));
  if (run.value !== asked || (count > 0 && !isPlaying.value)) return;
  batch(() => {
    latest.value = reached;
    if (step.value !== from) return;
    step.value = reached.step;
    isPastCommand.value = reached.isPastCommand;
    if (count === 0) return;
    if (reached.isLast || reached.atBreakpoint) isPlaying.value = false;
    if (reached.atBreakpoint) isStepping.value = true;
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

async function takeCallSteps(asked: Run): Promise<void> {
  const queue = callSteps;
  while (queue.length > 0) {
    const [kind] = queue.splice(0, 1);
    const from = isPastCommand.value ? null : step.value;
    const reached = await askRunner((runner) =>
      runner.stepCall(asked, breakpoints.value, from, kind),
    );
    if (queue !== callSteps) return;
    batch(() => {
      latest.value = reached;
      step.value = reached.step;
      isPastCommand.value = reached.isPastCommand;
    });
  }
}

export function seek(target: number): void {
  callSteps = [];
  batch(() => {
    isPlaying.value = false;
    isPastCommand.value = false;
    step.value = Math.max(0, Math.min(target, preview.value?.steps ?? Infinity));
    if (step.value === 0) latest.value = null;
  });
}

/** From a pause at a call, the first step back is to the command before it. */
export function stepBy(count: 1 | -1): void {
  if (!run.value) return;
  seek(step.value + (count < 0 && isPastCommand.value ? 0 : count));
  isStepping.value = true;
}

export function stepCall(kind: CallStep): void {
  const asked = run.value;
  if (!asked) return;
  callSteps.push(kind);
  isPlaying.value = false;
  isStepping.value = true;
  enqueue(() => takeCallSteps(asked));
}

export function togglePlay(): void {
  if (!run.value) return;
  batch(() => {
    if (isPlaying.value) {
      isPlaying.value = false;
      return;
    }
    // From a pause before a call, the run goes on into that call.
    if (!still.value?.call) seek(step.value >= (preview.value?.steps ?? Infinity) ? 0 : step.value);
    callSteps = [];
    isPlaying.value = true;
    isStepping.value &&= breakpoints.value.length > 0;
  });
}

let shown = run.peek();
run.subscribe((asked) => {
  if (asked === shown) return;
  shown = asked;
  seek(0);
  isStepping.value = false;
});
isBuilding.subscribe(() => (isStepping.value = false));

effect(() => {
  const [asked, moment] = [run.value, latest.value];
  if (!asked) return;
  const isBehind = step.value !== moment?.step || isPastCommand.value !== moment.isPastCommand;
  if (isPlaying.value) enqueue(() => play(asked));
  else if (callSteps.length > 0) enqueue(() => takeCallSteps(asked));
  else if (!isAtStart.value && isBehind) enqueue(() => advance(asked, 0));
});
