// Play, pause and step. Each tick takes a turn of its own, so other commands fit in between.
import { formatNumber } from '../../shell/words.js';
import { total } from '../kinds.js';
import { view, type View } from '../view.js';
import { PAGE_LIMITS } from './limits.js';
import type { Run } from './run.js';
import { inTurn, markPlace, pace, reportFailure, settle, show } from './session.js';
import { digest, frame, playing, remark } from './state.js';

const TICK_MS: Record<View['speed'], number> = { slow: 1000, steady: 250, fast: 100, max: 0 };
/** A held key must not queue up minutes of work. */
const MAX_WAITING_STEPS = 10;
const OVERFULL = `Over ${formatNumber(PAGE_LIMITS.animals)} animals live, which is this page's limit. Save the island to go on with the island command.`;

let stopper = new AbortController();
let waitingSteps = 0;

/** Pauses the run, and says why, if a stop rule has just been met. */
export function applyStopRules({ island, stopRules }: Run): void {
  const met = stopRules.newlyMet();
  const reason = total(island.stats.population) > PAGE_LIMITS.animals ? OVERFULL : met;
  if (!reason) return;
  remark.value = reason;
  pause();
}

async function advance(run: Run): Promise<void> {
  digest.value = undefined;
  await run.step();
  applyStopRules(run);
  if (run.isCheckpointDue) await run.save();
  if (view.speed.peek() !== 'max' || pace.due) await show();
}

async function playUntil(signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    const due = performance.now() + TICK_MS[view.speed.peek()];
    await inTurn(async (run) => {
      if (!signal.aborted) await advance(run);
    });
    const rest = due - performance.now();
    if (rest > 0) await new Promise((resolve) => setTimeout(resolve, rest));
  }
}

export function play(): void {
  if (playing.peek() || !frame.peek()) return;
  stopper = new AbortController();
  playing.value = true;
  digest.value = undefined;
  remark.value = '';
  markPlace();
  playUntil(stopper.signal).catch(reportFailure);
}

export function pause(): void {
  if (!playing.peek()) return;
  stopper.abort();
  playing.value = false;
  markPlace();
  inTurn(() => settle()).catch(reportFailure);
}

export function togglePlay(): void {
  if (playing.peek()) pause();
  else play();
}

/** Plays, unless a stop rule holds or the user has asked for a page that does not move by itself. */
export function autoplay(): void {
  if (!remark.peek() && !matchMedia('(prefers-reduced-motion: reduce)').matches) play();
}

export function step(): void {
  if (!frame.peek() || waitingSteps >= MAX_WAITING_STEPS) return;
  pause();
  waitingSteps++;
  inTurn(async (run) => {
    waitingSteps--;
    await advance(run);
    if (waitingSteps === 0) await settle();
  }).catch(reportFailure);
}
