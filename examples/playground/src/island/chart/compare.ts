// The kept run that the chart draws beside the open one.
import { computed, signal } from '@preact/signals';
import { describeError, notify } from '../../shell/notices.js';
import type { Kind } from '../kinds.js';
import { Run } from '../run/run.js';
import { readCheckpoint, savedRuns } from '../run/saved-runs.js';
import { currentWorld, world, type World } from '../run/state.js';
import { setView, view } from '../view.js';

/** Twice as many lines are drawn, and more could not be told apart. */
const FIRST_KINDS = 4;

const loaded = signal<World>();
const name = computed(() => savedRuns.get(view.versus.value ?? '')?.data.name);

/** Nothing once that run is deleted, or is the open one. */
export const compared = computed((): World | undefined => {
  const [other, id] = [loaded.value, view.versus.value];
  if (!other || name.value === undefined || other.run !== id || id === world.value?.run) return;
  return { ...other, name: name.value };
});

export async function loadCompared(id: string): Promise<World> {
  const kept = savedRuns.get(id);
  if (!kept) throw new Error('That run has been deleted.');
  const run = await Run.restore(await readCheckpoint(kept), kept);
  await run.island.close();
  return (loaded.value = run.world);
}

/** A long history is thinned, so each row counts for the ticks since the one before it. */
function sumOf({ history }: World, { name }: Kind, lastTick: number): number {
  if (!history.names.includes(name)) return 0;
  const [ticks, amounts] = history.lines([name]);
  const weigh = (sum: number, tick: number, row: number): number =>
    row === 0 ? amounts[0] : tick > lastTick ? sum : sum + amounts[row] * (tick - ticks[row - 1]);
  return ticks.reduce(weigh, 0);
}

/** Draws a kept run beside the open one, with the kinds whose means differ by the largest factor. */
export async function compareWith(id: string): Promise<void> {
  const runs = [await loadCompared(id), currentWorld()].reverse();
  const lastTick = Math.min(...runs.map(({ history }) => history.lastTick));
  const lines = kindsOfBoth(runs)
    .map((kind) => {
      const [a, b] = runs.map((run) => Math.log1p(sumOf(run, kind, lastTick) / (lastTick + 1)));
      return { name: kind.name, gap: Math.abs(a - b) };
    })
    .sort((a, b) => b.gap - a.gap)
    .slice(0, FIRST_KINDS)
    .map(({ name }) => name);
  setView({ versus: id, lines, span: 'all' });
}

export function kindsOfBoth(runs: readonly World[]): Kind[] {
  const all = runs.flatMap(({ kinds }) => kinds);
  return all.filter((kind) => all.find(({ name }) => name === kind.name) === kind);
}

export function reportUnread(error: unknown): void {
  notify({ topic: 'island', text: `Could not read the run to compare. ${describeError(error)}` });
  setView({ versus: undefined });
}
