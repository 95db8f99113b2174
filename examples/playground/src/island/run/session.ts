// Runs the page's one island. Commands take turns, so that none meets another half done.
import {
  createClockScheduler,
  type Island,
  type IslandSettings,
  type TickStats,
  RunHistory,
} from '@kit/island-sim';
import { batch, effect } from '@preact/signals';
import { describeError, dismiss, notify } from '../../shell/notices.js';
import { kindsOf, total } from '../kinds.js';
import { formatCount } from '../numbers.js';
import { bookmark, resetView, view, type View } from '../view.js';
import type { Checkpoint } from './checkpoint.js';
import { Keeper } from './keeper.js';
import { launchNew, launchSaved, PAGE_LIMITS } from './launch.js';
import { Pace } from './pace.js';
import { canGoBack, digest, frame, inspected, playing, remark, selected } from './state.js';
import type { World } from './state.js';

const TICK_MS: Record<View['speed'], number> = { slow: 1000, steady: 250, fast: 100, max: 0 };

// A checkpoint is due after so much work. It bounds a reload's replay, and spares the disk.
const CHECKPOINT_UPDATES = 10_000_000;
const CHECKPOINT_TICKS = 1000;
/** A held key must not queue up minutes of work. */
const MAX_WAITING_STEPS = 10;

const keeper = new Keeper();
const pace = new Pace();
const clock = createClockScheduler({ tickMs: 0 });
let island: Island;
let world: World;
let previous: Checkpoint | undefined;
let turns: Promise<unknown> = Promise.resolve();
let stopper = new AbortController();
let waitingSteps = 0;
let kept = { tick: 0, updatesSince: 0 };

function inTurn(command: () => Promise<void>): Promise<void> {
  const done = turns.then(command);
  turns = done.catch(() => undefined);
  return done;
}

function reportFailure(error: unknown): void {
  playing.value = false;
  notify({
    topic: 'island',
    text: `The island stopped. ${describeError(error)} What was saved is untouched.`,
    actions: [{ label: 'Reload', run: location.reload.bind(location) }],
  });
}

function mark(): void {
  const shown = frame.peek();
  if (!shown || !keeper.keeping) return;
  bookmark.value = { run: shown.world.run, tick: shown.stats.tick, playing: playing.peek() };
}

async function inspect(): Promise<void> {
  const [cell, asked] = [selected.peek(), island];
  // An island that has failed or been replaced has nothing to show; its run reports why.
  const report = cell && (await asked.inspect(cell.x, cell.y).catch(() => undefined));
  if (cell === selected.peek() && asked === island) inspected.value = report;
}

async function show(): Promise<void> {
  const [census] = await Promise.all([island.census(), inspect()]);
  pace.draw(() => (frame.value = { world, stats: island.stats, census }));
  mark();
}

async function capture(): Promise<Checkpoint> {
  return { run: world.run, snapshot: await island.snapshot(), history: world.history.pack() };
}

async function keep(): Promise<void> {
  await keeper.save(await capture());
  kept = { tick: island.stats.tick, updatesSince: 0 };
}

/** Shows and saves an island that has come to a stand. */
async function settle(): Promise<void> {
  await show();
  if (kept.tick !== island.stats.tick) await keep();
  digest.value = await island.digest();
}

async function adopt(next: Island, saved?: Checkpoint): Promise<void> {
  let history;
  try {
    history = new RunHistory(next.stats, saved?.history);
  } catch (error) {
    await next.close();
    throw error;
  }
  if (frame.peek()) await island.close();
  const { config, seed } = next;
  const run = saved?.run ?? crypto.getRandomValues(new Uint32Array(2)).join('-');
  island = next;
  world = { run, config, seed, kinds: kindsOf(config), history };
  kept = { tick: next.stats.tick, updatesSince: 0 };
}

async function afterTick(stats: TickStats): Promise<void> {
  world.history.add(stats);
  kept.updatesSince += total(stats.population);
  if (kept.updatesSince >= CHECKPOINT_UPDATES || stats.tick - kept.tick >= CHECKPOINT_TICKS) {
    await keep();
  }
  if (clock.tickMs > 0 || pace.due) await show();
}

