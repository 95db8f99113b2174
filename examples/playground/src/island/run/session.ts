// Holds this tab's run and shows it. Commands take turns, so that none meets another half done.
import { IslandError, type CellReport } from '@kit/island-sim';
import { batch } from '@preact/signals';
import { clamp } from '../../shell/geometry.js';
import { describeError, notify } from '../../shell/notices.js';
import { problemIn } from '../species/code.js';
import { edit, editing } from '../species/editing.js';
import { bookmark, view } from '../view.js';
import type { Run } from './run.js';
import { accounts, asked, digest, frame, hasFailed, inspected, playing } from './state.js';

const LEAST_GAP_MS = 80;
/** A hidden tab never paints, but its frames must go on, because they move the bookmark. */
const MOST_GAP_MS = 1000;

/** Spaces the frames of a flat-out run, so that drawing gets a third of the time at the most. */
class Pace {
  private nextAt = 0;
  private request = 0;

  get due(): boolean {
    return performance.now() >= this.nextAt;
  }

  /** Makes a change to the page, and times it until it is on screen. */
  draw(change: () => void): void {
    const start = performance.now();
    this.nextAt = start + MOST_GAP_MS;
    change();
    cancelAnimationFrame(this.request);
    this.request = requestAnimationFrame(() => {
      setTimeout(() => {
        this.nextAt = start + clamp(3 * (performance.now() - start), LEAST_GAP_MS, MOST_GAP_MS);
      });
    });
  }
}

export const pace = new Pace();
let current: Run;
let turns: Promise<unknown> = Promise.resolve();

/** Runs a command on the run that is open when its turn comes. */
export function inTurn<T>(command: (run: Run) => Promise<T>): Promise<T> {
  const done = turns.then(() => command(current));
  turns = done.catch(() => undefined);
  return done;
}

/** Only for a command in its turn. */
export function setRun(run: Run): void {
  current = run;
  hasFailed.value = false;
}

export function reportFailure(error: unknown): void {
  playing.value = false;
  hasFailed.value = true;
  markPlace();
  const source = frame.peek()?.world.code?.source;
  if (source !== undefined) {
    // A worker that was stopped says no more than its cause does.
    const isWorker = error instanceof IslandError && error.code === 'worker-failed';
    const problem = problemIn(source, isWorker ? (error.cause ?? error) : error);
    // The player may be at work in the editor, or about to run something else.
    if (!editing.peek()) edit(source, { problem });
  }
  notify({
    topic: 'island',
    text: `The island stopped. ${describeError(error)} What was saved is untouched.`,
    actions: { Reload: location.reload.bind(location) },
  });
}

export function markPlace(): void {
  const shown = frame.peek();
  if (!shown) return;
  bookmark.value = { run: shown.world.run, tick: shown.stats.tick, playing: playing.peek() };
}

async function inspect({ island }: Run): Promise<CellReport | undefined> {
  const cell = view.cell.peek();
  // The cell may be off this island. If the island has failed, its run reports why.
  return cell ? island.inspect(cell.x, cell.y).catch(() => undefined) : undefined;
}

export async function show(): Promise<void> {
  const { island, world, stopRules } = current;
  const [census, report] = await Promise.all([island.census(), inspect(current)]);
  const why = await current.why(asked.peek());
  pace.draw(() => {
    // At once, so that one island's cell is never drawn with another's plants.
    batch(() => {
      inspected.value = report;
      accounts.value = why;
      frame.value = { world, stats: island.stats, census, pendingStop: stopRules.pending };
    });
  });
  markPlace();
}

/** Saves and shows an island that has come to a stand. */
export async function settle({ save = !current.isSaved } = {}): Promise<void> {
  digest.value = undefined;
  if (save) await current.save();
  await show();
  if (!playing.peek()) digest.value = await current.island.digest();
}

for (const choice of [view.cell, asked]) {
  choice.subscribe(() => {
    if (!frame.peek()) return;
    // If the island has failed, its run has reported why.
    inTurn(async (run) => {
      inspected.value = await inspect(run);
      accounts.value = await run.why(asked.peek());
    }).catch(() => undefined);
  });
}
