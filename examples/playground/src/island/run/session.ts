// Holds this tab's run and shows it. Commands take turns, so that none meets another half done.
import type { CellReport } from '@kit/island-sim';
import { batch } from '@preact/signals';
import { describeError, notify } from '../../shell/notices.js';
import { bookmark, view } from '../view.js';
import { Pace } from './pace.js';
import type { Run } from './run.js';
import { digest, frame, hasFailed, inspected, pendingStop, playing } from './state.js';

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
  pace.draw(() => {
    // At once, so that one island's cell is never drawn with another's plants.
    batch(() => {
      inspected.value = report;
      frame.value = { world, stats: island.stats, census };
      pendingStop.value = stopRules.pending;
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

view.cell.subscribe(() => {
  if (!frame.peek()) return;
  void inTurn(async (run) => {
    inspected.value = await inspect(run);
  });
});