function overfull({ population }: TickStats): boolean {
  return total(population) > PAGE_LIMITS.animals;
}

async function runUntil(signal: AbortSignal): Promise<void> {
  if (signal.aborted) return;
  digest.value = undefined;
  const options = { scheduler: clock, signal, onProgress: afterTick, until: overfull };
  const { reason, stats } = await island.run(options);
  if (reason !== 'aborted') pause();
  if (reason === 'until') {
    remark.value = `Over ${formatCount(PAGE_LIMITS.animals)} animals live, which is this page's limit. Save the island to go on with the island command.`;
  } else if (reason === 'ticks' || reason === 'species-gone') {
    const saved = await capture();
    await adopt(await launchSaved(saved.snapshot, true), saved);
    await keep();
    remark.value = `Your stop rule was met at tick ${formatCount(stats.tick)}. Play goes on without it.`;
  }
  await settle();
}

export function play(): void {
  if (playing.peek() || !frame.peek()) return;
  stopper = new AbortController();
  const { signal } = stopper;
  playing.value = true;
  remark.value = '';
  mark();
  inTurn(() => runUntil(signal)).catch(reportFailure);
}

export function pause(): void {
  stopper.abort();
  playing.value = false;
  mark();
}

export function togglePlay(): void {
  if (playing.peek()) pause();
  else play();
}

export function step(): void {
  if (!frame.peek() || waitingSteps >= MAX_WAITING_STEPS) return;
  pause();
  waitingSteps++;
  inTurn(async () => {
    batch(() => {
      digest.value = undefined;
      remark.value = '';
    });
    waitingSteps--;
    await afterTick(await island.step());
    if (waitingSteps === 0) await settle();
  }).catch(reportFailure);
}

/** Puts another island in the place of this one, which is left as it is if `launch` fails. */
function replace(launch: () => Promise<Island>, saved?: Checkpoint): Promise<void> {
  pause();
  return inTurn(async () => {
    const next = await launch();
    // An island that has failed cannot be captured, and there is no going back to it.
    previous = await capture().catch(() => undefined);
    await adopt(next, saved);
    await keep();
    dismiss('island');
    batch(() => {
      resetView(world.config);
      canGoBack.value = previous !== undefined;
      digest.value = undefined;
      remark.value = '';
    });
    await settle();
  });
}

export function startNew(settings: IslandSettings): Promise<void> {
  return replace(() => launchNew(settings));
}

export function openSnapshot(snapshot: Uint8Array): Promise<void> {
  return replace(() => launchSaved(snapshot, true));
}

/** Swaps this island for the one that it replaced. */
export function goBack(): void {
  const saved = previous;
  if (saved) replace(() => launchSaved(saved.snapshot), saved).catch(reportFailure);
}

export function takeSnapshot(): Promise<{ bytes: Uint8Array<ArrayBuffer>; tick: number }> {
  return island.snapshot().then((bytes) => ({ bytes, tick: island.stats.tick }));
}

/** Starts to play, unless the user has asked for a page that does not move by itself. */
export function autoplay(): void {
  if (!matchMedia('(prefers-reduced-motion: reduce)').matches) play();
}

/** Brings back the last visit's island, or makes a first one. */
export function begin(): void {
  effect(() => {
    clock.tickMs = TICK_MS[view.speed.value];
  });
  selected.subscribe(() => {
    if (frame.peek()) void inspect();
  });
  const left = bookmark.peek();
  inTurn(async () => {
    const found = await keeper.load(async (saved) => {
      await adopt(await launchSaved(saved.snapshot), saved);
    });
    if (!found) {
      await adopt(await launchNew({ preset: 'wild' }));
      if (keeper.keeping) resetView(world.config);
      await keep();
    }
    const last = left.run === world.run ? Math.min(left.tick, kept.tick + CHECKPOINT_TICKS) : 0;
    while (island.stats.tick < last) world.history.add(await island.step());
    await settle();
    if (!found) autoplay();
    else if (left.playing) play();
  }).catch(reportFailure);
}
